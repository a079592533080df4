//! What stands around every screen.

use crate::route::Mode;

pub const GAME: &str = "Eight Queens";

pub fn title(section: &str) -> String {
    format!("{GAME} · {section}")
}

pub const fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Backtracking => "Backtracking",
        Mode::Local => "Local search",
        Mode::Check => "Check my program",
    }
}

pub const LOADING: &str = "Loading…";
pub const COPIED: &str = "Copied";
pub const SELECT_THE_TEXT: &str = "No clipboard: select the text";
pub const USE_THE_ADDRESS_BAR: &str = "No clipboard: use the address bar";

/// A button's tooltip.
pub fn with_shortcut(label: &str, key: &str) -> String {
    format!("{label} ({key})")
}
