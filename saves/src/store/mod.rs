//! The keys, and which of them holds what.
//!
//! A tab that still runs the first release rewrites its six keys whole. So those keep their first
//! format, and whatever that release cannot hold has a key of its own.

mod games;
mod results;
#[cfg(test)]
mod tests;
mod transfer;

use std::{cell::RefCell, rc::Rc};

use queens_engine::game::{Collection, Game};

use crate::{
    aside::{Pencils, Unfinished},
    attempt_list::AttemptList,
    captions::Captions,
    drafts::Drafts,
    free_play::{EarlierBoards, Offers, Regional},
    notes::NotesList,
    records::Records,
    settings::{Preferences, PuzzleSettings, Settings, Theme},
    slot::{AnySlot, Slot},
    solves::{HelpCounts, Solves},
    writer::{Backlog, Storage, Trouble, Writer},
};

/// The keys between which a game can move.
const GROUPS: [&[&str]; 2] = [
    &[
        "eight-queens/play",
        "eight-queens/more-play",
        "eight-queens/set-aside",
        "eight-queens/earlier-boards",
    ],
    &[
        "eight-queens/puzzles",
        "eight-queens/dailies",
        "eight-queens/more-puzzles",
        "eight-queens/unfinished",
        "eight-queens/pencils",
        "eight-queens/shared-puzzles",
    ],
];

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
    set_aside: Slot<Offers>,
    pub unfinished: Slot<Unfinished>,
    pub pencils: Slot<Pencils>,

    pub puzzle_settings: Slot<PuzzleSettings>,
    earlier_boards: Slot<EarlierBoards>,
    pub theme: Slot<Theme>,
    shared_puzzles: Slot<AttemptList>,
    shared_records: Slot<Records>,
    pub notes: Slot<NotesList>,
    pub solves: Slot<Solves>,
    pub help_counts: Slot<HelpCounts>,
    pub captions: Slot<Captions>,
    pub drafts: Slot<Drafts>,

    /// The slots of records as they were last merged, and the result.
    merged: RefCell<([Rc<Records>; 3], Rc<Records>)>,
}

impl Store {
    /// It carries on from the `backlog` of an earlier store, and calls `on_change` after each change.
    pub fn open(storage: Box<dyn Storage>, backlog: Backlog, on_change: fn()) -> Self {
        let writer = &Rc::new(Writer {
            storage,
            backlog: backlog.into(),
            revision: 0.into(),
            on_change,
            groups: &GROUPS,
            is_held: false.into(),
        });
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
            earlier_boards: Slot::open("eight-queens/earlier-boards", writer),
            theme: Slot::open("eight-queens/theme", writer),
            shared_puzzles: Slot::open("eight-queens/shared-puzzles", writer),
            shared_records: Slot::open("eight-queens/shared-records", writer),
            notes: Slot::open("eight-queens/notes", writer),
            solves: Slot::open("eight-queens/solves", writer),
            help_counts: Slot::open("eight-queens/help-counts", writer),
            captions: Slot::open("eight-queens/captions", writer),
            drafts: Slot::open("eight-queens/drafts", writer),
            merged: RefCell::default(),
        }
    }

    fn slots(&self) -> [&dyn AnySlot; 23] {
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
            &self.earlier_boards,
            &self.theme,
            &self.shared_puzzles,
            &self.shared_records,
            &self.notes,
            &self.solves,
            &self.help_counts,
            &self.captions,
            &self.drafts,
        ]
    }

    /// Takes up what another tab has written under `key`. If our own write there was waiting, the rest of
    /// its group gives way too, or half of a move between keys would be stored.
    pub fn adopt(&self, key: &str, text: &str) {
        let (writer, was_behind) = (&self.writer, self.writer.is_behind(key));
        writer.together(|| {
            for slot in self.slots() {
                if slot.key() == key {
                    slot.adopt(text);
                } else if was_behind
                    && writer.are_grouped(key, slot.key())
                    && writer.is_behind(slot.key())
                {
                    writer.storage.read(slot.key()).inspect(|stored| slot.adopt(stored));
                }
            }
        });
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
