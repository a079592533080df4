//! The games and the puzzles, which are each spread over several keys.

use std::rc::Rc;

use queens_engine::{board::Position, game::Game};

use super::Store;
use crate::{
    Notes, Origin,
    attempt::Attempt,
    attempt_list::AttemptList,
    backup::Backup,
    free_play::{FreePlay, Regional},
    slot::Slot,
};

/// Whether the first release knows such a puzzle, and would count it as this one does.
pub(super) const fn fits_first_release(origin: Origin, late: bool) -> bool {
    matches!(origin, Origin::Graded(_) | Origin::Classic(_) | Origin::Daily(_)) && !late
}

impl Store {
    pub fn free_play(&self) -> FreePlay {
        let mut play = FreePlay {
            game: self.play.get(),
            offers: self.set_aside.get(),
            earlier: self.earlier_boards.get(),
        };
        match &*self.more_play.get() {
            Some(Regional { game, over }) if *over == play.game => play.game = game.clone(),
            Some(Regional { game, .. }) => play.offer(game.clone()),
            None => {}
        }
        play
    }

    pub fn save_free_play(&self, FreePlay { game, offers, earlier }: FreePlay) {
        self.writer.together(|| {
            self.set_aside.set(offers);
            self.earlier_boards.set(earlier);
            if game.has_regions() {
                self.more_play.set(Some(Regional { game, over: self.play.get() }).into());
            } else {
                self.play.set(game);
                self.more_play.set(None.into());
            }
        });
    }

    /// The solver is about to start from the board in Play, which is help while that is unsolved.
    pub fn note_help_in_play(&self) {
        let mut play = self.free_play();
        if !(play.game.position().is_solved() || play.game.had_help()) {
            Rc::make_mut(&mut play.game).note_help();
            self.save_free_play(play);
        }
    }

    /// The solution of this board is on show elsewhere, which is help wherever it is still to be won.
    pub fn note_solution_seen(&self, puzzle: &Position) {
        let is_helped = |it: &&mut Rc<Attempt>| it.puzzle() == *puzzle && !it.won;
        let note = |attempts: &mut Vec<Rc<Attempt>>| {
            attempts.iter_mut().filter(is_helped).for_each(|it| Rc::make_mut(it).assisted = true);
        };
        self.lists().into_iter().for_each(|list| list.update(|list| note(&mut list.0)));
        self.unfinished.update(|replaced| note(&mut replaced.0));
    }

    pub fn attempt(&self, origin: Origin) -> Option<Rc<Attempt>> {
        self.lists().into_iter().find_map(|list| list.get().get(origin).cloned())
    }

    /// The attempt at each origin. Within each list, the latest comes first.
    pub fn attempts(&self) -> Vec<Rc<Attempt>> {
        self.all_puzzles().latest_first().cloned().collect()
    }

    /// The puzzle last opened, dailies aside. For its own kinds the first release may know better.
    pub fn last_puzzle(&self) -> Option<Origin> {
        let newer =
            self.preferences.get().chosen.filter(|&origin| !fits_first_release(origin, false));
        newer.or_else(|| Some(self.puzzles.get().latest_first().next()?.origin))
    }

    /// The puzzle last opened, if it is unfinished. The preferences cannot name a shared one, so after that
    /// they name none.
    pub fn puzzle_in_progress(&self) -> Option<Origin> {
        let shared = || Some(self.shared_puzzles.get().latest_first().next()?.origin);
        let opened = self.preferences.get().opened.or_else(shared).or_else(|| self.last_puzzle());
        opened.filter(|&origin| self.attempt(origin).is_some_and(|attempt| attempt.is_unfinished()))
    }

    pub fn note_opened(&self, origin: Origin) {
        let named = Some(origin).filter(|origin| !origin.is_shared());
        self.preferences.update(|preferences| {
            preferences.opened = named;
            preferences.chosen =
                named.filter(|origin| origin.date().is_none()).or(preferences.chosen);
        });
    }

    /// The attempt that a link to this board leads to: any that is not yet won, else one from such a link.
    pub fn attempt_on(&self, puzzle: &Position) -> Option<Rc<Attempt>> {
        let (all, replaced) = (self.all_puzzles(), self.unfinished.get());
        let mut copies =
            all.latest_first().chain(replaced.latest_first()).filter(|it| it.puzzle() == *puzzle);
        copies.find(|attempt| !attempt.won || attempt.origin.is_shared()).cloned()
    }

