//! One solution, large, with the turns and mirrors that lead to the rest of its family.

use queens_engine::board::{Position, Solution, Symmetry};
use queens_shell::links;
use queens_ui::{
    board::Thumbnail,
    browser::location,
    controls::{Button, CopyButton, text},
};
use yew::prelude::*;

use crate::solutions::words;

/// Each with its button's label and its animation's class.
const MOVES: [(Symmetry, &str, &str); 3] = [
    (Symmetry::QuarterTurn, "Turn", "turned"),
    (Symmetry::MirrorLeftRight, "Mirror", "mirrored"),
    (Symmetry::MirrorTopBottom, "Flip", "flipped"),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub solution: Solution,
}

#[derive(Clone, Copy)]
struct Turntable {
    solution: Solution,
    animation: Option<&'static str>,
    /// Keys the picture, so that each move plays its animation anew.
    moves: u32,
}

#[component]
pub fn Viewer(&Props { solution }: &Props) -> Html {
    let turntable = use_state(|| Turntable { solution, animation: None, moves: 0 });
    let Turntable { solution, animation, moves } = *turntable;
    let turn = |symmetry, animation| {
        let (turntable, solution) = (turntable.setter(), solution.transformed(symmetry));
        move |()| {
            turntable.set(Turntable { solution, animation: Some(animation), moves: moves + 1 })
        }
    };
    let (position, indices) = (Position::from(solution), solution.to_string());
    let members = solution.family().relatives();
    let place = members.iter().position(|(_, member)| *member == solution).unwrap_or_default();
    let link = links::play(&position);
    // In place of the dialog's entry in the history, so that one Back is the gallery.
    let onclick = move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            location::go(&links::play(&position));
        }
    };
    html! {
        <div class="viewer">
            <div class="turntable"><div key={moves} class={animation}><Thumbnail {position} /></div></div>
            <p aria-live="polite">{text(words::member(&indices, place, members.len(), members[place].0))}</p>
            <div class="actions">
                for (symmetry, label, animation) in MOVES { <Button {label} on_press={turn(symmetry, animation)} /> }
            </div>
            <div class="row spread">
                <a class="button primary" href={link} {onclick}>{"Open in Play"}</a>
                <CopyButton label="Copy" content={indices} />
            </div>
        </div>
    }
}
