//! Which page a link leads to, on a given day and with given saves.

pub mod calendar;
pub mod outcome;
pub mod streak;
pub mod unfinished;

use std::rc::Rc;

use calendar::{Closed, closed};
use queens_engine::{board::Size, puzzle::Date, regions::Grade};
use queens_saves::{Kind, Level, Origin, Store};

use super::link::{PuzzlesLink, SharedLink};

pub enum Page {
    Home,
    Calendar,
    Journey,
    Puzzle(Choice),
    Shared(Rc<SharedLink>),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Choice {
    pub origin: Origin,
    /// Whether the origin's saved puzzle will not do.
    pub fresh: bool,
    /// A friend's time from the link, in seconds.
    pub beat: Option<u32>,
}

impl From<Origin> for Choice {
    fn from(origin: Origin) -> Self {
        Self { origin, fresh: false, beat: None }
    }
}

/// Fails with a day that has no daily yet, or never had one.
pub fn page(link: &PuzzlesLink, store: &Store, today: Date) -> Result<Page, (Date, Closed)> {
    let is_in_progress =
        |origin: &Origin| store.attempt(*origin).is_some_and(|attempt| attempt.is_in_progress());
    let beat = if let PuzzlesLink::Challenge(_, beat) = *link { Some(beat) } else { None };
    let origin = match *link {
        PuzzlesLink::Home => return Ok(Page::Home),
        PuzzlesLink::Calendar => return Ok(Page::Calendar),
        PuzzlesLink::Journey => return Ok(Page::Journey),
        PuzzlesLink::New(level) => {
            return Ok(Page::Puzzle(Choice { origin: level.into(), fresh: true, beat }));
        }
        PuzzlesLink::Shared(ref shared) => return Ok(Page::Shared(shared.clone())),
        PuzzlesLink::Puzzle(origin) if origin.is_shared() && store.attempt(origin).is_none() => {
            return Ok(Page::Home);
        }
        PuzzlesLink::Puzzle(origin) | PuzzlesLink::Challenge(origin, _) => origin,
        PuzzlesLink::Kept(level, _) => level.into(),
        PuzzlesLink::LastPlayed => store
            .last_puzzle()
            .unwrap_or(Level::near(Kind::Blocks, Size::CLASSIC, Grade::Easy).into()),
        PuzzlesLink::Daily(kind, date) => {
            let earlier = date.map(|date| Origin::daily(kind, date)).filter(is_in_progress);
            earlier.unwrap_or(Origin::daily(kind, today))
        }
    };
    let date = origin.date().filter(|_| store.attempt(origin).is_none());
    match date.and_then(|date| Some((date, closed(date, today)?))) {
        Some(refusal) => Err(refusal),
        None => Ok(Page::Puzzle(Choice { origin, fresh: false, beat })),
    }
}
