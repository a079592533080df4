//! The clipboard, which plain http lacks.

use gloo::utils::window;
use yew::{Callback, platform::spawn_local};

/// Copies `text`, then says whether that worked.
pub fn copy(text: &str, done: Callback<bool>) {
    let clipboard = window().navigator().clipboard();
    if clipboard.is_null_or_undefined() {
        return done.emit(false);
    }
    let written = clipboard.write_text(text);
    spawn_local(async move { done.emit(written.await.is_ok()) });
}
