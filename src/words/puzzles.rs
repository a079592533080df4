//! Puzzles and their results.

use queens_engine::puzzle::{CLASSICS, Date, Grade, Level};

use super::{
    capitalised, clock, count,
    table::{Saying, rule},
};
use crate::{origin::Origin, platform::intl::DateStyle, store::Attempt};

pub const NO_BEST_TIMES: &str = "Your best unassisted times will appear here.";

thread_local! {
    static SHORT_DAY: DateStyle = DateStyle::new(&[("day", "numeric"), ("month", "short")]);
}

/// `25 Dec`.
fn day(date: Date) -> String {
    SHORT_DAY.with(|style| style.format(&date.to_string()))
}

/// `8×8 hard`.
fn level(level: Level) -> String {
    format!("{} {}", level.size(), level.grade())
}

pub fn grade(grade: Grade) -> String {
    capitalised(grade.to_string())
}

pub fn title(origin: Origin) -> String {
    match origin {
        Origin::Graded(graded) => format!("Puzzle: {}", level(graded)),
        Origin::Classic(index) => CLASSICS[index].name.into(),
        Origin::Daily(date) => format!("Daily, {}: {}", day(date), date.daily_level().grade()),
    }
}

pub fn finish(date: Date) -> String {
    format!("Finish {}", day(date))
}

pub fn resume(attempt: &Attempt) -> String {
    let (position, time) = (attempt.game.position(), clock(attempt.milliseconds / 1000));
    let name = attempt.origin.level().map(level).unwrap_or_default();
    format!("Resume {name}: {}, {time}", count(position.queens().len() as u64, "queen"))
}

pub fn making() -> Saying {
    Saying::new("Making a puzzle…", "")
}

pub fn intro(attempt: &Attempt) -> Saying {
    if attempt.is_finished() {
        return Saying::new("Solved", result(attempt));
    } else if attempt.game.position().is_solved() {
        return Saying::new(
            "The solution",
            "A solution that was shown is not a win. Undo takes it back.",
        );
    }
    let mut saying = rule(attempt.game.position());
    if let Origin::Classic(index) = attempt.origin {
        saying.message += &match CLASSICS[index].solutions {
            1 => " This classic has one solution.".into(),
            2 => " This classic has two solutions; either wins.".into(),
            solutions => format!(" This classic has {solutions} solutions; any wins."),
        };
    }
    saying
}

/// `2:31, unassisted`.
pub fn result(attempt: &Attempt) -> String {
    let help = if attempt.assisted { "assisted" } else { "unassisted" };
    format!("{}, {help}", clock(attempt.milliseconds / 1000))
}

/// For sharing: it names no square.
pub fn daily_result(attempt: &Attempt, date: Date, streak: u32, link: &str) -> String {
    let (level, result) = (level(date.daily_level()), result(attempt));
    let streak = count(streak.into(), "day");
    format!("Eight Queens daily {date} ({level}): {result}. Streak: {streak}.\n{link}")
}
