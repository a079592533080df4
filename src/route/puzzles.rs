//! The links that name a puzzle.

use queens_engine::{
    board::Size,
    journey,
    puzzle::{self, CLASSICS},
    regions::{self, Grade},
};

use super::{
    error::LinkError,
    parameters::{Parameters, refusal},
};
use crate::origin::{Kind, Level, Origin};

pub fn kind(parameters: &Parameters) -> Result<Kind, LinkError> {
    let name = parameters.text("kind")?.unwrap_or(Kind::Blocks.name());
    let kind = Kind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name));
    kind.ok_or_else(|| LinkError::NoKind(name.into()))
}

/// A classic or a level, if the link names one.
pub fn chosen(parameters: &Parameters) -> Result<Option<Origin>, LinkError> {
    if let Some(id) = parameters.text("classic")? {
        let index = CLASSICS.iter().position(|classic| classic.id.eq_ignore_ascii_case(id));
        return index.map(Origin::Classic).map(Some).ok_or(LinkError::NoClassic(id.into()));
    }
    let named = [parameters.text("kind")?, parameters.text("n")?, parameters.text("grade")?];
    if named == [None; 3] {
        return Ok(None);
    }
    let n = named[1].unwrap_or("8");
    let size = n.parse::<Size>().ok();
    let level = match kind(parameters)? {
        Kind::Blocks => {
            let grade = parameters.get("grade")?.unwrap_or(puzzle::Grade::Easy);
            let level = size.and_then(|size| puzzle::Level::new(size, grade).ok());
            Level::Blocks(level.ok_or_else(|| refusal("n", n, puzzle::LevelError))?)
        }
        Kind::Regions => {
            let grade = parameters.get("grade")?.unwrap_or(Grade::Easy);
            let level = size.and_then(|size| regions::Level::new(size, grade).ok());
            Level::Regions(level.ok_or_else(|| refusal("n", n, regions::LevelError))?)
        }
    };
    Ok(Some(level.into()))
}

pub fn dated(parameters: &Parameters) -> Result<Option<Origin>, LinkError> {
    let kind = kind(parameters)?;
    Ok(parameters.get("date")?.map(|date| Origin::daily(kind, date)))
}

pub fn stage(parameters: &Parameters) -> Result<Option<Origin>, LinkError> {
    let Some(number) = parameters.text("level")? else { return Ok(None) };
    let level = number.parse().ok().and_then(journey::level);
    level
        .map(|level| Some(Origin::Journey(level.number())))
        .ok_or(LinkError::NoLevel(number.into()))
}

/// The fragment that opens `origin`.
pub fn link(origin: Origin) -> String {
    match origin {
        Origin::Graded(level) => {
            format!("#/puzzles?n={}&grade={}", level.size().get(), level.grade())
        }
        Origin::GradedRegions(level) => {
            format!("#/puzzles?kind=regions&n={}&grade={}", level.size().get(), level.grade())
        }
        Origin::Classic(index) => format!("#/puzzles?classic={}", CLASSICS[index].id),
        Origin::Daily(date) => format!("#/archive?kind=blocks&date={date}"),
        Origin::DailyRegions(date) => format!("#/archive?kind=regions&date={date}"),
        Origin::Journey(number) => format!("#/journey?level={number}"),
    }
}
