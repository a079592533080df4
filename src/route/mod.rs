//! Links: every screen's state as a URL fragment, and back. `docs/formats.md` is the promise.

mod parameters;
#[cfg(test)]
mod tests;

use std::fmt;

use parameters::Parameters;
use queens_engine::{
    board::{Position, Size},
    puzzle::{CLASSICS, Date, Grade, Level},
    trace::{Goal, Order},
};

use crate::origin::Origin;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    /// The saved game, or a position to open in it.
    Play(Option<Position>),
    Watch(Search, u64),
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
    /// Reads a fragment. The error is a phrase that names the cause.
    pub fn parse(fragment: &str) -> Result<Self, String> {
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
                Self::Watch(search, parameters.step()?)
            }
            "puzzles" => Self::Puzzles(puzzle(&parameters)?),
            "daily" => Self::Daily(parameters.get("date")?),
            "solutions" => Self::Solutions(parameters.get("n")?.unwrap_or(Size::CLASSIC)),
            _ => return Err(format!("there is no screen called “{}”", excerpt(&screen))),
        })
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

fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}

fn puzzle(parameters: &Parameters) -> Result<Option<Origin>, String> {
    if let Some(id) = parameters.text("classic")? {
        let index = CLASSICS.iter().position(|classic| classic.id.eq_ignore_ascii_case(id));
        let unknown = || format!("there is no classic called “{}”", excerpt(id));
        return index.map(|index| Some(Origin::Classic(index))).ok_or_else(unknown);
    }
    let grade = parameters.get("grade")?;
    let Some(n) = parameters.text("n")?.or(grade.and(Some("8"))) else { return Ok(None) };
    let level = n.parse().ok().and_then(|size| Level::new(size, grade.unwrap_or(Grade::Easy)).ok());
    let out_of_range = || format!("n={}: puzzles come in sizes 6 to 12", excerpt(n));
    level.map(|level| Some(Origin::Graded(level))).ok_or_else(out_of_range)
}

/// Writes the fragment, with its `#`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Play(None) => f.write_str("#/play"),
            Self::Play(Some(position)) => write!(f, "#/play?{}", parameters::of(position)),
            Self::Watch(Search { start, order, goal }, step) => {
                write!(f, "#/watch?{}&order={order}&goal={goal}&step={step}", parameters::of(start))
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
