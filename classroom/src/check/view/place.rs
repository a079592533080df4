//! Where the reader was in a verdict, kept for Back and for a reload.

use queens_engine::check::{Reading, Role};
use queens_ui::browser::storage;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::boards::Pages;

const CHOICES: &str = "eight-queens.check.choices";
const STEP: &str = "eight-queens.check.step";

/// All that has been chosen for one text, but for its size.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub reading: Option<Reading>,
    pub roles: Vec<(u32, Role)>,
    /// The part on show, if not the one that leads.
    pub part: Option<usize>,
    pub pages: Pages,
}

/// A length stands for the text or the search that a value belongs to.
fn keep(key: &str, length: usize, value: impl Serialize) {
    storage::write_for_tab(key, &serde_json::to_string(&(length, value)).unwrap_or_default());
}

fn kept<T: DeserializeOwned>(key: &str, length: usize) -> Option<T> {
    let (own, value): (usize, T) = serde_json::from_str(&storage::read_for_tab(key)?).ok()?;
    (own == length).then_some(value)
}

impl Choices {
    pub fn keep(&self, text_length: u32) {
        keep(CHOICES, text_length as usize, self);
    }

    pub fn kept(text_length: u32) -> Option<Self> {
        kept(CHOICES, text_length as usize)
    }
}

pub fn keep_step(steps: usize, step: u64) {
    keep(STEP, steps, step);
}

pub fn kept_step(steps: usize) -> u64 {
    kept(STEP, steps).unwrap_or(0)
}
