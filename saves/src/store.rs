//! The keys, and which of them holds what.
//!
//! A tab that still runs the first release rewrites its six keys whole. So those keep their first
//! format, and whatever that release cannot hold has a key of its own.

use std::{cell::RefCell, rc::Rc};

use queens_engine::game::{Collection, Game};

use crate::{
    Origin,
    aside::{Pencils, Regional, SetAside, Unfinished},
    attempt::Attempt,
    attempt_list::AttemptList,
    backup::Backup,
    format::Saved,
    records::{Records, Win},
    settings::{Preferences, PuzzleSettings, Settings},
    slot::{AnySlot, Slot},
    writer::{Backlog, Storage, Trouble, Writer},
};

pub struct Store {
    writer: Rc<Writer>,
    pub settings: Slot<Settings>,
    play: Slot<Game>,
    puzzles: Slot<AttemptList>,
    dailies: Slot<AttemptList>,
    records: Slot<Records>,
    pub collection: Slot<Collection>,

    pub preferences: Slot<Preferences>,
    more_play: Slot<Option<Regional>>,
    more_puzzles: Slot<AttemptList>,
    more_records: Slot<Records>,
    set_aside: Slot<SetAside>,
    pub unfinished: Slot<Unfinished>,
    pub pencils: Slot<Pencils>,
    pub puzzle_settings: Slot<PuzzleSettings>,

    /// The two slots of records as they were last merged, and the result.
    merged: RefCell<([Rc<Records>; 2], Rc<Records>)>,
}

/// Whether the first release knows such a puzzle, and would count it as this one does.
const fn fits_first_release(origin: Origin, late: bool) -> bool {
    matches!(origin, Origin::Graded(_) | Origin::Classic(_) | Origin::Daily(_)) && !late
}

impl Store {
    /// It carries on from the `backlog` of an earlier store, and calls `on_change` after each change.
    pub fn open(storage: Box<dyn Storage>, backlog: Backlog, on_change: fn()) -> Self {
        let writer =
            &Rc::new(Writer { storage, backlog: backlog.into(), revision: 0.into(), on_change });
        Self {
            writer: writer.clone(),
            settings: Slot::open("eight-queens/settings", writer),
            play: Slot::open("eight-queens/play", writer),
            puzzles: Slot::open("eight-queens/puzzles", writer),
            dailies: Slot::open("eight-queens/dailies", writer),
            records: Slot::open("eight-queens/records", writer),
            collection: Slot::open("eight-queens/collection", writer),
            preferences: Slot::open("eight-queens/preferences", writer),
            more_play: Slot::open("eight-queens/more-play", writer),
            more_puzzles: Slot::open("eight-queens/more-puzzles", writer),
            more_records: Slot::open("eight-queens/more-records", writer),
            set_aside: Slot::open("eight-queens/set-aside", writer),
            unfinished: Slot::open("eight-queens/unfinished", writer),
            pencils: Slot::open("eight-queens/pencils", writer),
            puzzle_settings: Slot::open("eight-queens/puzzle-settings", writer),
            merged: RefCell::default(),
        }
    }

    fn slots(&self) -> [&dyn AnySlot; 14] {
        [
            &self.settings,
            &self.play,
            &self.puzzles,
            &self.dailies,
            &self.records,
            &self.collection,
            &self.preferences,
            &self.more_play,
            &self.more_puzzles,
            &self.more_records,
            &self.set_aside,
            &self.unfinished,
            &self.pencils,
            &self.puzzle_settings,
        ]
    }

    /// Takes up what another tab has written under `key`.
    pub fn adopt(&self, key: &str, text: &str) {
        self.slots().iter().filter(|slot| slot.key() == key).for_each(|slot| slot.adopt(text));
    }

    /// Takes up whatever other tabs may have written.
    pub fn adopt_all(&self) {
        self.slots().iter().for_each(|slot| slot.refresh());
    }

    /// Tries again to write what storage has refused.
    pub fn retry(&self) {
        self.writer.flush();
        self.writer.announce_change();
    }

    pub fn backlog(&self) -> Backlog {
        self.writer.backlog.borrow().clone()
    }

    /// It differs after each change.
    pub fn revision(&self) -> u32 {
        self.writer.revision.get()
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.writer.backlog.borrow().trouble
    }

    pub fn dismiss_trouble(&self) {
        self.writer.backlog.borrow_mut().trouble = None;
        self.writer.announce_change();
    }
}

/// The games, the puzzles and the results.
impl Store {
    /// The game in Play, and those that it has set aside.
    pub fn free_play(&self) -> (Rc<Game>, Rc<SetAside>) {
        let (plain, mut aside) = (self.play.get(), self.set_aside.get());
        match &*self.more_play.get() {
            Some(Regional { game, over }) if *over == plain => return (game.clone(), aside),
            Some(Regional { game, .. }) => Rc::make_mut(&mut aside).push(game.clone()),
            None => {}
        }
        (plain, aside)
    }

    pub fn save_free_play(&self, game: Rc<Game>, aside: Rc<SetAside>) {
        self.set_aside.set(aside);
        if game.has_regions() {
            self.more_play.set(Some(Regional { game, over: self.play.get() }).into());
        } else {
            self.play.set(game);
            self.more_play.set(None.into());
        }
    }

