use std::collections::{HashMap, hash_map::Entry};

use serde::{Deserialize, Serialize};

use crate::board::{Size, Solution};

/// The solutions that a player has found, on boards of any size, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Collection(Vec<Find>);

/// A solution in a [`Collection`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Find {
    /// What was found.
    pub solution: Solution,
    /// Whether it has only ever been found with help.
    pub helped: bool,
}

/// How a solution stands to the ones found before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Novelty {
    /// The first of its family.
    New,
    /// A turn or mirror of an earlier one.
    Relative,
    /// Found before.
    Repeat,
}

impl Collection {
    /// The find that was added last.
    pub fn latest(&self) -> Option<&Find> {
        self.0.last()
    }

    /// Remembers a find and says how new it is.
    pub fn add(&mut self, find: Find) -> Novelty {
        if let Some(known) = self.0.iter_mut().find(|known| known.solution == find.solution) {
            known.helped &= find.helped;
            return Novelty::Repeat;
        }
        let related = find.solution.relatives().iter().any(|(_, other)| self.get(other).is_some());
        self.0.push(find);
        if related { Novelty::Relative } else { Novelty::New }
    }

    /// Takes in the finds of another collection, and says whether that changed this one.
    pub fn merge(&mut self, other: &Self) -> bool {
        let mut indices = HashMap::with_capacity(self.0.len());
        for (index, find) in self.0.iter().enumerate() {
            // A save may hold a solution twice. As in `add` and `get`, the first one counts.
            indices.entry(find.solution).or_insert(index);
        }
        let mut changed = false;
        for &find in &other.0 {
            match indices.entry(find.solution) {
                Entry::Occupied(entry) => {
                    let known = &mut self.0[*entry.get()];
                    changed |= known.helped && !find.helped;
                    known.helped &= find.helped;
                }
                Entry::Vacant(entry) => {
                    entry.insert(self.0.len());
                    self.0.push(find);
                    changed = true;
                }
            }
        }
        changed
    }

    /// The find of this very solution.
    pub fn get(&self, solution: &Solution) -> Option<&Find> {
        self.0.iter().find(|find| find.solution == *solution)
    }

    /// The finds on boards of `size`.
    pub fn finds(&self, size: Size) -> impl Iterator<Item = &Find> {
        self.0.iter().filter(move |find| find.solution.size() == size)
    }

    /// The families with a find on boards of `size`, each as its [`Solution::family`].
    pub fn families(&self, size: Size) -> Vec<Solution> {
        let mut families = Vec::new();
        for family in self.finds(size).map(|find| find.solution.family()) {
            if let Err(place) = families.binary_search(&family) {
                families.insert(place, family);
            }
        }
        families
    }
}
