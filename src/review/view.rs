use std::rc::Rc;

use queens_engine::{
    board::{Position, Size},
    reason::Deduction,
    review::Moment,
};
use queens_saves::{Origin, Solve};
use queens_shell::{captions, links, store};
use queens_ui::{
    board::model::Scene,
    browser::{history, page},
    controls::{Button, text},
    hooks::{use_shortcuts, use_ticks},
    tasks::{WorkerFailure, use_query},
    words::UnitNames,
};
use queens_worker::tasks::ReviewSolve;
use yew::prelude::*;

use super::{
    link::ReviewLink,
    model::{Action, Replay, Showing, Stage},
    words,
};
use crate::table::{
    Strip, Study, puzzle_title, use_look,
    words::{hints, names},
};

/// Slower than three changes a second, at which the shade would flash.
const TICK_MS: u32 = 380;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: ReviewLink,
}

#[component]
pub fn Review(&Props { link }: &Props) -> Html {
    let solve = &*use_memo((), |()| {
        let solves = store().solves.get();
        link.0
            .map_or(solves.latest_first().next(), |(id, seconds)| solves.get(id, seconds))
            .cloned()
    });
    let query = use_query(solve.as_ref().map(|solve| ReviewSolve(solve.puzzle, solve.log.clone())));
    let (state, redraw) = (use_mut_ref(|| None), use_force_update());
    if let (Some(solve), Some(answered)) = (solve, query.answered()) {
        state.borrow_mut().get_or_insert_with(|| open(solve, &answered.1));
    }
    let dispatch = use_callback(state.clone(), move |action, state| {
        state.borrow_mut().iter_mut().for_each(|replay| act(replay, action));
        redraw.force_update();
    });
    let (replay, lettered) = (state.borrow(), use_look().lettered);
    let is_running =
        replay.as_ref().is_some_and(|replay| matches!(replay.stage, Stage::Running(_)));
    use_ticks(is_running, TICK_MS, dispatch.reform(|()| Action::Tick));
    use_shortcuts(meaning, dispatch.clone());

    let (origin, puzzle) = *use_memo((), |()| subject(solve.as_deref(), link));
    let title = html! {
        <>
            {puzzle_title("Review", &origin.map(|origin| captions::title(origin, names::in_short)).unwrap_or_default())}
            if let Some(place) = replay.as_ref().and_then(words::place) { <span class="pill">{text(place)}</span> }
        </>
    };
    let Some(replay) = replay.as_ref() else {
        let message = match solve {
            Some(_) => words::waiting(query.has_failed()),
            None if store().records().wins().is_empty() => words::no_win(),
            None => words::no_times(),
        };
        let buttons = html! { if solve.is_none() { <a class="button" href={links::PUZZLES}>{"Back to the puzzles"}</a> } };
        return html! {
            <Study {title} scene={Rc::new(Scene { lettered, ..Scene::new(puzzle) })} {message} busy={query.is_running()} {buttons}>
                if query.has_failed() { <WorkerFailure on_retry={query.retry()} /> }
            </Study>
        };
    };
    let pieces = replay.solve.log.pace().unwrap_or_default();
    let current =
        replay.entry().and_then(|entry| pieces.iter().position(|piece| piece.entry >= entry));
    let progress = html! { if !pieces.is_empty() { <Strip {puzzle} {pieces} {current} /> } };
    let message = words::message(replay, &UnitNames::new(&puzzle, lettered));
    html! {
        <Study {title} scene={Rc::new(replay.scene(lettered))} {progress} {message} busy=false buttons={buttons(replay, &dispatch)}>
            {onward(replay)}
        </Study>
    }
}

/// The puzzle of the win. Without its times, that is known only while its board is kept.
fn subject(solve: Option<&Solve>, link: ReviewLink) -> (Option<Origin>, Position) {
    if let Some(solve) = solve {
        return (Some(solve.win.origin), solve.puzzle);
    }
    let attempt = store()
        .attempts()
        .into_iter()
        .find(|attempt| link.0.is_some_and(|(id, _)| attempt.id() == id));
    attempt.map_or((None, Position::empty(Size::CLASSIC)), |attempt| {
        (Some(attempt.origin), *attempt.game.position())
    })
}

/// Back from Practice, or after a reload, it is at the moment where it was left.
fn open(solve: &Rc<Solve>, moments: &[Moment]) -> Replay {
    let mut replay = Replay::new(solve.clone(), moments.to_vec());
    history::recall().into_iter().for_each(|index| replay.update(Action::Visit(index)));
    settle(&mut replay);
    replay
}

fn act(replay: &mut Replay, action: Action) {
    replay.update(action);
    settle(replay);
}

/// With reduced motion it goes from moment to moment at once.
fn settle(replay: &mut Replay) {
    if matches!(replay.stage, Stage::Running(_))
        && page::prefers_stillness()
        && !replay.moments.is_empty()
    {
        replay.update(Action::Next);
    }
    match replay.stage {
        Stage::Moment(index, None) => history::remember(&index),
        Stage::End => history::remember(&replay.moments.len()),
        _ => {}
    }
}

fn meaning(key: &str) -> Option<Action> {
    Some(match key {
        "n" => Action::Next,
        "h" => Action::Show,
        "u" | "ctrl+z" => Action::StepBack,
        "r" | "ctrl+y" | "ctrl+shift+z" => Action::Step,
        "escape" => Action::Stop,
        _ => return None,
    })
}

/// The exercises of the moment on show. At the end, those that would gain most, and the way back.
fn onward(replay: &Replay) -> Html {
    let technique = match &replay.stage {
        Stage::End => replay.to_practise(),
        Stage::Moment(index, Some(showing)) if !showing.is_last(&replay.moments[*index]) => None,
        _ => replay.moment().and_then(Moment::key_step).map(Deduction::technique),
    };
    let win = replay.solve.win;
    let has_card = replay.stage == Stage::End
        && store().attempt(win.origin).is_some_and(|it| it.is_finished() && it.id() == win.id);
    html! {
        if technique.is_some() || has_card {
            <div class="actions fresh">
                if let Some(technique) = technique {
                    <a class="button small" href={links::practice(technique)}>{text(hints::practise(technique))}</a>
                }
                if has_card { <a class="button small" href={links::puzzle(win.origin)}>{"Your result"}</a> }
            </div>
        }
    }
}

fn buttons(replay: &Replay, dispatch: &Callback<Action>) -> Html {
    let send = |action| dispatch.reform(move |()| action);
    let can_show = replay.moment().is_some_and(Showing::is_possible);
    let (show, is_shown) = match (&replay.stage, replay.moment()) {
        (Stage::Moment(_, Some(showing)), Some(moment)) if showing.is_last(moment) => {
            ("Again", true)
        }
        (Stage::Moment(_, Some(_)), _) => ("Then…", false),
        _ => ("Show me", !can_show),
    };
    let is_over = replay.stage == Stage::End;
    html! {
        <>
            <Button label="Step back" icon="back" class="round" shortcut="U" repeats=true enabled={replay.played > 0} on_press={send(Action::StepBack)} />
            <Button label="Step" icon="step" class="round" shortcut="R" repeats=true enabled={replay.played < replay.length()} on_press={send(Action::Step)} />
            if !replay.moments.is_empty() {
                <Button label={show} class={classes!((!is_shown).then_some("primary"))} shortcut="H" enabled={can_show} on_press={send(Action::Show)} />
            }
            <Button
                label={if is_over { "Replay" } else { "Next" }}
                class={classes!((is_shown && !is_over).then_some("primary"))}
                shortcut="N"
                on_press={send(Action::Next)}
            />
        </>
    }
}
