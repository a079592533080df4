use std::{
    collections::{HashMap, HashSet},
    rc::Rc,
};

use serde::{Deserialize, Serialize};

use crate::{
    Origin,
    attempt::{self, Attempt},
    format::Saved,
};

/// Puzzles that have been opened, one for each origin, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct AttemptList(Vec<Rc<Attempt>>);

impl AttemptList {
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
        self.0.push(attempt);
    }

    pub(crate) fn catch_up(&mut self, attempt: &Attempt) {
        attempt::catch_up(&mut self.0, attempt);
    }

    pub(crate) fn advance(&mut self, attempt: &Rc<Attempt>) {
        attempt::advance(&mut self.0, attempt);
    }

    pub(crate) fn holds(&self, attempt: &Attempt) -> bool {
        self.get(attempt.origin).is_some_and(|held| held.is_same_puzzle(attempt))
    }

    /// Of two attempts at one origin, that of the earlier list.
    pub(crate) fn joined(lists: [Rc<Self>; 3]) -> Self {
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

    /// Takes from another device's list what this one lacks or is behind on. Returns its puzzles in
    /// progress whose places are taken.
    pub(crate) fn absorb(&mut self, other: &Self) -> Vec<Rc<Attempt>> {
        let mut places: HashMap<_, _> = self.0.iter().map(|ours| ours.origin).zip(0..).collect();
        let (known, mut displaced) = (self.0.len(), vec![]);
        for theirs in other.0.iter().filter(|theirs| theirs.is_begun()) {
            let place = *places.entry(theirs.origin).or_insert(self.0.len());
            match self.0.get_mut(place) {
                None => self.0.push(theirs.clone()),
                Some(ours) if !ours.is_begun() || ours.is_behind(theirs) => *ours = theirs.clone(),
                Some(_) => displaced.extend(theirs.is_unfinished().then(|| theirs.clone())),
            }
        }
        self.0.rotate_left(known);
        displaced
    }
}

/// When two tabs save at once, each writes an old copy of the other's puzzle beside its own.
impl Saved for AttemptList {
    fn take_in(&mut self, ours: &Self) -> bool {
        let their_own = self.0.last().map(|attempt| attempt.origin);
        let is_lost = |ours: &&Rc<Attempt>| match self.get(ours.origin) {
            None => ours.is_in_progress() || ours.origin.date().is_none(),
            Some(theirs) => theirs.is_behind(ours) && Some(ours.origin) != their_own,
        };
        let lost: Vec<_> = ours.0.iter().filter(is_lost).cloned().collect();
        lost.iter().for_each(|attempt| self.put(attempt.clone()));
        !lost.is_empty()
    }
}
