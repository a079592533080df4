//! The text in hand. A long one is held outside the box, which would take seconds to lay it out.

use gloo::file::{
    File,
    callbacks::{FileReader, read_as_text},
};
use js_sys::JsString;
use queens_engine::notation::MAX_OUTPUT_BYTES;
use queens_shell::output::{OutputNote, keep_output, kept_output, note_output};
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::check::words::form as words;

/// The box takes so many characters without a pause.
const LONGEST_SHOWN: u32 = 64 * 1024;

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

    pub fn keep(&self) {
        keep_output(&self.text);
        note_output(&self.note);
    }

    pub fn is_long(&self) -> bool {
        self.text.length() > LONGEST_SHOWN
    }

    /// It has at least as many bytes as characters. The reader counts the bytes.
    pub fn is_too_long(&self) -> bool {
        self.text.length() as usize > MAX_OUTPUT_BYTES
    }
}

/// What is in the box, without a copy into the module.
pub fn value(area: &HtmlTextAreaElement) -> JsString {
    property(area, "value").unwrap_or_else(|| "".into())
}

fn property(object: &wasm_bindgen::JsValue, name: &str) -> Option<JsString> {
    js_sys::Reflect::get(object, &name.into()).ok()?.dyn_into().ok()
}

/// What the box would hold after a `beforeinput` event, if that is too long for it.
pub fn overflow(area: &HtmlTextAreaElement, event: &web_sys::Event) -> Option<Draft> {
    let (inserted, present) = (property(event, "data")?, value(area));
    let (start, end) = (area.selection_start().ok()??, area.selection_end().ok()??);
    let text =
        present.slice(0, start).concat(&inserted).concat(&present.slice(end, present.length()));
    Some(Draft::typed(text)).filter(Draft::is_long)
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
                note: OutputNote { file: Some(name), is_checked: true, way: None },
            }),
            Err(_) => Err(words::unopened(&name)),
        });
    }))
}
