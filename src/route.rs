//! The game's links. `docs/formats.md` is the promise.

use queens_engine::{
    board::{Position, Size},
    reason::Technique,
};
use queens_saves::Origin;
use queens_ui::link::{self, FromLink, LinkError, Parameters};

use crate::{
    make::{self, model::Draft},
    practice,
    puzzles::link::PuzzlesLink,
    review::link::ReviewLink,
    table::link::Handover,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// The saved game, or a position to open in it.
    Play(Option<Box<Position>>),
    /// A board from Watch, with the puzzle that it came from.
    TakeOver(Box<Handover>, Option<Origin>),
    Puzzles(PuzzlesLink),
}

impl Default for Route {
    fn default() -> Self {
        Self::Play(None)
    }
}

impl FromLink for Route {
    fn read(screen: &str, parameters: &Parameters) -> Result<Self, LinkError> {
        Ok(match screen {
            "" | "play" => Self::Play(parameters.position_with_regions()?.map(Box::new)),
            "take-over" => {
                Self::TakeOver(Handover::read(parameters)?.into(), puzzle_in(parameters))
            }
            _ => Self::Puzzles(PuzzlesLink::read(screen, parameters)?),
        })
    }
}

/// The links that `data-extras` in `index.html` matches.
#[derive(Clone, Debug, PartialEq)]
pub enum ExtrasRoute {
    Review(ReviewLink),
    Practice(Technique),
    /// The saved draft, or another drawing.
    Make(Option<Box<Draft>>),
    Solutions(Size),
}

impl Default for ExtrasRoute {
    fn default() -> Self {
        Self::Solutions(Size::CLASSIC)
    }
}

impl FromLink for ExtrasRoute {
    fn read(screen: &str, parameters: &Parameters) -> Result<Self, LinkError> {
        Ok(match screen {
            "review" => Self::Review(ReviewLink::read(parameters)?),
            "practice" => Self::Practice(practice::link::read(parameters)?),
            "make" => Self::Make(make::link::read(parameters)?.map(Box::new)),
            "solutions" => Self::Solutions(parameters.get("n")?.unwrap_or(Size::CLASSIC)),
            _ => return Err(LinkError::unknown("screen", screen)),
        })
    }
}

/// The puzzle whose own link is a parameter. Anything else there is passed over.
fn puzzle_in(parameters: &Parameters) -> Option<Origin> {
    let (screen, parameters) = link::split(parameters.text("puzzle").ok()??);
    match PuzzlesLink::read(&screen, &parameters.ok()?) {
        Ok(PuzzlesLink::Puzzle(origin)) => Some(origin),
        _ => None,
    }
}

#[cfg(test)]
mod tests;
