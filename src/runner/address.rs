//! Keeping a mode's place: in the address, and through a reload or a visit to another screen.
//!
//! Browsers limit how often the address may be rewritten, so it can lag. On leaving, the exact
//! place is noted for this tab, with the name of the entry of the history that it belongs to.

use gloo::timers::callback::Timeout;
use queens_ui::{
    browser::{clock, history, location, storage},
    hooks::{use_latest, use_parting},
};
use yew::prelude::*;

use crate::route::{Mode, Named, Route};

const PAUSE_MS: u32 = 400;

fn key(mode: Mode, what: &str) -> String {
    format!("eight-queens.{}.{what}", mode.name())
}

/// A link to where a mode was left in this tab, or else to its start.
pub fn resume_link(mode: Mode) -> String {
    storage::read_for_tab(&key(mode, "place")).unwrap_or_else(|| format!("#/{}", mode.name()))
}

/// The exact place, if a reload or Back has returned to the entry that a mode was left at.
pub fn left_at(mode: Mode) -> Option<Route> {
    let entry = storage::read_for_tab(&key(mode, "entry"))?;
    Route::parse(&resume_link(mode)).ok().filter(|_| history::recall() == Some(entry))
}

/// Keeps the address at `route`, and notes it on leaving.
#[hook]
pub fn use_address(route: Route) {
    use_bookmark(route);
    let address = use_mut_ref(location::fragment);
    // The player may have gone on to another link, which is not this screen's to rewrite.
    let write = use_latest(Callback::from(move |()| {
        let is_ours = *address.borrow() == location::fragment();
        let is_stale = is_ours && Route::parse(&address.borrow()) != Ok(route);
        if is_stale {
            location::replace(&route.to_string());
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
    let first = use_memo((), |()| route);
    let has_moved = use_mut_ref(|| false);
    *has_moved.borrow_mut() |= *first != route;
    use_effect_with((route, *is_waiting), move |&(_, waiting)| {
        if !waiting && *has_moved.borrow() && write.emit(()) {
            is_waiting.set(true);
        }
    });
}

#[hook]
fn use_bookmark(route: Route) {
    let entry = use_memo((), |()| {
        let name = clock::now().to_bits().to_string();
        history::remember(&name);
        name
    });
    use_parting(Callback::from(move |()| {
        let Some(mode) = route.mode() else { return };
        storage::write_for_tab(&key(mode, "place"), &route.to_string());
        storage::write_for_tab(&key(mode, "entry"), &entry);
    }));
}
