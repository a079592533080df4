//! The titles and colours that came with shared puzzles.

use queens_engine::board::{Position, Regions};
use serde::{Deserialize, Serialize};

use crate::{Attempt, Origin, format::Saved};

/// For each puzzle its id, its regions, and the parameters that hold its caption in a link, with spaces
/// between. The latest is last. As text it shares the drafts' reader, which keeps the game's download small.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Captions(pub(crate) Vec<String>);

impl Saved for Captions {}

const ID: usize = 0;
const REGIONS: usize = 1;
const CAPTION: usize = 2;

fn field(entry: &str, index: usize) -> &str {
    entry.split(' ').nth(index).unwrap_or_default()
}

impl Captions {
    const MOST: usize = 200;

    pub fn of(&self, origin: Origin) -> Option<&str> {
        let Origin::Shared(id) = origin else { return None };
        self.find(ID, &id.to_string())
    }

    pub fn of_regions(&self, regions: &Regions) -> Option<&str> {
        // Every press asks, and most players have none.
        if self.0.is_empty() { None } else { self.find(REGIONS, &regions.to_string()) }
    }

    fn find(&self, index: usize, value: &str) -> Option<&str> {
        self.0.iter().rfind(|kept| field(kept, index) == value).map(|kept| field(kept, CAPTION))
    }

    pub fn set(&mut self, puzzle: &Position, caption: &str) {
        let id = Attempt::shared(*puzzle).id().to_string();
        let former = self.0.iter().position(|kept| field(kept, ID) == id);
        if let Some(index) = former.or((self.0.len() >= Self::MOST).then_some(0)) {
            self.0.remove(index);
        }
        let regions = puzzle.regions().map(Regions::to_string).unwrap_or_default();
        self.0.push(format!("{id} {regions} {caption}"));
    }

    /// Adds those of the puzzles that have none here.
    pub(crate) fn merge(&mut self, other: &Self) {
        let known = self.0.len();
        for theirs in &other.0 {
            if self.find(ID, field(theirs, ID)).is_none() {
                self.0.push(theirs.clone());
            }
        }
        self.0.rotate_left(known);
    }
}
