//! The classroom's links. `docs/formats.md` is the promise.

use queens_engine::board::{Position, Size};
use queens_ui::link::{FromLink, LinkError, Parameters};

use crate::{
    local::link::LocalLink,
    watch::link::{RaceLink, WatchLink},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// With the link of the puzzle that Take over leads back to. Only the game reads that.
    Watch(Box<WatchLink>, Option<String>),
    Race(Box<RaceLink>, Option<String>),
    Local(LocalLink),
    /// Without a size, the output has to tell it.
    Check(Option<Size>),
}

impl Default for Route {
    fn default() -> Self {
        Self::Watch(Box::new(Position::empty(Size::CLASSIC).into()), None)
    }
}

impl FromLink for Route {
    fn read(screen: &str, parameters: &Parameters) -> Result<Self, LinkError> {
        Ok(match screen {
            "watch" => {
                let puzzle = parameters.text("puzzle").ok().flatten().map(String::from);
                match RaceLink::read(parameters)? {
                    Some(race) => Self::Race(race.into(), puzzle),
                    None => Self::Watch(WatchLink::read(parameters)?.into(), puzzle),
                }
            }
            "local" => Self::Local(LocalLink::read(parameters)?),
            "check" => Self::Check(parameters.get("n")?),
            _ => return Err(LinkError::unknown("screen", screen)),
        })
    }
}

#[cfg(test)]
mod tests;
