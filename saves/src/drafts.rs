//! What was drawn in the editor.

use serde::{Deserialize, Serialize};

use crate::format::Saved;

/// Each is the parameters of its `#/make` link, which only the editor reads. The last is the one in hand.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Drafts(pub(crate) Vec<String>);

impl Saved for Drafts {}

impl Drafts {
    pub fn latest_first(&self) -> impl Iterator<Item = &String> {
        self.0.iter().rev()
    }

    pub fn add(&mut self, draft: String) {
        self.0.push(draft);
    }

    /// Adds it behind all others.
    pub fn restore(&mut self, draft: String) {
        self.0.insert(0, draft);
    }

    pub fn remove(&mut self, draft: &str) {
        if let Some(index) = self.0.iter().rposition(|kept| kept == draft) {
            self.0.remove(index);
        }
    }

    /// Puts another device's drafts behind these, and returns how many were new.
    pub(crate) fn merge(&mut self, other: &Self) -> usize {
        let known = self.0.len();
        for draft in &other.0 {
            if !self.0.contains(draft) {
                self.0.push(draft.clone());
            }
        }
        self.0.rotate_left(known);
        self.0.len() - known
    }
}
