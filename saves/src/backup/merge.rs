//! Two devices' saves taken together. Nothing of either is dropped, even where a list is full.

use std::rc::Rc;

use super::Backup;
use crate::{
    attempt::Attempt,
    format::Saved,
    records::Win,
    settings::{FirstTap, Settings},
};

/// What a merge has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Merged {
    pub results: usize,
    /// Puzzles in progress that are new here, or further on than they were.
    pub puzzles: usize,
    /// Puzzles that were played differently on the two devices.
    pub disputed: usize,
    /// Whether Play has another game than before, or one more on offer.
    pub has_game: bool,
    /// New entries of Earlier boards.
    pub boards: usize,
    /// New drafts of the editor.
    pub drafts: usize,
}

impl Backup {
    pub fn merge(&mut self, other: &Self) -> Merged {
        let (play, results) = (self.play.clone(), self.records.wins().len());
        self.merge_settings(other);
        self.records.take_in(&other.records);
        self.collection.take_in(&other.collection);
        self.solves.take_in(&other.solves);
        self.help_counts.take_in(&other.help_counts);
        self.captions.merge(&other.captions);
        self.play.merge(&other.play);

        let (known, mut merged) = (self.puzzles.0.len(), Merged::default());
        for (attempts, may_lead) in [(&other.puzzles.0, true), (&other.unfinished.0, false)] {
            for theirs in attempts.iter().filter(|theirs| theirs.is_begun() || theirs.assisted) {
                if self.merge_attempt(theirs, may_lead, &mut merged) {
                    let puzzle = theirs.puzzle();
                    self.pencils.set(&puzzle, other.pencils.get(&puzzle).cloned());
                    merged.puzzles += usize::from(
                        theirs.is_unfinished() && self.records.standing(&Win::of(theirs)).is_none(),
                    );
                }
            }
        }
        // What was last played here stays the latest.
        self.puzzles.0.rotate_left(known);
        self.unfinished.0.retain(|attempt| !attempt.won);
        self.notes.merge(&other.notes, self.puzzles.0.iter().chain(&self.unfinished.0));
        self.backdate_wins();
        Merged {
            results: self.records.wins().len() - results,
            drafts: self.drafts.merge(&other.drafts),
            has_game: (&self.play.game, &self.play.offers) != (&play.game, &play.offers),
            boards: self.play.earlier.latest_first().len() - play.earlier.latest_first().len(),
            ..merged
        }
    }

    /// A daily that was won late on one device counts for its day if the other began it in time.
    fn backdate_wins(&mut self) {
        let in_time = self.puzzles.0.iter().filter(|attempt| attempt.is_begun() && !attempt.late);
        let backdated = in_time.filter_map(|attempt| {
            let win = self.records.of(attempt.origin).filter(|win| win.late)?;
            Some(Win { late: false, assisted: win.assisted || attempt.assisted, ..*win })
        });
        self.records.take_in(&backdated.collect());
    }

    fn merge_settings(&mut self, other: &Self) {
        if self.settings == Settings::default() {
            self.settings = other.settings;
        }
        self.preferences.letter_keys &= other.preferences.letter_keys;
        let (ours, theirs) = (&mut self.puzzle_settings, other.puzzle_settings);
        if ours.first_tap == FirstTap::default() {
            ours.first_tap = theirs.first_tap;
        }
        ours.letters |= theirs.letters;
    }

    /// Returns whether `theirs` now stands. If it `may_lead`, it takes its origin's place where that is free.
    fn merge_attempt(&mut self, theirs: &Rc<Attempt>, may_lead: bool, merged: &mut Merged) -> bool {
        let mut all = self.puzzles.0.iter_mut().chain(&mut self.unfinished.0);
        let Some(ours) = all.find(|ours| ours.is_same_puzzle(theirs)) else {
            match self.puzzles.0.iter_mut().find(|ours| ours.origin == theirs.origin) {
                None if may_lead => self.puzzles.0.push(theirs.clone()),
                Some(ours) if may_lead && !ours.is_begun() => *ours = theirs.clone(),
                _ if theirs.is_unfinished() && !theirs.origin.is_shared() => {
                    self.unfinished.0.push(theirs.clone())
                }
                _ => return false,
            }
            return true;
        };
        let stands = is_further(theirs, ours);
        let (further, other) = if stands { (theirs, &*ours) } else { (&*ours, theirs) };
        if !further.game.follows(&other.game) && !other.won {
            let earlier = Rc::make_mut(&mut self.play.earlier);
            let before = earlier.latest_first().len();
            earlier.add(&other.game);
            merged.disputed += earlier.latest_first().len() - before;
        }
        *ours = join(further, other).into();
        stands
    }
}

/// Of two copies of a puzzle: the one that is won, else the one that goes on from the other, else the one
/// with more queens, and then with more crosses.
fn is_further(one: &Attempt, other: &Attempt) -> bool {
    let progress = |one: &Attempt, other: &Attempt| {
        (
            one.won,
            other.is_behind(one),
            one.game.position().queens().len(),
            one.game.crosses().len(),
        )
    };
    progress(one, other) > progress(other, one)
}

/// The `further` copy with the earlier start and any help. A result changes only if it gains that start.
fn join(further: &Attempt, other: &Attempt) -> Attempt {
    let late = further.late && (other.late || !other.is_begun());
    let is_settled = further.won && late == further.late;
    Attempt {
        late,
        assisted: further.assisted || (other.assisted && !is_settled),
        ..further.clone()
    }
}
