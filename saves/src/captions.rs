//! The titles and colours that came with shared puzzles.

use queens_engine::board::{Position, Regions};
use serde::{Deserialize, Serialize};

use crate::{Attempt, Origin, format::Saved};

/// For each puzzle its id, its regions, and the parameters that hold its caption in a link. The latest is last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Captions(pub(crate) Vec<(u32, Option<Regions>, String)>);

impl Saved for Captions {}

impl Captions {
    const MOST: usize = 200;

    pub fn of(&self, origin: Origin) -> Option<&str> {
        self.0.iter().find(|kept| Origin::Shared(kept.0) == origin).map(|kept| &*kept.2)
    }

    pub fn of_regions(&self, regions: &Regions) -> Option<&str> {
        self.0.iter().rfind(|kept| kept.1.as_ref() == Some(regions)).map(|kept| &*kept.2)
    }

    pub fn set(&mut self, puzzle: &Position, caption: String) {
        let id = Attempt::shared(*puzzle).id();
        self.0.retain(|kept| kept.0 != id);
        if self.0.len() >= Self::MOST {
            self.0.remove(0);
        }
        self.0.push((id, puzzle.regions().copied(), caption));
    }

    /// Adds those of the puzzles that have none here.
    pub(crate) fn merge(&mut self, other: &Self) {
        for theirs in other.0.iter().rev() {
            if self.of(Origin::Shared(theirs.0)).is_none() {
                self.0.insert(0, theirs.clone());
            }
        }
    }
}
