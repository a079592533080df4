//! Keeping a mode's place: in the address, and through a reload or a visit to another screen.
//!
//! Browsers limit how often the address may be rewritten, so it can lag. On leaving, the exact
//! place is noted for this tab, with the name of the entry of the history that it belongs to.

use gloo::timers::callback::Timeout;
use queens_shell::links;
use queens_ui::{
    browser::{clock, history, location, storage},
    hooks::{use_latest, use_leaving},
    link::{self, LinkError, Named, Parameters},
};
use yew::prelude::*;

use super::Mode;

const PAUSE_MS: u32 = 400;

fn key(mode: Mode, what: &str) -> String {
    format!("eight-queens.{}.{what}", mode.name())
}

/// A link to where a mode was left in this tab, or else to its start.
pub fn resume_link(mode: Mode) -> String {
    storage::read_for_tab(&key(mode, "place")).unwrap_or_else(|| mode.start())
}

/// The exact place, if a reload or Back has returned to the entry that a mode was left at.
pub fn left_at<L>(mode: Mode, read: fn(&Parameters) -> Result<L, LinkError>) -> Option<L> {
    let entry = storage::read_for_tab(&key(mode, "entry"))?;
    read(&link::split(&resume_link(mode)).1.ok()?).ok().filter(|_| history::recall() == Some(entry))
}

/// Keeps the address at `place`, which is a link, and notes it on leaving.
#[hook]
pub fn use_address(mode: Mode, place: String) {
    let place = AttrValue::from(place);
    use_bookmark(mode, place.clone());
    let address = use_mut_ref(location::fragment);
    // The player may have gone on to another link, which is not this screen's to rewrite.
    let write = use_latest(Callback::from(move |place: AttrValue| {
        let is_ours = *address.borrow() == location::fragment();
        // Under a dialog it would be the dialog's entry, and closing that would be a navigation.
        let is_stale = is_ours && !history::is_overlaid() && *address.borrow() != *place;
        if is_stale {
            location::replace(&place);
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
    let first = use_memo((), |()| place.clone());
    let has_moved = use_mut_ref(|| false);
    *has_moved.borrow_mut() |= *first != place;
    use_effect_with((place, *is_waiting), move |(place, waiting)| {
        if !waiting && *has_moved.borrow() && write.emit(place.clone()) {
            is_waiting.set(true);
        }
    });
}

#[hook]
fn use_bookmark(mode: Mode, place: AttrValue) {
    let entry = use_memo((), |()| {
        let name = clock::now().to_bits().to_string();
        history::remember(&name);
        name
    });
    use_leaving(Callback::from(move |()| {
        links::note_classroom_place(&place);
        storage::write_for_tab(&key(mode, "place"), &place);
        storage::write_for_tab(&key(mode, "entry"), &entry);
    }));
}
