//! Everything as one file, and two such taken together.

use std::rc::Rc;

use queens_engine::game::{Collection, Game};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::{
    aside::{Pencils, SetAside, Unfinished},
    attempt_list::AttemptList,
    format::{self, Saved, Unreadable},
    records::Records,
    settings::{FirstTap, Preferences, PuzzleSettings, Settings},
};

const GAME: &str = "eight-queens";
const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Backup {
    pub settings: Settings,
    pub preferences: Preferences,
    pub puzzle_settings: PuzzleSettings,
    /// The game in Play, with regions or without.
    pub play: Game,
    pub set_aside: SetAside,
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
    /// A file may lack it, and a release that does not know it passes over it.
    puzzle_settings: Option<&'a RawValue>,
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

impl Backup {
    pub const MOST_BYTES: u64 = 10_000_000;

    pub fn write(&self) -> String {
        let parts = [
            ("settings", format::encode(&self.settings)),
            ("preferences", format::encode(&self.preferences)),
            ("play", format::encode(&self.play)),
            ("set-aside", format::encode(&self.set_aside)),
            ("puzzles", format::encode(&self.puzzles)),
            ("unfinished", format::encode(&self.unfinished)),
            ("pencils", format::encode(&self.pencils)),
            ("records", format::encode(&self.records)),
            ("collection", format::encode(&self.collection)),
        ];
        let later = Some(self.puzzle_settings).filter(|it| *it != PuzzleSettings::default());
        let parts =
            parts.into_iter().chain(later.map(|it| ("puzzle-settings", format::encode(&it))));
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
        Ok(Self {
            settings: open(parts.settings)?,
            preferences: open(parts.preferences)?,
            puzzle_settings: parts.puzzle_settings.map(open).transpose()?.unwrap_or_default(),
            play: open(parts.play)?,
            set_aside: open(parts.set_aside)?,
            puzzles: open(parts.puzzles)?,
            unfinished: open(parts.unfinished)?,
            pencils: open(parts.pencils)?,
            records: open(parts.records)?,
            collection: open(parts.collection)?,
        })
    }

    /// Adds what `other` has. Nothing here gives way to it but what the player has not touched.
    pub fn merge(&mut self, other: &Self) {
        if self.settings == Settings::default() {
            self.settings = other.settings;
        }
        self.preferences.letter_keys &= other.preferences.letter_keys;
        let (ours, theirs) = (&mut self.puzzle_settings, other.puzzle_settings);
        if ours.first_tap == FirstTap::default() {
            ours.first_tap = theirs.first_tap;
        }
        ours.letters |= theirs.letters;
        self.records.take_in(&other.records);
        self.collection.take_in(&other.collection);

        let mut played =
            Some(&other.play).filter(|game| game.is_begun() && !self.play.follows(game));
        if let Some(further) =
            played.take_if(|game| !self.play.is_begun() || game.follows(&self.play))
        {
            self.play = further.clone();
        }
        let played = played.cloned().map(Rc::new);
        self.set_aside.absorb(played.iter().chain(other.set_aside.latest_first()));

        // A puzzle that is on both devices stays where it is here.
        let left: Vec<_> = other.unfinished.latest_first().take(Unfinished::MOST).collect();
        left.iter().for_each(|attempt| self.puzzles.advance(attempt));
        for attempt in other.puzzles.latest_first().chain(left.iter().copied()) {
            self.unfinished.advance(attempt);
        }
        let displaced =
            self.puzzles.absorb(&other.puzzles.only(|attempt| !self.unfinished.holds(attempt)));
        self.unfinished
            .absorb(displaced.iter().chain(left).filter(|attempt| !self.puzzles.holds(attempt)));
        self.pencils.absorb(&other.pencils, |base| {
            let game_on = |list: &AttemptList| {
                list.latest_first()
                    .find(|attempt| attempt.puzzle() == base.position().cleared())
                    .cloned()
            };
            game_on(&self.puzzles) == game_on(&other.puzzles)
        });
    }
}

#[cfg(test)]
mod tests;
