//! One puzzle, and nothing else.

mod current;
mod keeping;
mod sending;
mod won;

use std::rc::Rc;

use current::use_current_puzzle;
use queens_shell::{captions, edit_settings, links, use_store};
use queens_ui::{
    browser::location,
    controls::{Button, Checkbox, Confirm, Dialog, text},
    hooks::use_today,
    tasks::{WorkerFailure, use_query},
};
use queens_worker::tasks::WorkStep;
use won::{Won, review, share_result};
use yew::prelude::*;

use crate::{
    puzzles::{
        model::{Choice, outcome::Outcome},
        words,
    },
    table::{
        Clock, Share, TableHandle, TableView,
        model::{Action, Lesson, Mode},
        puzzle_title, use_table,
        words::rule,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub choice: Choice,
}

#[derive(Clone, Copy, PartialEq)]
enum PuzzleDialog {
    Share,
    Watch,
    Solution,
}

#[component]
pub fn Puzzle(&Props { choice }: &Props) -> Html {
    let store = &use_store();
    let current = use_current_puzzle(store, choice);
    let mut handle = use_table(current.session.clone());
    handle.retry = handle.retry.or(current.retry.clone());
    let (lesson, retry_lesson) = use_lesson(&handle);
    let dialog = use_state(|| None);
    let show = use_callback(dialog.setter(), |chosen, dialog| dialog.set(chosen));
    let records = store.records();

    let (settings, attempt) = (store.settings.get(), handle.table.session().attempt());
    let outcome = attempt.and_then(|attempt| Outcome::of(attempt, store));
    let beat = attempt.and_then(|attempt| store.notes.get().get(attempt).beat);
    let intro = match attempt {
        Some(attempt) => words::result::intro(attempt, outcome.as_ref(), beat, &records),
        None => words::making(current.retry.is_some()),
    };
    let title = puzzle_title(
        &captions::title(current.origin, words::title),
        &words::subtitle(current.origin),
    );
    let pill = html! {
        if attempt.is_some() && settings.timer && !matches!(handle.table.mode(), Mode::Teaching(_)) {
            <Clock handle={handle.clone()} />
        }
    };
    let today = use_today();
    let result = attempt
        .zip(outcome.as_ref())
        .map(|(attempt, outcome)| sending::result(attempt, outcome, &records, today));
    let is_finished = attempt.is_some_and(|attempt| attempt.is_finished());
    let next = html! {
        if let Some((outcome, result)) = outcome.clone().zip(result.clone()).filter(|_| is_finished) {
            <Won {outcome} {result} on_another={&current.renew} />
        } else if let Some(on_retry) = retry_lesson {
            <WorkerFailure {on_retry} />
        } else if let Some((outcome, result)) = outcome.zip(result.clone()).filter(|_| handle.table.position().queens().is_empty()) {
            <div class="actions">{share_result(result, classes!("small"))}{review(&outcome.win, classes!("small"))}</div>
        }
    };
    let (position, is_open) = (handle.table.position().cleared(), handle.table.is_open());
    let replaced =
        store.unfinished.get().latest_first().find(|kept| kept.origin == current.origin).cloned();
    let origin = current.origin;
    let menu = html! {
        <>
            <Button label="Share" icon="share" enabled={attempt.is_some()} on_press={show.reform(|()| Some(PuzzleDialog::Share))} />
            <Button label="New puzzle" icon="new" on_press={&current.renew} />
            if let Some(link) = links::make(&position) {
                <Button label="Edit a copy" icon="brush" on_press={move |()| location::go(&format!("{link}{}", captions::of(origin)))} />
            }
            if let Some(lesson) = lesson {
                <Button label="See the lesson" icon="book" on_press={handle.send(Action::TeachAgain(lesson))} />
            }
            if let Some(attempt) = replaced {
                <Button label="Back to the unfinished one" icon="undo" class="wide" on_press={current.resume.reform(move |()| attempt.clone())} />
            }
            if position.regions().is_none() {
                <Button label="Watch the search from here" icon="watch" class="wide" enabled={is_open} on_press={show.reform(|()| Some(PuzzleDialog::Watch))} />
            }
            <Button label="Show the solution" icon="solve" class="wide" enabled={is_open} on_press={show.reform(|()| Some(PuzzleDialog::Solution))} />
            <hr />
            <Checkbox label="Show the timer" checked={settings.timer} on_change={edit_settings(|settings, shown| settings.timer = shown)} />
        </>
    };
    let on_close = show.reform(|()| None);
    let dialog = dialog.map(|dialog| match dialog {
        PuzzleDialog::Share => html! {
            <Dialog title="Share this puzzle" {on_close}><Share {position} {result} link={attempt.map(|attempt| sending::link(attempt, None)).unwrap_or_default()} /></Dialog>
        },
        PuzzleDialog::Watch => html! {
            <Confirm title="Watch the search?" warning={words::WATCHING} yes="Watch it" on_yes={handle.send(Action::Watch)} {on_close} />
        },
        PuzzleDialog::Solution => html! {
            <Confirm title="Show the solution?" warning={words::SHOWING} yes="Show it" on_yes={handle.send(Action::Solve)} {on_close} />
        },
    });
    html! {
        <>
            <TableView handle={handle.clone()} class="puzzle" {intro} {title} {pill} {next} {menu}>
                <p class="printed-rules">{text(rule(&position).detail)}</p>
                if let Some(beat) = beat.filter(|_| is_open) { <p class="beat">{text(words::result::to_beat(beat))}</p> }
            </TableView>
            // A bare `Option` would change the number of children, and Yew would make the table anew.
            if let Some(dialog) = dialog { {dialog} }
        </>
    }
}

/// A level of the journey that is not yet begun opens with its lesson. Returns that, and a retry if the
/// worker has failed.
#[hook]
fn use_lesson(handle: &TableHandle) -> (Option<Rc<Lesson>>, Option<Callback<()>>) {
    let stage = handle.table.session().attempt().and_then(|attempt| attempt.origin.stage());
    let worker = use_query(stage.map(|stage| WorkStep(stage.number())));
    let lesson = use_memo(worker.answered(), |worked| {
        let (WorkStep(level), exercise) = worked.as_deref()?;
        Some(Rc::new(Lesson::of_level(*level, exercise.as_ref()?)))
    });
    let dispatch = handle.dispatch.clone();
    use_effect_with((*lesson).clone(), move |lesson| {
        lesson.iter().for_each(|lesson| dispatch.emit(Action::Teach(lesson.clone())))
    });
    ((*lesson).clone(), worker.has_failed().then(|| worker.retry()))
}
