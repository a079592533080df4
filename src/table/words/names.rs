//! What a puzzle is called.

use queens_engine::puzzle::{CLASSICS, Date};
use queens_saves::{Kind, Level, Origin};
use queens_ui::{browser::intl::DateStyle, words::capitalised};

use super::hints;

/// The title and the subtitle of any board from a link.
pub const SHARED: [&str; 2] = ["A shared puzzle", "From a link"];

thread_local! {
    static LONG_DAY: DateStyle = DateStyle::new(&[("weekday", "long"), ("day", "numeric"), ("month", "long")]);
    static WEEKDAY: DateStyle = DateStyle::new(&[("weekday", "long")]);
}

/// `Friday 25 December`.
pub fn long_day(date: Date) -> String {
    LONG_DAY.with(|style| style.format(&date.to_string()))
}

pub fn weekday(date: Date) -> String {
    WEEKDAY.with(|style| style.format(&date.to_string()))
}

pub fn kind(kind: Kind) -> String {
    capitalised(kind.name().into())
}

/// `8×8 hard`.
pub fn level(level: Level) -> String {
    format!("{} {}", level.size(), level.grade())
}

pub fn title(origin: Origin) -> String {
    match origin {
        Origin::Graded(_) => "Blocks".into(),
        Origin::GradedRegions(_) => "Regions".into(),
        Origin::Classic(index) => CLASSICS[index].name.into(),
        Origin::Daily(date) | Origin::DailyRegions(date) => long_day(date),
        Origin::Journey(number) => format!("Journey, level {number}"),
        Origin::Shared(_) => SHARED[0].into(),
    }
}

pub fn subtitle(origin: Origin) -> String {
    match (origin.level(), origin.stage()) {
        (Some(graded), _) if origin.is_graded() => level(graded),
        (Some(daily), _) => format!("{} · {}", kind(daily.kind()), level(daily)),
        (_, Some(stage)) => hints::technique(stage.technique()).into(),
        _ if origin.is_shared() => SHARED[1].into(),
        _ => "A classic".into(),
    }
}

/// The title, with the level where that is all that tells it from others.
pub fn in_short(origin: Origin) -> String {
    match origin.level().filter(|_| origin.is_graded()) {
        Some(its) => format!("{} · {}", title(origin), level(its)),
        None => title(origin),
    }
}
