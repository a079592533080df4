//! One saved value, kept in step with storage and with other tabs.

use std::{cell::RefCell, rc::Rc};

use crate::{
    format::{Saved, decode, encode},
    writer::Writer,
};

pub struct Slot<T> {
    key: &'static str,
    value: RefCell<Rc<T>>,
    writer: Rc<Writer>,
}

impl<T: Saved> Slot<T> {
    pub(crate) fn open(key: &'static str, writer: &Rc<Writer>) -> Self {
        let saved = writer.read(key).and_then(|text| {
            decode(&text).inspect_err(|&why| writer.keep_aside(key, &text, why)).ok()
        });
        Self {
            key,
            value: RefCell::new(Rc::new(saved.unwrap_or_default())),
            writer: writer.clone(),
        }
    }

    pub fn get(&self) -> Rc<T> {
        self.value.borrow().clone()
    }

    pub fn set(&self, value: Rc<T>) {
        if !Rc::ptr_eq(&value, &self.get()) && value != self.get() {
            self.write(value);
        }
    }

    fn write(&self, value: Rc<T>) {
        self.writer.write(self.key, encode(&*value));
        self.value.replace(value);
        self.writer.announce_change();
    }

    pub fn update<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        let mut value = self.get();
        let result = change(Rc::make_mut(&mut value));
        self.set(value);
        result
    }
}

/// A slot, whatever it holds.
pub trait AnySlot {
    fn key(&self) -> &'static str;
    /// Takes up the text that another tab has written.
    fn adopt(&self, text: &str);
    /// Takes up what another tab may have written unheard. A value that waits to be written is newer.
    fn refresh(&self);
    /// Returns a way back to the present value, which writes nothing.
    fn snapshot(&self) -> Box<dyn FnOnce() + '_>;
}

impl<T: Saved> AnySlot for Slot<T> {
    fn key(&self) -> &'static str {
        self.key
    }

    fn adopt(&self, text: &str) {
        self.writer.forget(self.key);
        match decode::<T>(text) {
            Ok(mut theirs) => match theirs.take_in(&self.get()) {
                true => self.write(Rc::new(theirs)),
                false => drop(self.value.replace(Rc::new(theirs))),
            },
            Err(_) => self.writer.give_way(self.key),
        }
        self.writer.announce_change();
    }

    fn snapshot(&self) -> Box<dyn FnOnce() + '_> {
        let value = self.get();
        Box::new(move || drop(self.value.replace(value)))
    }

    fn refresh(&self) {
        let Some(text) = self.writer.storage.read(self.key) else { return };
        if !self.writer.is_behind(self.key) {
            self.adopt(&text);
        } else if let Ok(theirs) = decode(&text) {
            self.update(|ours| ours.take_in(&theirs));
        }
    }
}
