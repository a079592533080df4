//! A quiz under way, kept through a reload or a visit to another screen. A link holds only its start.

use queens_ui::{browser::storage, hooks::use_leaving, link};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::{
    common::{Mode, resume_link},
    watch::link::WatchLink,
};

const KEY: &str = "eight-queens.watch.score";

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Score {
    pub step: u64,
    pub asked: u32,
    pub right: u32,
}

/// The score, if this is the quiz that Watch was left at.
pub fn score_at(link: &WatchLink) -> Option<Score> {
    let score = serde_json::from_str(&storage::read_for_tab(KEY)?).ok();
    let left = WatchLink::read(&link::split(&resume_link(Mode::Backtracking)).1.ok()?);
    score.filter(|_| left == Ok(*link))
}

#[hook]
pub fn use_kept(score: Option<Score>) {
    use_leaving(Callback::from(move |()| {
        storage::write_for_tab(KEY, &serde_json::to_string(&score).unwrap_or_default())
    }));
}
