use serde::{Deserialize, Serialize};

use crate::{Origin, format::Saved};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// Off, the board shows conflicts only.
    pub threats: bool,
    /// For free play only.
    pub insight: bool,
    pub timer: bool,
    /// The solver's steps a second on the Watch screen.
    pub speed: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self { threats: true, insight: false, timer: true, speed: 15 }
    }
}

impl Saved for Settings {}

/// The settings that the first release does not have, and would drop.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub letter_keys: bool,
    /// The puzzle last opened.
    pub opened: Option<Origin>,
    /// The same, dailies aside.
    pub chosen: Option<Origin>,
    /// Whether what follows a first win has been done in this browser.
    pub has_won: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { letter_keys: true, opened: None, chosen: None, has_won: false }
    }
}

impl Saved for Preferences {}
