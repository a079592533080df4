//! A program's output, kept for this tab. It is how Import, in the game, reaches Check, in the
//! classroom, and how Check finds its text again. The text never goes into an address.

use js_sys::JsString;
use queens_engine::{board::Size, notation::Way};
use queens_ui::browser::storage;
use serde::{Deserialize, Serialize};

const TEXT: &str = "eight-queens.check.text";
const NOTE: &str = "eight-queens.check.note";

/// What is known of the text that is kept.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct OutputNote {
    /// The name of its file, if it came from one.
    pub file: Option<String>,
    /// Whether its verdict has been asked for.
    pub is_checked: bool,
    /// The reading that was chosen for it in Import.
    pub way: Option<Way>,
    /// The size that was chosen for it, or that Import read it at.
    pub size: Option<Size>,
}

/// Leaves `text` for Check, which gives its verdict as soon as it opens.
pub fn hand_to_check(text: &str, way: Option<Way>, size: Option<Size>) {
    keep_output(&text.into());
    note_output(&OutputNote { file: None, is_checked: true, way, size });
}

pub fn keep_output(text: &JsString) {
    storage::hold(TEXT, text);
}

pub fn note_output(note: &OutputNote) {
    storage::hold(NOTE, &serde_json::to_string(note).unwrap_or_default().into());
}

pub fn kept_output() -> Option<(JsString, OutputNote)> {
    let note = storage::held(NOTE).and_then(|note| serde_json::from_str(&String::from(note)).ok());
    Some((storage::held(TEXT)?, note.unwrap_or_default()))
}
