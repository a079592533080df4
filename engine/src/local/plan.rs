use super::{
    columns::{Columns, StartError},
    method::Method,
    settings::Settings,
};
use crate::{board::Size, random::Random};

/// All that decides a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// The first board.
    pub start: Columns,
    /// How the search moves on.
    pub method: Method,
    /// How the method is tuned.
    pub settings: Settings,
    /// Decides every tie and every chance.
    pub seed: u64,
}

impl Plan {
    /// A plan with the usual settings, and the start that the seed gives.
    pub fn new(size: Size, method: Method, seed: u64) -> Result<Self, StartError> {
        Columns::check(size)?;
        Ok(Self::from_start(Columns::random(size, &mut Random(seed)), method, seed))
    }

    /// A plan with the usual settings.
    pub fn from_start(start: Columns, method: Method, seed: u64) -> Self {
        Self { start, method, settings: Settings::default(), seed }
    }

    /// The same plan with another seed, and the start that this gives.
    #[must_use]
    pub fn seeded(self, seed: u64) -> Self {
        Self { start: Columns::random(self.start.size(), &mut Random(seed)), seed, ..self }
    }

    /// The run's random numbers, which follow those that draw the seed's start.
    pub(super) fn random(&self) -> Random {
        let mut random = Random(self.seed);
        Columns::random(self.start.size(), &mut random);
        random
    }
}
