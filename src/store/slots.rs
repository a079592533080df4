//! The keys, and which of them holds what.
//!
//! A tab that still runs the first release rewrites its six keys whole. So those keep their first
//! format, and whatever that release cannot hold has a key of its own.

use std::{ops::Deref, rc::Rc};

use queens_engine::game::{Collection, Game};
use yew::Callback;

use super::{
    aside::{SetAside, Unfinished},
    records::Records,
    settings::{Preferences, Settings},
    shelf::{Attempt, Shelf},
    slot::{Notice, Slot},
};
use crate::origin::Origin;

pub struct Slots {
    pub settings: Rc<Slot<Settings>>,
    pub play: Rc<Slot<Game>>,
    pub puzzles: Rc<Slot<Shelf>>,
    pub dailies: Rc<Slot<Shelf>>,
    pub records: Rc<Slot<Records>>,
    pub collection: Rc<Slot<Collection>>,
    pub preferences: Rc<Slot<Preferences>>,
    pub set_aside: Rc<Slot<SetAside>>,
    pub unfinished: Rc<Slot<Unfinished>>,
}

/// A handle on the saves. A [`Store::touched`] one compares unequal, which redraws its users.
#[derive(Clone)]
pub struct Store {
    slots: Rc<Slots>,
    revision: u32,
}

impl Store {
    pub fn open(notify: &Callback<Notice>) -> Self {
        let slots = Slots {
            settings: Slot::open("eight-queens/settings", notify),
            play: Slot::open("eight-queens/play", notify),
            puzzles: Slot::open("eight-queens/puzzles", notify),
            dailies: Slot::open("eight-queens/dailies", notify),
            records: Slot::open("eight-queens/records", notify),
            collection: Slot::open("eight-queens/collection", notify),
            preferences: Slot::open("eight-queens/preferences", notify),
            set_aside: Slot::open("eight-queens/set-aside", notify),
            unfinished: Slot::open("eight-queens/unfinished", notify),
        };
        Self { slots: Rc::new(slots), revision: 0 }
    }

    pub fn touched(&self) -> Self {
        Self { slots: self.slots.clone(), revision: self.revision.wrapping_add(1) }
    }

    /// A callback that changes a setting.
    pub fn setting<T: 'static>(&self, change: fn(&mut Settings, T)) -> Callback<T> {
        self.settings.editor(change)
    }

    pub fn attempt(&self, origin: Origin) -> Option<Rc<Attempt>> {
        self.shelf(origin).get().get(origin).cloned()
    }

    /// Makes `attempt` its origin's puzzle in hand. One in progress that it displaces is kept.
    pub fn shelve(&self, attempt: Rc<Attempt>) {
        let displaced = self.attempt(attempt.origin);
        let displaced =
            displaced.filter(|old| !old.is_same_puzzle(&attempt) && old.is_in_progress());
        if displaced.is_some() || self.unfinished.get().holds(&attempt) {
            self.unfinished.update(|unfinished| unfinished.exchange(&attempt, displaced));
        }
        self.shelf(attempt.origin).update(|shelf| shelf.put(attempt));
    }

    /// Saves an attempt's time alone, wherever its puzzle now is: the moves there may be newer.
    pub fn save_time(&self, attempt: &Attempt) {
        let shelf = self.shelf(attempt.origin);
        if shelf.get().get(attempt.origin).is_some_and(|saved| saved.lags(attempt)) {
            shelf.update(|shelf| shelf.catch_up(attempt));
        } else if self.unfinished.get().holds(attempt) {
            self.unfinished.update(|unfinished| unfinished.catch_up(attempt));
        }
    }

    fn shelf(&self, origin: Origin) -> &Slot<Shelf> {
        if matches!(origin, Origin::Daily(_)) { &self.dailies } else { &self.puzzles }
    }
}

impl Deref for Store {
    type Target = Slots;

    fn deref(&self) -> &Slots {
        &self.slots
    }
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}
