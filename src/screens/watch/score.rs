//! Keeping the place: in the address, and through a reload or a visit to another screen.
//!
//! Browsers limit how often the address may be rewritten, so it can lag. On leaving, the exact
//! place is noted for this tab, with the name of the entry of the history that it belongs to.

use gloo::timers::callback::Timeout;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::{
    platform::{clock, history, location, page, storage},
    route::{Lecture, Route},
    runner::use_latest,
};

const PAUSE_MS: u32 = 400;
const PLACE: &str = "eight-queens.watch.place";
const ENTRY: &str = "eight-queens.watch.entry";
const SCORE: &str = "eight-queens.watch.score";

/// A quiz under way. A link holds only its start.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Score {
    pub step: u64,
    pub asked: u32,
    pub right: u32,
}

/// The score, if this is the quiz that Watch was left at.
pub fn score_at(lecture: &Lecture) -> Option<Score> {
    resume_link().filter(|link| *link == Route::Watch(*lecture).to_string())?;
    serde_json::from_str(&storage::read_for_tab(SCORE)?).ok()
}

/// A link to where Watch was left in this tab.
pub fn resume_link() -> Option<String> {
    storage::read_for_tab(PLACE)
}

/// The exact place, if a reload or Back has returned to the entry that Watch was left at.
pub fn left_at() -> Option<Lecture> {
    storage::read_for_tab(ENTRY).filter(|entry| history::recall().as_ref() == Some(entry))?;
    match Route::parse(&resume_link()?) {
        Ok(Route::Watch(lecture)) => Some(lecture),
        _ => None,
    }
}

#[hook]
pub fn use_address(lecture: Lecture) {
    let address = use_mut_ref(location::fragment);
    // The player may have gone on to another link, which is not this screen's to rewrite.
    let write = use_latest(Callback::from(move |()| {
        let is_ours = *address.borrow() == location::fragment();
        let is_stale = is_ours && Route::parse(&address.borrow()) != Ok(Route::Watch(lecture));
        if is_stale {
            location::replace(&Route::Watch(lecture).to_string());
            address.replace(location::fragment());
        }
        is_stale
    }));
    let is_waiting = use_state_eq(|| false);
    use_memo(*is_waiting, |&waiting| {
        let is_waiting = is_waiting.setter();
        waiting.then(|| Timeout::new(PAUSE_MS, move || is_waiting.set(false)))
    });
    // The first render is the link itself. If that was a bad one, it stays for its owner to mend.
    let first = use_memo((), |()| lecture);
    let has_moved = use_mut_ref(|| false);
    *has_moved.borrow_mut() |= *first != lecture;
    use_effect_with((lecture, *is_waiting), move |&(_, waiting)| {
        if !waiting && *has_moved.borrow() && write.emit(()) {
            is_waiting.set(true);
        }
    });
}

#[hook]
pub fn use_bookmark(lecture: Lecture, score: Option<Score>, on_leave: &Callback<()>) {
    let entry = use_memo((), |()| {
        let name = clock::now().to_bits().to_string();
        history::remember(&name);
        name
    });
    let note = use_latest(Callback::from(move |()| {
        storage::write_for_tab(PLACE, &Route::Watch(lecture).to_string());
        storage::write_for_tab(SCORE, &serde_json::to_string(&score).unwrap_or_default());
        storage::write_for_tab(ENTRY, &entry);
    }));
    let on_leave = on_leave.clone();
    use_effect_with((), move |()| {
        let listeners = page::on_visibility(note.clone());
        move || {
            drop(listeners);
            note.emit(());
            on_leave.emit(());
        }
    });
}
