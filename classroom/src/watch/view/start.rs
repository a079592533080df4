//! The choices that a search and a race share: the board to start from, and the goal.

use queens_engine::{board::Position, trace::Goal};
use queens_shell::{store, use_saved};
use queens_ui::controls::{Button, Select};
use yew::prelude::*;

use crate::watch::words;

pub fn goal_select(chosen: Goal, on_pick: Callback<Goal>) -> Html {
    let goals = Goal::ALL.map(|goal| (goal, goal.to_string(), words::goal_name(goal).into()));
    html! { <Select<Goal> label="Goal" options={goals.to_vec()} {chosen} {on_pick} /> }
}

pub fn is_empty(board: &Position) -> bool {
    *board == Position::empty(board.size())
}

/// The board in Play, if it could take the place of `start`.
#[hook]
pub fn use_my_board(start: &Position) -> Option<Position> {
    let played = use_saved(|store| *store.free_play().game.position());
    (played != *start && !is_empty(&played) && played.regions().is_none()).then_some(played)
}

pub fn my_board_button(
    mine: Option<Position>,
    class: &'static str,
    on_start: &Callback<Position>,
) -> Html {
    let on_start = on_start.clone();
    let on_press = move |()| {
        if let Some(mine) = mine {
            store().note_help_in_play();
            on_start.emit(mine);
        }
    };
    html! { <Button label="Use my board" icon="board" {class} enabled={mine.is_some()} {on_press} /> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub start: Position,
    pub on_start: Callback<Position>,
    /// Whether "Use my board" is in view already.
    #[prop_or_default]
    pub is_offered: bool,
}

/// For a menu.
#[component]
pub fn StartButtons(&Props { start, ref on_start, is_offered }: &Props) -> Html {
    let mine = use_my_board(&start);
    html! {
        <>
            if !is_offered { {my_board_button(mine, "", on_start)} }
            if !is_empty(&start) {
                <Button label="Empty the board" icon="clear" on_press={on_start.reform(move |()| Position::empty(start.size()))} />
            }
        </>
    }
}
