//! Everything as one file.

mod merge;

use std::rc::Rc;

use queens_engine::game::Collection;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::{
    aside::{Pencils, Unfinished},
    attempt_list::AttemptList,
    captions::Captions,
    drafts::Drafts,
    format::{self, Saved, Unreadable},
    free_play::FreePlay,
    notes::NotesList,
    records::Records,
    settings::{Preferences, PuzzleSettings, Settings},
    solves::{HelpCounts, Solves},
};

pub use merge::Merged;

const GAME: &str = "eight-queens";
const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Backup {
    pub settings: Settings,
    pub preferences: Preferences,
    pub puzzle_settings: PuzzleSettings,
    pub play: FreePlay,
    /// The puzzles of all lists.
    pub puzzles: AttemptList,
    pub unfinished: Unfinished,
    pub pencils: Pencils,
    pub records: Records,
    pub collection: Collection,
    pub notes: NotesList,
    pub solves: Solves,
    pub help_counts: HelpCounts,
    pub captions: Captions,
    pub drafts: Drafts,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    TooLarge,
    TooMany,
    /// It is sound, but storage is full or blocked.
    CannotSave,
    Foreign,
    Unreadable(Unreadable),
}

/// The saves stay unread until the file's version is known.
#[derive(Deserialize)]
struct File<'a> {
    game: String,
    version: u64,
    #[serde(borrow)]
    saves: Option<&'a RawValue>,
}

const DAMAGED: Refusal = Refusal::Unreadable(Unreadable::Damaged);

/// Each part is the text of a save.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Parts<'a> {
    #[serde(borrow)]
    settings: &'a RawValue,
    preferences: &'a RawValue,
    /// A file may lack those that are optional, and a release that does not know them passes over them.
    puzzle_settings: Option<&'a RawValue>,
    earlier_boards: Option<&'a RawValue>,
    shared_puzzles: Option<&'a RawValue>,
    shared_records: Option<&'a RawValue>,
    notes: Option<&'a RawValue>,
    solves: Option<&'a RawValue>,
    help_counts: Option<&'a RawValue>,
    captions: Option<&'a RawValue>,
    drafts: Option<&'a RawValue>,
    play: &'a RawValue,
    set_aside: &'a RawValue,
    puzzles: &'a RawValue,
    unfinished: &'a RawValue,
    pencils: &'a RawValue,
    records: &'a RawValue,
    collection: &'a RawValue,
}

fn open<T: Saved>(part: &RawValue) -> Result<T, Refusal> {
    format::decode(part.get()).map_err(Refusal::Unreadable)
}

fn open_if_there<T: Saved>(part: Option<&RawValue>) -> Result<T, Refusal> {
    part.map_or_else(|| Ok(T::default()), open)
}

fn unless_default<T: Saved>(name: &'static str, part: &T) -> Option<(&'static str, String)> {
    (*part != T::default()).then(|| (name, format::encode(part)))
}

impl Backup {
    pub const MOST_BYTES: u64 = 10_000_000;
    /// Merging compares each game of a list with all the others.
    pub const MOST_GAMES: usize = 5000;

    pub fn write(&self) -> String {
        let parts = [
            ("settings", format::encode(&self.settings)),
            ("preferences", format::encode(&self.preferences)),
            ("play", format::encode(&*self.play.game)),
            ("set-aside", format::encode(&*self.play.offers)),
            ("puzzles", format::encode(&self.puzzles.only(|it| !it.origin.is_shared()))),
            ("unfinished", format::encode(&self.unfinished)),
            ("pencils", format::encode(&self.pencils)),
            ("records", format::encode(&self.records.only(|it| !it.origin.is_shared()))),
            ("collection", format::encode(&self.collection)),
        ];
        let later = [
            unless_default("puzzle-settings", &self.puzzle_settings),
            unless_default("earlier-boards", &*self.play.earlier),
            unless_default("shared-puzzles", &self.puzzles.only(|it| it.origin.is_shared())),
            unless_default("shared-records", &self.records.only(|it| it.origin.is_shared())),
            unless_default("notes", &self.notes),
            unless_default("solves", &self.solves),
            unless_default("help-counts", &self.help_counts),
            unless_default("captions", &self.captions),
            unless_default("drafts", &self.drafts),
        ];
        let parts = parts.into_iter().chain(later.into_iter().flatten());
        let parts: Vec<_> = parts.map(|(name, save)| format!("\"{name}\":{save}")).collect();
        format!(
            "{{\"game\":\"{GAME}\",\"version\":{VERSION},\"saves\":{{\n{}\n}}}}\n",
            parts.join(",\n")
        )
    }

    pub fn read(text: &str) -> Result<Self, Refusal> {
        let file = match serde_json::from_str::<File>(text) {
            Ok(file) if file.game != GAME => Err(Refusal::Foreign),
            Ok(file) if file.version > VERSION => Err(Refusal::Unreadable(Unreadable::Newer)),
            Ok(file) => Ok(file),
            Err(_) if text.contains(&format!("\"{GAME}\"")) => Err(DAMAGED),
            Err(_) => Err(Refusal::Foreign),
        }?;
        let parts: Parts =
            serde_json::from_str(file.saves.ok_or(DAMAGED)?.get()).map_err(|_| DAMAGED)?;
        let mut backup = Self {
            settings: open(parts.settings)?,
            preferences: open(parts.preferences)?,
            puzzle_settings: open_if_there(parts.puzzle_settings)?,
            play: FreePlay {
                game: Rc::new(open(parts.play)?),
                offers: Rc::new(open(parts.set_aside)?),
                earlier: Rc::new(open_if_there(parts.earlier_boards)?),
            },
            puzzles: open(parts.puzzles)?,
            unfinished: open(parts.unfinished)?,
            pencils: open(parts.pencils)?,
            records: open(parts.records)?,
            collection: open(parts.collection)?,
            notes: open_if_there(parts.notes)?,
            solves: open_if_there(parts.solves)?,
            help_counts: open_if_there(parts.help_counts)?,
            captions: open_if_there(parts.captions)?,
            drafts: open_if_there(parts.drafts)?,
        };
        backup.puzzles.0.extend(open_if_there::<AttemptList>(parts.shared_puzzles)?.0);
        backup.records.take_in(&open_if_there(parts.shared_records)?);

        let Self { play, puzzles, unfinished, pencils, notes, captions, drafts, .. } = &backup;
        let lengths = [
            play.offered().count(),
            play.earlier.latest_first().len(),
            puzzles.0.len(),
            unfinished.0.len(),
            pencils.0.len(),
            notes.0.len(),
            captions.0.len(),
            drafts.0.len(),
        ];
        if lengths.iter().any(|&length| length > Self::MOST_GAMES) {
            Err(Refusal::TooMany)
        } else {
            Ok(backup)
        }
    }
}

#[cfg(test)]
mod tests;