    /// Puts `attempt` at its origin. An unfinished one that it displaces is kept.
    pub fn save_attempt(&self, attempt: Rc<Attempt>) {
        let displaced = self.attempt(attempt.origin).filter(|old| {
            !old.is_same_puzzle(&attempt) && old.is_unfinished() && !old.origin.is_shared()
        });
        self.writer.together(|| {
            if (displaced.is_some() || self.unfinished.get().holds(&attempt))
                && let Some(oldest) =
                    self.unfinished.update(|kept| kept.exchange(&attempt, displaced))
            {
                self.pencils.update(|pencils| pencils.set(&oldest.puzzle(), None));
            }
            self.list(&attempt).update(|list| list.put(attempt));
        });
    }

    /// The same, with its notes, and the game as it was before the pencil if that is in hand.
    pub fn save_puzzle(&self, attempt: Rc<Attempt>, pencil: Option<Rc<Game>>, notes: Rc<Notes>) {
        let puzzle = attempt.puzzle();
        self.writer.together(|| {
            if self.pencils.get().get(&puzzle) != pencil.as_ref() {
                self.pencils.update(|pencils| pencils.set(&puzzle, pencil));
            }
            self.save_attempt(attempt.clone());
        });
        // After the game, which matters more if storage is nearly full.
        self.notes.update(|all| all.set(&attempt, notes));
    }

    /// Puts a puzzle that a new one replaced back at its origin, if it is still kept.
    pub fn resume(&self, origin: Origin, id: u32) {
        let kept = self.unfinished.get();
        let attempt = kept.latest_first().find(|kept| kept.origin == origin && kept.id() == id);
        attempt.into_iter().for_each(|attempt| self.save_attempt(attempt.clone()));
    }

    /// Forgets the moves of an unfinished puzzle. [`Self::merge`] takes what it returns, to undo that.
    pub fn dismiss(&self, attempt: &Rc<Attempt>) -> Backup {
        let (mut undo, puzzle) = (Backup::default(), attempt.puzzle());
        undo.pencils.set(&puzzle, self.pencils.get().get(&puzzle).cloned());
        self.pencils.update(|pencils| pencils.set(&puzzle, None));
        if self.unfinished.get().holds(attempt) {
            undo.unfinished.0.push(attempt.clone());
            self.unfinished.update(|unfinished| unfinished.exchange(attempt, None));
        } else {
            undo.puzzles.0.push(attempt.clone());
            // Another tab believes a step back only of the latest, so that takes a write of its own.
            let list = self.list(attempt);
            let latest = list.get().latest_first().next().cloned();
            self.save_attempt(Attempt { game: Game::new(puzzle), ..**attempt }.into());
            if let Some(latest) = latest.filter(|latest| latest.origin != attempt.origin) {
                list.update(|list| list.put(latest));
            }
        }
        undo
    }

    /// Saves an attempt's time alone, wherever its puzzle now is: the moves there may be newer.
    pub fn save_time(&self, attempt: &Attempt) {
        let list = self.list(attempt);
        if list.get().get(attempt.origin).is_some_and(|saved| saved.lags(attempt)) {
            list.update(|list| list.catch_up(attempt));
        } else if self.unfinished.get().holds(attempt) {
            self.unfinished.update(|unfinished| unfinished.catch_up(attempt));
        }
    }

    /// A daily that was begun late comes before the copy of it that has no moves.
    pub(super) fn lists(&self) -> [&Slot<AttemptList>; 4] {
        [&self.more_puzzles, &self.dailies, &self.puzzles, &self.shared_puzzles]
    }

    pub(super) fn all_puzzles(&self) -> AttemptList {
        AttemptList::joined(self.lists().map(Slot::get))
    }

    pub(super) fn list(&self, attempt: &Attempt) -> &Slot<AttemptList> {
        match attempt.origin {
            Origin::Shared(_) => &self.shared_puzzles,
            origin if !fits_first_release(origin, attempt.late && attempt.is_begun()) => {
                &self.more_puzzles
            }
            origin if self.more_puzzles.get().get(origin).is_some() => &self.more_puzzles,
            Origin::Daily(_) => &self.dailies,
            _ => &self.puzzles,
        }
    }
}
