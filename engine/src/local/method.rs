use std::str::FromStr;

use derive_more::Display;
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::settings::Setting;
use crate::text::find_named;

/// How a local search chooses its next board, written as it is in links.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, SerializeDisplay, DeserializeFromStr,
)]
#[display(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// Steepest ascent: the best of all moves, for as long as one lowers the cost.
    Climb,
    /// The same, but also [up to 100](Self::MOST_SIDEWAYS) moves in a row that keep the cost.
    Sideways,
    /// Min-conflicts: a random queen under attack goes to the least attacked square of her column.
    Conflicts,
    /// Simulated annealing: a random move, which is taken if it is no worse, and else by chance.
    Anneal,
    /// A genetic algorithm: each step breeds one child of two boards.
    Genetic,
}

/// Text that names no [`Method`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the method must be climb, sideways, conflicts, anneal or genetic")]
pub struct MethodError;

impl Method {
    /// Every method.
    pub const ALL: &[Self] =
        &[Self::Climb, Self::Sideways, Self::Conflicts, Self::Anneal, Self::Genetic];

    /// How many sideways moves [`Self::Sideways`] makes in a row.
    pub const MOST_SIDEWAYS: u8 = 100;

    /// The settings that it heeds.
    pub const fn settings(self) -> &'static [Setting] {
        match self {
            Self::Climb | Self::Sideways => &[Setting::Restarts],
            Self::Conflicts => &[],
            Self::Anneal => &[Setting::Temperature, Setting::Halving],
            Self::Genetic => &[Setting::Population, Setting::Mutation],
        }
    }

    /// Where it gives up, if it has no end of its own.
    pub(super) const fn most_steps(self) -> Option<u64> {
        match self {
            Self::Conflicts => Some(1_000),
            Self::Genetic => Some(20_000),
            Self::Climb | Self::Sideways | Self::Anneal => None,
        }
    }
}

impl FromStr for Method {
    type Err = MethodError;

    fn from_str(text: &str) -> Result<Self, MethodError> {
        find_named(Self::ALL.iter().copied(), text).ok_or(MethodError)
    }
}
