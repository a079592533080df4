//! The text in hand. A long one is held outside the box, which would take seconds to lay it out.

use gloo::file::{
    File,
    callbacks::{FileReader, read_as_text},
};
use js_sys::JsString;
use queens_engine::notation::MAX_OUTPUT_BYTES;
use queens_shell::output::{OutputNote, kept_output};
use queens_ui::hooks::LONGEST_SHOWN;
use yew::prelude::*;

use crate::check::words::form as words;

#[derive(Clone, PartialEq)]
pub struct Draft {
    /// It stays a JavaScript string, and comes into the module only to be checked.
    pub text: JsString,
    pub note: OutputNote,
}

impl Draft {
    /// The text that this tab was left with.
    pub fn kept() -> Self {
        let (text, note) = kept_output().unwrap_or_else(|| ("".into(), OutputNote::default()));
        Self { note: OutputNote { is_checked: note.is_checked && text.length() > 0, ..note }, text }
    }

    pub fn typed(text: JsString) -> Self {
        Self { text, note: OutputNote::default() }
    }

    pub fn is_long(&self) -> bool {
        self.text.length() > LONGEST_SHOWN
    }

    /// It has at least as many bytes as characters. The reader counts the bytes.
    pub fn is_too_long(&self) -> bool {
        self.text.length() as usize > MAX_OUTPUT_BYTES
    }
}

/// Reads a file, to be checked at once, for as long as the reader is kept.
pub fn open(file: File, done: Callback<Result<Draft, String>>) -> Option<FileReader> {
    let name = file.name();
    if file.size() > MAX_OUTPUT_BYTES as u64 {
        done.emit(Err(words::too_large(Some(&name))));
        return None;
    }
    Some(read_as_text(&file, move |text| {
        done.emit(match text {
            Ok(text) => Ok(Draft {
                text: text.into(),
                note: OutputNote { file: Some(name), is_checked: true, ..OutputNote::default() },
            }),
            Err(_) => Err(words::unopened(&name)),
        });
    }))
}
