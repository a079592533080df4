//! Which page a link leads to, on a given day and with given saves.

pub mod calendar;
pub mod streak;
pub mod unfinished;

use calendar::{Closed, closed};
use queens_engine::{board::Size, puzzle::Date, regions::Grade};
use queens_saves::{Kind, Level, Origin, Store};

use super::link::PuzzlesLink;

pub enum Page {
    Home,
    Calendar,
    Journey,
    Puzzle { origin: Origin, fresh: bool },
}

/// Fails with a day that has no daily yet, or never had one.
pub fn page(link: PuzzlesLink, store: &Store, today: Date) -> Result<Page, (Date, Closed)> {
    let is_in_progress =
        |origin: &Origin| store.attempt(*origin).is_some_and(|attempt| attempt.is_in_progress());
    let origin = match link {
        PuzzlesLink::Home => return Ok(Page::Home),
        PuzzlesLink::Calendar => return Ok(Page::Calendar),
        PuzzlesLink::Journey => return Ok(Page::Journey),
        PuzzlesLink::New(level) => return Ok(Page::Puzzle { origin: level.into(), fresh: true }),
        PuzzlesLink::Puzzle(origin) => origin,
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
        None => Ok(Page::Puzzle { origin, fresh: false }),
    }
}
