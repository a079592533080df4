//! Writes saves, and tries again with those that storage has refused.

use std::{cell::RefCell, mem, rc::Rc};

use queens_ui::browser::{page, storage};
use yew::Callback;

use super::format::Unreadable;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    Changed,
    /// Storage holds all that there is to save.
    AllSaved,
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

pub struct Writer {
    /// The keys that are behind, the latest first. One without a text must not be written.
    unsaved: RefCell<Vec<(&'static str, Option<String>)>>,
    pub notify: Callback<Notice>,
}

impl Writer {
    pub fn new(notify: Callback<Notice>) -> Rc<Self> {
        let writer = Rc::new(Self { unsaved: RefCell::default(), notify });
        // Room may have been made elsewhere, and a page that is hidden may never come back.
        let listener = writer.clone();
        mem::forget(page::on_visibility(Callback::from(move |()| listener.flush())));
        writer
    }

    pub fn write(&self, key: &'static str, text: Option<String>) {
        self.forget(key);
        self.unsaved.borrow_mut().insert(0, (key, text));
        self.flush();
    }

    /// Drops what waits to be written under `key`.
    pub fn forget(&self, key: &str) {
        self.unsaved.borrow_mut().retain(|&(other, _)| other != key);
    }

    fn flush(&self) {
        let mut unsaved = self.unsaved.take();
        unsaved.retain(|(key, text)| !text.as_ref().is_some_and(|text| storage::write(key, text)));
        let notice = if unsaved.is_empty() {
            Notice::AllSaved
        } else {
            Notice::Trouble(Trouble::CannotSave)
        };
        self.unsaved.replace(unsaved);
        self.notify.emit(notice);
    }
}
