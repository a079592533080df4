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
