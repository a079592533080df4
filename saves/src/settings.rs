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

/// How the player likes puzzles, which neither release knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleSettings {
    pub first_tap: FirstTap,
    /// Regions go by letters as well as colours.
    pub letters: bool,
    /// Whether the player has crossed out a square, and so needs no telling how.
    pub has_crossed: bool,
}

/// What the first tap on an empty square of a puzzle puts there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FirstTap {
    /// A cross for a finger, and a queen for anything else.
    #[default]
    Automatic,
    Cross,
    Queen,
}

impl Saved for PuzzleSettings {}

/// `static/theme.js` reads this save too, before the first paint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Saved for Theme {}
