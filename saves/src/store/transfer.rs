//! Export and import.

use super::Store;
use crate::{
    backup::{Backup, Merged, Refusal},
    slot::AnySlot,
};

impl Store {
    pub fn backup(&self) -> Backup {
        Backup {
            settings: *self.settings.get(),
            preferences: *self.preferences.get(),
            puzzle_settings: *self.puzzle_settings.get(),
            play: self.free_play(),
            puzzles: self.all_puzzles(),
            unfinished: (*self.unfinished.get()).clone(),
            pencils: (*self.pencils.get()).clone(),
            records: (*self.records()).clone(),
            collection: (*self.collection.get()).clone(),
            notes: (*self.notes.get()).clone(),
            solves: (*self.solves.get()).clone(),
            help_counts: (*self.help_counts.get()).clone(),
            captions: (*self.captions.get()).clone(),
            drafts: (*self.drafts.get()).clone(),
        }
    }

    /// Merges a backup into what is saved here. If storage cannot take the result, nothing changes.
    pub fn import(&self, backup: &Backup) -> Result<Merged, Refusal> {
        let (mut all, ways_back) = (self.backup(), self.slots().map(AnySlot::snapshot));
        let merged = all.merge(backup);
        let is_stored = self.writer.all_or_nothing(|| self.replace_all(all));
        if !is_stored {
            ways_back.into_iter().for_each(|way_back| way_back());
        }
        self.writer.announce_change();
        if is_stored { Ok(merged) } else { Err(Refusal::CannotSave) }
    }

    /// The same, but like any other change it waits until storage has room.
    pub fn merge(&self, backup: &Backup) -> Merged {
        let mut all = self.backup();
        let merged = all.merge(backup);
        self.writer.together(|| self.replace_all(all));
        merged
    }

    fn replace_all(&self, all: Backup) {
        self.keep(&all.records);
        self.notes.set(all.notes.into());
        self.solves.set(all.solves.into());
        self.help_counts.set(all.help_counts.into());
        self.captions.set(all.captions.into());
        self.drafts.set(all.drafts.into());
        self.collection.set(all.collection.into());
        self.unfinished.set(all.unfinished.into());
        for list in self.lists() {
            list.set(all.puzzles.only(|attempt| std::ptr::eq(self.list(attempt), list)).into());
        }
        self.pencils.set(all.pencils.into());
        self.save_free_play(all.play);
        self.settings.set(all.settings.into());
        self.preferences.set(all.preferences.into());
        self.puzzle_settings.set(all.puzzle_settings.into());
    }
}
