use std::{collections::HashSet, rc::Rc};

use serde::{Deserialize, Serialize};

use crate::{
    Origin,
    attempt::{self, Attempt},
    format::Saved,
};

/// Puzzles that have been opened, one for each origin, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct AttemptList(pub(crate) Vec<Rc<Attempt>>);

impl AttemptList {
    /// So many shared puzzles are kept besides those that are unfinished.
    const MOST_IDLE_SHARED: usize = 20;

    pub fn get(&self, origin: Origin) -> Option<&Rc<Attempt>> {
        self.0.iter().find(|attempt| attempt.origin == origin)
    }

    pub fn latest_first(&self) -> impl Iterator<Item = &Rc<Attempt>> {
        self.0.iter().rev()
    }

    /// Stores an attempt as the latest. An old daily goes if the records say all that there is to say
    /// of it, and it is not the one that another tab may still be showing.
    pub(crate) fn put(&mut self, attempt: Rc<Attempt>) {
        self.0.retain(|other| other.origin != attempt.origin);
        let latest = self.0.last().map(|latest| latest.origin);
        let is_old = |other: &Attempt| {
            other
                .origin
                .date()
                .zip(attempt.origin.date())
                .is_some_and(|(theirs, ours)| theirs < ours.previous())
        };
        self.0.retain(|other| {
            !is_old(other)
                || other.is_in_progress()
                || (other.assisted && !other.won)
                || Some(other.origin) == latest
        });
        let is_idle = |other: &Rc<Attempt>| other.origin.is_shared() && !other.is_unfinished();
        if self.0.iter().filter(|other| is_idle(other)).count() >= Self::MOST_IDLE_SHARED
            && let Some(oldest) = self.0.iter().position(is_idle)
        {
            self.0.remove(oldest);
        }
        self.0.push(attempt);
    }

    pub(crate) fn catch_up(&mut self, attempt: &Attempt) {
        attempt::catch_up(&mut self.0, attempt);
    }

    /// Of two attempts at one origin, that of the earlier list.
    pub(crate) fn joined(lists: [Rc<Self>; 4]) -> Self {
        let mut seen = HashSet::new();
        let all = lists.iter().flat_map(|list| list.latest_first());
        let mut joined: Vec<_> =
            all.filter(|attempt| seen.insert(attempt.origin)).cloned().collect();
        joined.reverse();
        Self(joined)
    }

    pub(crate) fn only(&self, keep: impl Fn(&Attempt) -> bool) -> Self {
        Self(self.0.iter().filter(|attempt| keep(attempt)).cloned().collect())
    }
}

/// When two tabs save at once, each writes an old copy of the other's puzzle beside its own.
impl Saved for AttemptList {
    fn take_in(&mut self, ours: &Self) -> bool {
        let their_own = self.0.last().map(|attempt| attempt.origin);
        let is_lost = |ours: &&Rc<Attempt>| match self.get(ours.origin) {
            None if ours.origin.is_shared() => ours.is_unfinished(),
            None => ours.is_in_progress() || ours.origin.date().is_none(),
            Some(theirs) => theirs.is_behind(ours) && Some(ours.origin) != their_own,
        };
        let lost: Vec<_> = ours.0.iter().filter(is_lost).cloned().collect();
        lost.iter().for_each(|attempt| self.put(attempt.clone()));
        !lost.is_empty()
    }
}
