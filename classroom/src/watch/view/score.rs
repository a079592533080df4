//! A quiz under way, kept through a reload or a visit to another screen. A link holds only its start.

use queens_ui::{browser::storage, hooks::use_parting, link};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::{
    common::{Mode, resume_link},
    watch::link::Lecture,
};

const KEY: &str = "eight-queens.watch.score";

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Score {
    pub step: u64,
    pub asked: u32,
    pub right: u32,
}

/// The score, if this is the quiz that Watch was left at.
pub fn score_at(lecture: &Lecture) -> Option<Score> {
    let score = serde_json::from_str(&storage::read_for_tab(KEY)?).ok();
    let left = Lecture::read(&link::split(&resume_link(Mode::Backtracking)).1.ok()?);
    score.filter(|_| left == Ok(*lecture))
}

#[hook]
pub fn use_kept(score: Option<Score>) {
    use_parting(Callback::from(move |()| {
        storage::write_for_tab(KEY, &serde_json::to_string(&score).unwrap_or_default())
    }));
}
