//! Links: every screen's state as a URL fragment, and back. `docs/formats.md` is the promise.

mod error;
mod local;
mod parameters;
mod puzzles;
#[cfg(test)]
mod tests;
mod watch;

use std::fmt;

use parameters::Parameters;
use queens_engine::{
    board::{Position, Size},
    puzzle::Date,
};
use queens_ui::browser::location;

use crate::origin::{Kind, Level, Origin};

pub use error::{Excerpt, LinkError};
pub use local::{Experiment, LargeBoard, LocalPanel};
pub use parameters::Named;
pub use watch::{Labels, Language, Lecture, Panel, Search};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    /// The saved game, or a position to open in it.
    Play(Option<Position>),
    Watch(Lecture),
    Local(Experiment),
    Large(LargeBoard),
    /// Without a size, the output has to tell it.
    Check(Option<Size>),
    Puzzles(Place),
    Solutions(Size),
}

/// One of the three screens under the Watch tab.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Backtracking,
    Local,
    Check,
}

impl Named for Mode {
    const NAMES: &[(Self, &str)] =
        &[(Self::Backtracking, "watch"), (Self::Local, "local"), (Self::Check, "check")];
}

/// A place under the Puzzles tab.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Home,
    Calendar,
    Journey,
    Puzzle(Origin),
    /// A new puzzle, even if the level has one in progress.
    New(Level),
    LastPlayed,
    /// Today's puzzle, or an earlier one that is still in progress.
    Daily(Kind, Option<Date>),
}

impl Route {
    pub fn parse(fragment: &str) -> Result<Self, LinkError> {
        let (screen, query) = split(fragment);
        let parameters = Parameters::new(query)?;
        Ok(match screen.as_str() {
            "" | "play" => Self::Play(parameters.position_with_regions()?),
            "watch" => Self::Watch(Lecture::read(&parameters, watched(&parameters))?),
            "local" => match LargeBoard::read(&parameters)? {
                Some(board) => Self::Large(board),
                None => Self::Local(Experiment::read(&parameters)?),
            },
            "check" => Self::Check(parameters.get("n")?),
            "today" => Self::Puzzles(Place::Home),
            "puzzles" => Self::Puzzles(match puzzles::chosen(&parameters)? {
                Some(origin) => match origin.level() {
                    Some(level)
                        if parameters
                            .text("new")?
                            .is_some_and(|new| new.eq_ignore_ascii_case("yes")) =>
                    {
                        Place::New(level)
                    }
                    _ => Place::Puzzle(origin),
                },
                None => Place::LastPlayed,
            }),
            "daily" => {
                Self::Puzzles(Place::Daily(puzzles::kind(&parameters)?, parameters.get("date")?))
            }
            "archive" => {
                Self::Puzzles(puzzles::dated(&parameters)?.map_or(Place::Calendar, Place::Puzzle))
            }
            "journey" => {
                Self::Puzzles(puzzles::stage(&parameters)?.map_or(Place::Journey, Place::Puzzle))
            }
            "solutions" => Self::Solutions(parameters.get("n")?.unwrap_or(Size::CLASSIC)),
            _ => return Err(LinkError::NoScreen(screen.as_str().into())),
        })
    }

    pub const fn mode(&self) -> Option<Mode> {
        match self {
            Self::Watch(_) => Some(Mode::Backtracking),
            Self::Local(_) | Self::Large(_) => Some(Mode::Local),
            Self::Check(_) => Some(Mode::Check),
            Self::Play(_) | Self::Puzzles(_) | Self::Solutions(_) => None,
        }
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
    // A link that is copied from a sentence often takes the sentence's punctuation along.
    let fragment = fragment.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', ']', '\'']);
    let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
    (path.trim_matches(['#', '/']).to_ascii_lowercase(), query)
}

/// The puzzle whose own link is in a link to Watch. Anything else there is passed over.
fn watched(parameters: &Parameters) -> Option<Origin> {
    let link = parameters.text("puzzle").ok()??;
    // A link to Watch could nest without end.
    match Route::parse(Some(link).filter(|link| split(link).0 != "watch")?).ok()? {
        Route::Puzzles(Place::Puzzle(origin)) => Some(origin),
        _ => None,
    }
}

impl From<Origin> for Route {
    fn from(origin: Origin) -> Self {
        Self::Puzzles(Place::Puzzle(origin))
    }
}

/// Writes the fragment, with its `#`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Play(None) => f.write_str("#/play"),
            Self::Play(Some(position)) => write!(f, "#/play?{}", parameters::of(position)),
            Self::Watch(lecture) => {
                lecture.write(f, lecture.puzzle.map(|origin| Self::from(origin).to_string()))
            }
            Self::Local(experiment) => experiment.fmt(f),
            Self::Large(board) => board.fmt(f),
            Self::Check(None) => f.write_str("#/check"),
            Self::Check(Some(size)) => write!(f, "#/check?n={}", size.get()),
            Self::Puzzles(place) => place.fmt(f),
            Self::Solutions(size) => write!(f, "#/solutions?n={}", size.get()),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Home => f.write_str("#/today"),
            Self::Calendar => f.write_str("#/archive"),
            Self::Journey => f.write_str("#/journey"),
            Self::Puzzle(origin) => f.write_str(&puzzles::link(origin)),
            Self::New(level) => write!(f, "{}&new=yes", puzzles::link(level.into())),
            Self::LastPlayed => f.write_str("#/puzzles"),
            Self::Daily(Kind::Blocks, None) => f.write_str("#/daily"),
            Self::Daily(Kind::Regions, None) => f.write_str("#/daily?kind=regions"),
            Self::Daily(Kind::Blocks, Some(date)) => write!(f, "#/daily?date={date}"),
            Self::Daily(Kind::Regions, Some(date)) => write!(f, "#/daily?kind=regions&date={date}"),
        }
    }
}
