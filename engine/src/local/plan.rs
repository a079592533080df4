use super::{
    columns::{Columns, StartError},
    method::Method,
    settings::{Setting, SettingError, Settings},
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
        Ok(Self::from_start(Columns::random(size, &mut stream(seed)), method, seed))
    }

    /// A plan with the usual settings.
    pub fn from_start(start: Columns, method: Method, seed: u64) -> Self {
        Self { start, method, settings: Settings::default(), seed }
    }

    /// The same plan with another seed, and the start that this gives.
    #[must_use]
    pub fn seeded(self, seed: u64) -> Self {
        Self { start: Columns::random(self.start.size(), &mut stream(seed)), seed, ..self }
    }

    /// The same plan from another start.
    #[must_use]
    pub const fn starting(self, start: Columns) -> Self {
        Self { start, ..self }
    }

    /// The same plan with another method.
    #[must_use]
    pub const fn using(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// The same plan with one setting changed.
    pub fn tuned(self, setting: Setting, value: u16) -> Result<Self, SettingError> {
        Ok(Self { settings: self.settings.with(setting, value)?, ..self })
    }

    /// The run's random numbers, which follow those that draw the seed's start.
    pub(super) fn random(&self) -> Random {
        let mut random = stream(self.seed);
        Columns::random(self.start.size(), &mut random);
        random
    }
}

/// Shifted so that seed 1, which most people see first, gives a typical run of each method on 8×8.
const fn stream(seed: u64) -> Random {
    Random(seed.wrapping_add(1899))
}
