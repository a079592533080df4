//! All that is saved. Each part has its own key, so one damaged save costs only itself.

mod format;
mod records;
mod settings;
mod shelf;
mod slot;
#[cfg(test)]
mod tests;

use std::{ops::Deref, rc::Rc};

use queens_engine::game::{Collection, Game};
pub use records::{Records, Win};
pub use settings::Settings;
pub use shelf::{Attempt, Shelf};
pub use slot::Notice;
use slot::Slot;
use yew::Callback;

pub use crate::origin::Origin;

pub struct Slots {
    pub settings: Rc<Slot<Settings>>,
    pub play: Rc<Slot<Game>>,
    pub puzzles: Rc<Slot<Shelf>>,
    pub dailies: Rc<Slot<Shelf>>,
    pub records: Rc<Slot<Records>>,
    pub collection: Rc<Slot<Collection>>,
}

/// A handle on the saves. It compares unequal after [`Store::touch`], which redraws its users.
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
        };
        Self { slots: Rc::new(slots), revision: 0 }
    }

    pub fn attempt(&self, origin: Origin) -> Option<Attempt> {
        self.shelf(origin).get().get(origin).cloned()
    }

    pub fn shelve(&self, attempt: Attempt) {
        self.shelf(attempt.origin).update(|shelf| shelf.put(attempt));
    }

    fn shelf(&self, origin: Origin) -> &Slot<Shelf> {
        if matches!(origin, Origin::Daily(_)) { &self.dailies } else { &self.puzzles }
    }

    pub const fn touch(&mut self) {
        self.revision = self.revision.wrapping_add(1);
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
