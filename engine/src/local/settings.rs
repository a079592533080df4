use std::{array, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

/// A whole number that tunes a method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Setting {
    /// How often a climb that is stuck starts again from a random board.
    Restarts,
    /// The temperature at which annealing starts.
    Temperature,
    /// The number of steps in which the temperature halves.
    Halving,
    /// The number of boards in a generation.
    Population,
    /// The chance, in per cent, that one of a child's queens moves at random.
    Mutation,
}

impl Setting {
    /// Every setting.
    pub const ALL: &[Self] =
        &[Self::Restarts, Self::Temperature, Self::Halving, Self::Population, Self::Mutation];

    /// Its name in links.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Restarts => "restarts",
            Self::Temperature => "temperature",
            Self::Halving => "halving",
            Self::Population => "population",
            Self::Mutation => "mutation",
        }
    }

    /// The values that it can have.
    pub const fn range(self) -> RangeInclusive<u16> {
        match self {
            Self::Restarts => 0..=1000,
            Self::Temperature => 1..=100,
            Self::Halving => 1..=10_000,
            Self::Population => 2..=100,
            Self::Mutation => 0..=100,
        }
    }

    const fn usual(self) -> u16 {
        match self {
            Self::Restarts => 0,
            Self::Temperature => 1,
            Self::Halving => 500,
            Self::Population => 20,
            Self::Mutation => 80,
        }
    }
}

/// A value outside the range of this setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it must be a whole number from {} to {}", .0.range().start(), .0.range().end())]
pub struct SettingError(pub Setting);

/// A value for each [`Setting`], within its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<(Setting, u16)>", into = "Vec<(Setting, u16)>")]
pub struct Settings([u16; Setting::ALL.len()]);

impl Settings {
    /// The value of one setting.
    pub const fn get(&self, setting: Setting) -> u16 {
        self.0[setting as usize]
    }

    /// Those that are not as usual, with their values.
    pub fn changed(&self) -> impl Iterator<Item = (Setting, u16)> {
        Setting::ALL
            .iter()
            .copied()
            .zip(self.0)
            .filter(|&(setting, value)| value != setting.usual())
    }

    /// These settings with one changed.
    pub fn with(mut self, setting: Setting, value: u16) -> Result<Self, SettingError> {
        self.0[setting as usize] = value;
        setting.range().contains(&value).then_some(self).ok_or(SettingError(setting))
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self(array::from_fn(|index| Setting::ALL[index].usual()))
    }
}

impl TryFrom<Vec<(Setting, u16)>> for Settings {
    type Error = SettingError;

    fn try_from(values: Vec<(Setting, u16)>) -> Result<Self, SettingError> {
        values.into_iter().try_fold(Self::default(), |all, (one, value)| all.with(one, value))
    }
}

impl From<Settings> for Vec<(Setting, u16)> {
    fn from(settings: Settings) -> Self {
        settings.changed().collect()
    }
}
