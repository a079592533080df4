//! Everything as one file.

mod merge;

use std::rc::Rc;

use queens_engine::game::Collection;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::{
    aside::{Pencils, Unfinished},
    attempt_list::AttemptList,
    format::{self, Saved, Unreadable},
    free_play::FreePlay,
    records::Records,
    settings::{Preferences, PuzzleSettings, Settings},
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
    /// A file may lack these two, and a release that does not know them passes over them.
    puzzle_settings: Option<&'a RawValue>,
    earlier_boards: Option<&'a RawValue>,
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
            ("puzzles", format::encode(&self.puzzles)),
            ("unfinished", format::encode(&self.unfinished)),
            ("pencils", format::encode(&self.pencils)),
            ("records", format::encode(&self.records)),
            ("collection", format::encode(&self.collection)),
        ];
        let later = [
            unless_default("puzzle-settings", &self.puzzle_settings),
            unless_default("earlier-boards", &*self.play.earlier),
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
        let backup = Self {
            settings: open(parts.settings)?,
            preferences: open(parts.preferences)?,
            puzzle_settings: parts.puzzle_settings.map(open).transpose()?.unwrap_or_default(),
            play: FreePlay {
                game: Rc::new(open(parts.play)?),
                offers: Rc::new(open(parts.set_aside)?),
                earlier: Rc::new(parts.earlier_boards.map(open).transpose()?.unwrap_or_default()),
            },
            puzzles: open(parts.puzzles)?,
            unfinished: open(parts.unfinished)?,
            pencils: open(parts.pencils)?,
            records: open(parts.records)?,
            collection: open(parts.collection)?,
        };
        let Self { play, puzzles, unfinished, pencils, .. } = &backup;
        let lengths = [
            play.offered().count(),
            play.earlier.latest_first().len(),
            puzzles.0.len(),
            unfinished.0.len(),
            pencils.0.len(),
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
