//! Writes saves, and tries again with those that storage has refused.
//!
//! Keys between which a game can move form a group. What waits in a group is written together or not at
//! all, so the game is always under one of them.

use std::cell::{Cell, RefCell};

use serde::{Deserialize, Serialize};

use crate::format::Unreadable;

/// Where saves are kept. It may be blocked or full.
pub trait Storage {
    fn read(&self, key: &str) -> Option<String>;
    /// Returns whether it worked.
    fn write(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Trouble {
    CannotSave,
    /// A save could not be read, and now has a key of its own.
    KeptAside(Unreadable),
    /// Another tab saves in a form that this one cannot read.
    Outdated,
}

/// All that a store knows and its storage does not. One app hands it to the other.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Backlog {
    /// The keys that are behind, each with its text, the latest first.
    unsaved: Vec<(String, String)>,
    /// The keys that hold the only copy of something unreadable, and so must not be written.
    protected: Vec<String>,
    /// What the player has to be told.
    pub(crate) trouble: Option<Trouble>,
    /// Whether they know that saving fails, so that a dismissed warning does not return.
    has_warned: bool,
}

pub struct Writer {
    pub storage: Box<dyn Storage>,
    pub backlog: RefCell<Backlog>,
    /// Counts the changes to the saves.
    pub revision: Cell<u32>,
    pub on_change: fn(),
    pub groups: &'static [&'static [&'static str]],
    /// Whether writes wait, because more that belong with them are to come.
    pub is_held: Cell<bool>,
}

impl Writer {
    /// The latest text of `key`, whether storage took it or not.
    pub fn read(&self, key: &str) -> Option<String> {
        let backlog = self.backlog.borrow();
        match backlog.unsaved.iter().find(|(other, _)| other == key) {
            Some((_, text)) => Some(text.clone()),
            None if backlog.protected.iter().any(|other| other == key) => None,
            None => self.storage.read(key),
        }
    }

    pub fn write(&self, key: &str, text: String) {
        self.forget(key);
        self.backlog.borrow_mut().unsaved.insert(0, (key.into(), text));
        if !self.is_held.get() {
            self.flush();
        }
    }

    /// Writes nothing until `change` has made all of its writes.
    pub fn together(&self, change: impl FnOnce()) {
        let revision = self.revision.get();
        self.hold(change);
        if !self.is_held.get() && revision != self.revision.get() {
            self.flush();
            self.announce_change();
        }
    }

    /// Stores all that `change` writes, in whichever groups. If it cannot, it forgets those writes.
    pub fn all_or_nothing(&self, change: impl FnOnce()) -> bool {
        let before = self.backlog.borrow().clone();
        self.hold(change);
        let is_barred = |save: &(String, String)| {
            before.protected.contains(&save.0) && !before.unsaved.contains(save)
        };
        let is_barred = self.backlog.borrow().unsaved.iter().any(is_barred);
        let is_stored = !is_barred && self.write_waiting(|_| true);
        match is_stored {
            true => self.flush(),
            false => _ = self.backlog.replace(before),
        }
        is_stored
    }

    fn hold(&self, change: impl FnOnce()) {
        let was_held = self.is_held.replace(true);
        change();
        self.is_held.set(was_held);
    }

    pub fn are_grouped(&self, one: &str, other: &str) -> bool {
        one == other
            || self.groups.iter().any(|group| group.contains(&one) && group.contains(&other))
    }

    pub fn is_behind(&self, key: &str) -> bool {
        self.backlog.borrow().unsaved.iter().any(|(other, _)| other == key)
    }

    /// Drops what waits to be written under `key`.
    pub fn forget(&self, key: &str) {
        self.backlog.borrow_mut().unsaved.retain(|(other, _)| other != key);
    }

    /// The latest write goes first, since it may make room for those that wait.
    pub fn flush(&self) {
        let waiting: Vec<_> =
            self.backlog.borrow().unsaved.iter().map(|(key, _)| key.clone()).collect();
        for key in waiting {
            self.write_waiting(|other| self.are_grouped(&key, other));
        }
        let Backlog { unsaved, trouble, has_warned, .. } = &mut *self.backlog.borrow_mut();
        if !unsaved.is_empty() && !*has_warned {
            (*trouble, *has_warned) = (Some(Trouble::CannotSave), true);
        } else if unsaved.is_empty() && *trouble != Some(Trouble::Outdated) {
            trouble.take_if(|trouble| *trouble == Trouble::CannotSave);
            *has_warned = false;
        }
    }

    fn write_waiting(&self, is_chosen: impl Fn(&str) -> bool) -> bool {
        let Backlog { unsaved, protected, .. } = &mut *self.backlog.borrow_mut();
        let is_due = |(key, _): &(String, String)| is_chosen(key) && !protected.contains(key);
        let is_stored =
            self.write_all(&unsaved.iter().filter(|save| is_due(save)).collect::<Vec<_>>());
        unsaved.retain(|save| !(is_stored && is_due(save)));
        is_stored
    }

    /// The keys that grow come first, so that putting them back needs no room.
    fn write_all(&self, saves: &[&(String, String)]) -> bool {
        if let [(key, text)] = saves {
            return self.storage.write(key, text);
        }
        let changes = saves.iter().map(|(key, text)| (key, text, self.storage.read(key)));
        let (mut changes, shrinking): (Vec<_>, Vec<_>) =
            changes.partition(|(_, new, old)| new.len() > old.as_ref().map_or(0, String::len));
        changes.extend(shrinking);
        let written =
            changes.iter().take_while(|(key, text, _)| self.storage.write(key, text)).count();
        if written < changes.len() {
            for (key, _, old) in changes[..written].iter().rev() {
                match old {
                    Some(text) => _ = self.storage.write(key, text),
                    None => self.storage.remove(key),
                }
            }
        }
        written == changes.len()
    }

    /// Moves an unreadable save to the first free spare key.
    pub fn keep_aside(&self, key: &str, text: &str, why: Unreadable) {
        let mut backlog = self.backlog.borrow_mut();
        let mut spares = (1..).map(|number: u32| format!("{key}/kept-{number}"));
        let spare = spares.find(|spare| self.storage.read(spare).is_none());
        if spare.is_some_and(|spare| self.storage.write(&spare, text)) {
            self.storage.remove(key);
        } else {
            backlog.protected.push(key.into());
        }
        backlog.trouble = Some(Trouble::KeptAside(why));
    }

    /// Leaves `key` to a tab that writes it in a form that this one cannot read.
    pub fn give_way(&self, key: &str) {
        let mut backlog = self.backlog.borrow_mut();
        backlog.protected.push(key.into());
        (backlog.trouble, backlog.has_warned) = (Some(Trouble::Outdated), true);
    }

    pub fn announce_change(&self) {
        self.revision.set(self.revision.get().wrapping_add(1));
        (self.on_change)();
    }
}
