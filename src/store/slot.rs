use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use yew::Callback;

use super::format::{Saved, Unreadable, decode, encode};
use crate::platform::storage;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    Changed,
    Trouble(Trouble),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    CannotSave,
    /// A save could not be read, and now has a key of its own.
    KeptAside(Unreadable),
    /// Another tab saves in a form that this one cannot read.
    Outdated,
}

/// One saved value, kept in step with storage and with other tabs.
pub struct Slot<T> {
    value: RefCell<Rc<T>>,
    key: Key,
}

impl<T: Saved> Slot<T> {
    pub(super) fn open(name: &'static str, notify: &Callback<Notice>) -> Rc<Self> {
        let key = Key {
            name,
            writable: Cell::new(true),
            is_behind: Cell::new(false),
            notify: notify.clone(),
        };
        let saved = storage::read(name)
            .and_then(|text| decode(&text).inspect_err(|&why| key.keep_aside(&text, why)).ok());
        let slot = Rc::new(Self { value: RefCell::new(Rc::new(saved.unwrap_or_default())), key });
        let listener = slot.clone();
        storage::on_change(name, Callback::from(move |text: String| listener.adopt(&text)));
        slot
    }

    pub fn get(&self) -> Rc<T> {
        self.value.borrow().clone()
    }

    pub fn set(&self, value: Rc<T>) {
        if !Rc::ptr_eq(&value, &self.get()) && value != self.get() {
            self.key.write(encode(&*value));
            self.value.replace(value);
        }
    }

    /// Writes again, if the last write failed.
    pub fn retry(&self) {
        if self.key.is_behind.get() {
            self.key.write(encode(&*self.get()));
        }
    }

    pub fn update<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        let mut value = self.get();
        let result = change(Rc::make_mut(&mut value));
        self.set(value);
        result
    }

    /// A callback that makes a change with its value.
    pub fn editor<V: 'static>(self: &Rc<Self>, change: fn(&mut T, V)) -> Callback<V> {
        let slot = self.clone();
        Callback::from(move |value| slot.update(|saved| change(saved, value)))
    }

    fn adopt(&self, text: &str) {
        let Ok(mut theirs) = decode::<T>(text) else {
            self.key.writable.set(false);
            return self.key.notify.emit(Notice::Trouble(Trouble::Outdated));
        };
        if theirs.take_in(&self.get()) {
            self.set(Rc::new(theirs));
        } else {
            self.value.replace(Rc::new(theirs));
            self.key.notify.emit(Notice::Changed);
        }
    }
}

struct Key {
    name: &'static str,
    /// False while the key holds the only copy of something that this version cannot read.
    writable: Cell<bool>,
    /// Whether the last write failed.
    is_behind: Cell<bool>,
    notify: Callback<Notice>,
}

impl Key {
    fn write(&self, text: Option<String>) {
        self.is_behind.set(
            !(self.writable.get() && text.is_some_and(|text| storage::write(self.name, &text))),
        );
        if self.is_behind.get() {
            self.notify.emit(Notice::Trouble(Trouble::CannotSave));
        }
        self.notify.emit(Notice::Changed);
    }

    /// Moves an unreadable save to the first free spare key.
    fn keep_aside(&self, text: &str, why: Unreadable) {
        let mut spares = (1..).map(|number: u32| format!("{}/kept-{number}", self.name));
        let spare = spares.find(|spare| storage::read(spare).is_none());
        if spare.is_some_and(|spare| storage::write(&spare, text)) {
            storage::remove(self.name);
        } else {
            self.writable.set(false);
        }
        self.notify.emit(Notice::Trouble(Trouble::KeptAside(why)));
    }
}
