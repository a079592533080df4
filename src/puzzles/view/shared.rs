//! A board from a link. It becomes a puzzle, and its clock starts, only once it has been checked.

use std::rc::Rc;

use queens_engine::board::Position;
use queens_saves::Attempt;
use queens_shell::{captions, links, store};
use queens_ui::{
    board::model::Scene,
    controls::Button,
    tasks::{WorkerFailure, use_query},
};
use queens_worker::tasks::CheckBoard;
use yew::prelude::*;

use super::puzzle::Puzzle;
use crate::{
    puzzles::{link::SharedLink, model::Choice, words::shared as words},
    table::{Study, puzzle_title, use_look, words::names},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Rc<SharedLink>,
}

#[component]
pub fn Shared(Props { link }: &Props) -> Html {
    let SharedLink { puzzle, beat, ref caption } = **link;
    let origin = use_state(|| {
        captions::keep(&puzzle, caption);
        let attempt = store().attempt_on(&puzzle)?;
        store().resume(attempt.origin, attempt.id());
        Some(attempt.origin)
    });
    let start = use_callback(origin.setter(), move |(), origin| {
        // Another tab may have begun it meanwhile.
        let attempt = store().attempt_on(&puzzle).unwrap_or_else(|| Attempt::shared(puzzle).into());
        store().save_attempt(attempt.clone());
        origin.set(Some(attempt.origin));
    });
    let check = use_query(origin.is_none().then_some(CheckBoard(puzzle)));
    let solutions = check.answered().map(|answered| answered.1);
    let is_proper = solutions == Some(1) && !puzzle.is_solved();
    use_effect_with((is_proper, start.clone()), |(is_proper, start)| {
        if *is_proper {
            start.emit(());
        }
    });
    let lettered = use_look().lettered;
    if let Some(origin) = *origin {
        return html! { <Puzzle choice={Choice { origin, fresh: false, beat }} /> };
    }

    let fault = solutions.filter(|_| !is_proper);
    let (shown, message) = match fault {
        Some(solutions) => (puzzle, words::fault(&puzzle, solutions)),
        None => (Position::empty(puzzle.size()), words::checking(check.has_failed())),
    };
    let buttons = html! {
        if let Some(solutions) = fault {
            <a class="button" href={links::play(&puzzle)}>{"Open in Play"}</a>
            if solutions > 1 { <Button label="Start" class="primary" on_press={start} /> }
        }
    };
    let title = puzzle_title(
        &captions::title(Attempt::shared(puzzle).origin, names::title),
        names::SHARED[1],
    );
    html! {
        <Study {title} scene={Rc::new(Scene { lettered, ..Scene::new(shown) })} {message} busy={fault.is_none() && !check.has_failed()} {buttons}>
            if check.has_failed() { <WorkerFailure on_retry={check.retry()} /> }
        </Study>
    }
}
