//! Links: every screen's state as a URL fragment, and back. `docs/formats.md` is the promise.

mod error;
mod parameters;
#[cfg(test)]
mod tests;

use std::fmt;

pub use error::{Excerpt, LinkError};
use parameters::{Parameters, refusal};
use queens_engine::{
    board::{Position, Size},
    puzzle::{CLASSICS, Date, Grade, Level, LevelError},
    trace::{Goal, Order},
};

use crate::{origin::Origin, platform::location};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    /// The saved game, or a position to open in it.
    Play(Option<Position>),
    /// A search, paused at a step. Take over leads back to the `puzzle` that it came from.
    Watch {
        search: Search,
        step: u64,
        puzzle: Option<Origin>,
    },
    /// A chosen puzzle, or the one last played.
    Puzzles(Option<Origin>),
    /// Today's puzzle, or an earlier one that is still in progress.
    Daily(Option<Date>),
    Solutions(Size),
}

/// What the solver on the Watch screen is asked to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Search {
    pub start: Position,
    pub order: Order,
    pub goal: Goal,
}

impl From<Position> for Search {
    fn from(start: Position) -> Self {
        Self { start, order: Order::Columns, goal: Goal::First }
    }
}

impl Route {
    pub fn parse(fragment: &str) -> Result<Self, LinkError> {
        let (screen, query) = split(fragment);
        let parameters = Parameters::new(query)?;
        Ok(match screen.as_str() {
            "" | "play" => Self::Play(parameters.position()?),
            "watch" => {
                let plain = Search::from(Position::empty(Size::CLASSIC));
                let search = Search {
                    start: parameters.position()?.unwrap_or(plain.start),
                    order: parameters.get("order")?.unwrap_or(plain.order),
                    goal: parameters.get("goal")?.unwrap_or(plain.goal),
                };
                Self::Watch { search, step: parameters.step()?, puzzle: watched(&parameters) }
            }
            "puzzles" => Self::Puzzles(puzzle(&parameters)?),
            "daily" => Self::Daily(parameters.get("date")?),
            "solutions" => Self::Solutions(parameters.get("n")?.unwrap_or(Size::CLASSIC)),
            _ => return Err(LinkError::NoScreen(screen.as_str().into())),
        })
    }

    /// The whole address, to be shared.
    pub fn link(&self) -> String {
        location::link_to(&self.to_string())
    }

    /// Where a link that cannot be read leads: its screen if it names one, as if it had no parameters.
    pub fn fallback(fragment: &str) -> Self {
        Self::parse(&split(fragment).0).unwrap_or(Self::Play(None))
    }
}

fn split(fragment: &str) -> (String, &str) {
    let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
    (path.trim_matches(['#', '/']).to_ascii_lowercase(), query)
}

fn puzzle(parameters: &Parameters) -> Result<Option<Origin>, LinkError> {
    if let Some(id) = parameters.text("classic")? {
        let index = CLASSICS.iter().position(|classic| classic.id.eq_ignore_ascii_case(id));
        return index.map(Origin::Classic).map(Some).ok_or(LinkError::NoClassic(id.into()));
    }
    let grade = parameters.get("grade")?;
    let Some(n) = parameters.text("n")?.or(grade.and(Some("8"))) else { return Ok(None) };
    let level = n.parse().ok().and_then(|size| Level::new(size, grade.unwrap_or(Grade::Easy)).ok());
    level.map(Origin::Graded).map(Some).ok_or_else(|| refusal("n", n, LevelError))
}

/// The puzzle whose own link is in a link to Watch. Anything else there is passed over.
fn watched(parameters: &Parameters) -> Option<Origin> {
    let link = parameters.text("puzzle").ok()??;
    // A link to Watch could nest without end.
    match Route::parse(Some(link).filter(|link| split(link).0 != "watch")?).ok()? {
        Route::Puzzles(origin) => origin,
        Route::Daily(date) => date.map(Origin::Daily),
        _ => None,
    }
}

impl From<Origin> for Route {
    fn from(origin: Origin) -> Self {
        Self::Puzzles(Some(origin))
    }
}

/// Writes the fragment, with its `#`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Play(None) => f.write_str("#/play"),
            Self::Play(Some(position)) => write!(f, "#/play?{}", parameters::of(position)),
            Self::Watch { search: Search { start, order, goal }, step, puzzle } => {
                write!(f, "#/watch?{}&order={order}&goal={goal}", parameters::of(start))?;
                if let Some(link) = puzzle.map(|origin| Self::from(origin).to_string()) {
                    let link = form_urlencoded::byte_serialize(
                        link.trim_start_matches(['#', '/']).as_bytes(),
                    );
                    write!(f, "&puzzle={}", link.collect::<String>())?;
                }
                write!(f, "&step={step}")
            }
            Self::Puzzles(None) => f.write_str("#/puzzles"),
            Self::Puzzles(Some(Origin::Graded(level))) => {
                write!(f, "#/puzzles?n={}&grade={}", level.size().get(), level.grade())
            }
            Self::Puzzles(Some(Origin::Classic(index))) => {
                write!(f, "#/puzzles?classic={}", CLASSICS[*index].id)
            }
            Self::Daily(None) => f.write_str("#/daily"),
            Self::Daily(Some(date)) | Self::Puzzles(Some(Origin::Daily(date))) => {
                write!(f, "#/daily?date={date}")
            }
            Self::Solutions(size) => write!(f, "#/solutions?n={}", size.get()),
        }
    }
}
