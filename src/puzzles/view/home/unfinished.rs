//! Whatever is in progress, to resume or dismiss.

use std::rc::Rc;

use queens_saves::{Attempt, Backup};
use queens_shell::{captions, use_store};
use queens_ui::{
    browser::page,
    controls::{Button, Teaser, text},
    hooks::use_today,
};
use yew::prelude::*;

use crate::puzzles::{link::PuzzlesLink, model::unfinished::listed, words};

/// A puzzle that was dismissed on this screen. It keeps its row, with a way to undo that.
#[derive(Clone)]
struct Dismissed {
    row: usize,
    attempt: Rc<Attempt>,
    undo: Rc<Backup>,
}

#[component]
pub fn Unfinished() -> Html {
    let (store, dismissed) = (use_store(), use_state(Vec::<Dismissed>::new));
    let (mut attempts, left_out) = listed(&store, use_today());
    let dismissal_of =
        |attempt: &Attempt| dismissed.iter().find(|it| it.attempt.is_same_puzzle(attempt));
    attempts.retain(|attempt| dismissal_of(attempt).is_none());
    for Dismissed { row, attempt, .. } in dismissed.iter() {
        attempts.insert(attempts.len().min(*row), attempt.clone());
    }
    // The button that was pressed goes, and the one that takes its place gets the focus.
    let (pressed_row, heir) = (use_state(|| None), use_node_ref());
    use_effect_with((dismissed.len(), heir.clone()), |(_, heir)| page::rescue_focus(heir));

    let entry = |(row, attempt): (usize, &Rc<Attempt>)| {
        let undo = dismissal_of(attempt).map(|dismissal| dismissal.undo.clone());
        let (is_dismissed, link) = (undo.is_some(), PuzzlesLink::to(attempt).to_string());
        let on_press = {
            let (store, attempt, dismissed, pressed_row) =
                (store.clone(), attempt.clone(), dismissed.clone(), pressed_row.setter());
            move |()| {
                let mut all = (*dismissed).clone();
                all.retain(|other| !other.attempt.is_same_puzzle(&attempt));
                match &undo {
                    Some(undo) => _ = store.merge(undo),
                    None => all.insert(
                        all.partition_point(|other| other.row < row),
                        Dismissed {
                            row,
                            attempt: attempt.clone(),
                            undo: store.dismiss(&attempt).into(),
                        },
                    ),
                }
                dismissed.set(all);
                pressed_row.set(Some(row));
            }
        };
        let title = captions::title(attempt.origin, words::title);
        let node = if *pressed_row == Some(row) { heir.clone() } else { NodeRef::default() };
        html! {
            // The key makes a new button, so that the second half of a double press is dropped.
            <li key={format!("{link} {is_dismissed}")}>
                if is_dismissed {
                    <p class="muted">{text(words::dismissed(&title, attempt.origin))}</p>
                    <Button label="Undo" class="small" {node} {on_press} />
                } else {
                    <Teaser class="listed" href={link} position={Some(*attempt.game.position())} {title} detail={words::unfinished(attempt)} />
                    <Button label="Dismiss" icon="cross" class="round" {node} {on_press} />
                }
            </li>
        }
    };
    let replaced = store.unfinished.get().latest_first().count();
    html! {
        if !attempts.is_empty() {
            <section class="card">
                <h2>{"Unfinished"}</h2>
                <ul class="unfinished">{for attempts.iter().enumerate().map(entry)}</ul>
                if left_out > 0 { <a class="onward" href={PuzzlesLink::Calendar.to_string()}>{text(words::more_dailies(left_out))}</a> }
                if replaced > 0 { <p class="muted">{text(words::room_for_unfinished(replaced))}</p> }
            </section>
        }
    }
}
