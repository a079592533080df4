use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use queens_ui::browser::storage;
use yew::Callback;

use super::{
    format::{Saved, Unreadable, decode, encode},
    writer::{Notice, Trouble, Writer},
};

/// One saved value, kept in step with storage and with other tabs.
pub struct Slot<T> {
    value: RefCell<Rc<T>>,
    key: Key,
}

impl<T: Saved> Slot<T> {
    pub(super) fn open(name: &'static str, writer: &Rc<Writer>) -> Rc<Self> {
        let key = Key { name, writable: Cell::new(true), writer: writer.clone() };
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
        self.key.writer.forget(self.key.name);
        let Ok(mut theirs) = decode::<T>(text) else {
            self.key.writable.set(false);
            return self.key.writer.notify.emit(Notice::Trouble(Trouble::Outdated));
        };
        if theirs.take_in(&self.get()) {
            self.set(Rc::new(theirs));
        } else {
            self.value.replace(Rc::new(theirs));
            self.key.writer.notify.emit(Notice::Changed);
        }
    }
}

struct Key {
    name: &'static str,
    /// False while the key holds the only copy of something that this version cannot read.
    writable: Cell<bool>,
    writer: Rc<Writer>,
}

impl Key {
    fn write(&self, text: Option<String>) {
        self.writer.write(self.name, text.filter(|_| self.writable.get()));
        self.writer.notify.emit(Notice::Changed);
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
        self.writer.notify.emit(Notice::Trouble(Trouble::KeptAside(why)));
    }
}