    /// The solver is about to start from the board in Play, which is help while that is unsolved.
    pub fn note_help_in_play(&self) {
        let (mut game, aside) = self.free_play();
        if !(game.position().is_solved() || game.had_help()) {
            Rc::make_mut(&mut game).note_help();
            self.save_free_play(game, aside);
        }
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

    /// The puzzle last opened, if it is unfinished.
    pub fn puzzle_in_progress(&self) -> Option<Origin> {
        let opened = self.preferences.get().opened.or_else(|| self.last_puzzle());
        opened.filter(|&origin| self.attempt(origin).is_some_and(|attempt| attempt.is_unfinished()))
    }

    /// Puts `attempt` at its origin. An unfinished one that it displaces is kept.
    pub fn save_attempt(&self, attempt: Rc<Attempt>) {
        let displaced = self
            .attempt(attempt.origin)
            .filter(|old| !old.is_same_puzzle(&attempt) && old.is_unfinished());
        if displaced.is_some() || self.unfinished.get().holds(&attempt) {
            self.unfinished.update(|unfinished| unfinished.exchange(&attempt, displaced));
        }
        self.list(&attempt).update(|list| list.put(attempt));
    }

    /// Forgets the moves of an unfinished puzzle.
    pub fn dismiss(&self, attempt: &Attempt) {
        self.pencils.update(|pencils| pencils.set(&attempt.puzzle(), None));
        if self.unfinished.get().holds(attempt) {
            self.unfinished.update(|unfinished| unfinished.exchange(attempt, None));
        } else {
            // Another tab believes a step back only of the latest, so that takes a write of its own.
            let list = self.list(attempt);
            let latest = list.get().latest_first().next().cloned();
            self.save_attempt(Attempt { game: Game::new(attempt.puzzle()), ..*attempt }.into());
            if let Some(latest) = latest.filter(|latest| latest.origin != attempt.origin) {
                list.update(|list| list.put(latest));
            }
        }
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

    pub fn records(&self) -> Rc<Records> {
        let (parts, all) = &mut *self.merged.borrow_mut();
        let now = [self.records.get(), self.more_records.get()];
        if !parts.iter().zip(&now).all(|(then, now)| Rc::ptr_eq(then, now)) {
            *all = now[0].clone();
            Rc::make_mut(all).take_in(&now[1]);
            *parts = now;
        }
        all.clone()
    }

    /// A puzzle's first result stands, since by a replay its solution is known. Only a late one can be
    /// bettered, by an attempt that was begun on its day.
    pub fn record(&self, win: Win) {
        if self.records().standing(&win).is_none_or(|standing| standing.late && !win.late) {
            self.keep(&[win]);
        }
    }

    fn keep(&self, wins: &[Win]) {
        for (slot, released) in [(&self.records, true), (&self.more_records, false)] {
            let share =
                wins.iter().filter(|win| fits_first_release(win.origin, win.late) == released);
            slot.update(|records| records.take_in(&share.copied().collect()));
        }
    }

    pub fn backup(&self) -> Backup {
        let (play, set_aside) = self.free_play();
        Backup {
            settings: *self.settings.get(),
            preferences: *self.preferences.get(),
            puzzle_settings: *self.puzzle_settings.get(),
            play: (*play).clone(),
            set_aside: (*set_aside).clone(),
            puzzles: self.all_puzzles(),
            unfinished: (*self.unfinished.get()).clone(),
            pencils: (*self.pencils.get()).clone(),
            records: (*self.records()).clone(),
            collection: (*self.collection.get()).clone(),
        }
    }

    /// Merges a backup into what is saved here.
    pub fn import(&self, backup: &Backup) {
        let mut all = self.backup();
        all.merge(backup);
        self.keep(all.records.wins());
        self.collection.set(all.collection.into());
        self.unfinished.set(all.unfinished.into());
        for list in self.lists() {
            list.set(all.puzzles.only(|attempt| std::ptr::eq(self.list(attempt), list)).into());
        }
        self.pencils.set(all.pencils.into());
        self.save_free_play(all.play.into(), all.set_aside.into());
        self.settings.set(all.settings.into());
        self.preferences.set(all.preferences.into());
        self.puzzle_settings.set(all.puzzle_settings.into());
    }

    /// A daily that was begun late comes before the copy of it that has no moves.
    fn lists(&self) -> [&Slot<AttemptList>; 3] {
        [&self.more_puzzles, &self.dailies, &self.puzzles]
    }

    fn all_puzzles(&self) -> AttemptList {
        AttemptList::joined(self.lists().map(Slot::get))
    }

    fn list(&self, attempt: &Attempt) -> &Slot<AttemptList> {
        match attempt.origin {
            origin if !fits_first_release(origin, attempt.late && attempt.is_begun()) => {
                &self.more_puzzles
            }
            origin if self.more_puzzles.get().get(origin).is_some() => &self.more_puzzles,
            Origin::Daily(_) => &self.dailies,
            _ => &self.puzzles,
        }
    }
}
