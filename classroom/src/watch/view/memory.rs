//! What a link does not hold, kept in this tab for a reload, Back, or a visit to another screen.

use std::num::NonZero;

use queens_ui::{browser::storage, hooks::use_leaving};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::watch::model::quiz::Quiz;

const KEY: &str = "eight-queens.watch.memories";
/// Enough for Back to pass through the links of a whole class.
const MOST_PLACES: usize = 16;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Memory {
    /// How far the search must be explored to list the solutions that it had found.
    pub explored: u64,
    pub score: Option<Score>,
}

/// A quiz that has had an answer.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Score {
    /// That of the next question.
    pub step: u64,
    first_step: u64,
    most_questions: NonZero<u32>,
    asked: u32,
    right: u32,
}

impl Score {
    pub fn of(quiz: Quiz, step: u64) -> Option<Self> {
        let Quiz { first_step, most_questions, asked, right, .. } = quiz;
        (asked > 0).then_some(Self { step, first_step, most_questions, asked, right })
    }

    pub fn quiz(self) -> Quiz {
        let Self { first_step, most_questions, asked, right, .. } = self;
        Quiz { asked, right, ..Quiz::new(first_step, most_questions) }
    }
}

/// Each with the link of its place. The latest is first.
fn memories() -> Vec<(String, Memory)> {
    let stored = storage::read_for_tab(KEY).and_then(|text| serde_json::from_str(&text).ok());
    stored.unwrap_or_default()
}

pub fn recall(place: &str) -> Memory {
    memories().iter().find(|(at, _)| at == place).map(|&(_, memory)| memory).unwrap_or_default()
}

/// Keeps `memory` for `place`, and forgets what this screen had at the place that it has moved on from.
#[hook]
pub fn use_memory(place: String, memory: Memory) {
    let earlier = use_mut_ref(|| place.clone());
    use_leaving(Callback::from(move |()| {
        let (earlier, mut all) = (earlier.replace(place.clone()), memories());
        all.retain(|(at, _)| *at != earlier && *at != place);
        all.insert(0, (place.clone(), memory));
        all.truncate(MOST_PLACES);
        storage::write_for_tab(KEY, &serde_json::to_string(&all).unwrap_or_default());
    }));
}
