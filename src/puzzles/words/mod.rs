//! Puzzles: their names, how they stand, and their results.

pub mod backup;
pub mod calendar;
pub mod journey;
pub mod result;
pub mod shared;

use queens_engine::{reason::Technique, regions::Grade};
use queens_saves::{Attempt, Help, Kind, Origin, Unfinished, Win};
use queens_ui::words::{Message, capitalised, clock, count, number};

use super::model::streak::Streak;
use crate::table::words::hints;

pub use crate::table::words::names::{kind, level, subtitle, title};

pub const SHOWING: &str =
    "A solution that was shown is not a win. You can undo it and play on, with help noted.";
pub const WATCHING: &str =
    "Watching the solver counts as help on this puzzle. Your moves stay as they are.";
pub const NO_BEST_TIMES: &str = "Your best times without help will appear here.";
pub const HOME_SCREEN: &str = "On this device a site’s saves are cleared after a week without a visit, \
    unless it is on the home screen. The game starts empty there, so first press Export under Puzzles, \
    and then Import in the game on the home screen.";
pub const PERSISTING: &str = "Firefox may clear your saves when it is short of room. To prevent that, it \
    will ask whether this site may use persistent storage.";
pub const MAKING: &str =
    "Paint a heart or an initial, let the engine finish it, and send it to a friend.";
pub const YESTERDAYS: &str = "Yesterday’s puzzle";

pub fn grade(grade: Grade) -> String {
    capitalised(grade.to_string())
}

/// `Today’s regions`, or the kind alone for another day.
pub fn daily_name(of: Kind, is_today: bool) -> String {
    if is_today { format!("Today’s {}", of.name()) } else { kind(of) }
}

/// How far the player has come with a puzzle, or else its level.
pub fn standing(origin: Origin, attempt: Option<&Attempt>, win: Option<(Win, Help)>) -> String {
    match (attempt.filter(|attempt| attempt.is_in_progress()), win) {
        (_, Some((win, help))) if help.hints > 0 => format!(
            "Solved{} · {}",
            if win.late { " later" } else { "" },
            result::in_short(&win, help)
        ),
        (_, Some((win, _))) => format!(
            "{} · {}",
            capitalised(calendar::outcome(Some(&win)).into()),
            clock(win.seconds)
        ),
        (Some(attempt), _) => format!("In progress · {}", clock(attempt.milliseconds / 1000)),
        _ => origin.level().map(level).unwrap_or_default(),
    }
}

pub fn unfinished(attempt: &Attempt) -> String {
    let queens = count(attempt.game.position().queens().len() as u64, "queen");
    format!("{} · {queens} · {}", subtitle(attempt.origin), clock(attempt.milliseconds / 1000))
}

pub fn dismissed(title: &str, origin: Origin) -> String {
    format!("Dismissed: {title} · {}", subtitle(origin))
}

pub fn more_dailies(left_out: usize) -> String {
    format!("{} more in the calendar", number(left_out as u64))
}

pub fn room_for_unfinished(replaced: usize) -> String {
    format!(
        "There is room for {} that New puzzle has replaced. After that, each replaces the oldest.",
        Unfinished::MOST.max(replaced)
    )
}

fn streak(days: u32) -> String {
    format!("{days}-day streak")
}

pub fn streak_standing(standing: Streak) -> String {
    match standing {
        Streak { days: 0, rescue: Some(_), .. } => "Streak at risk".into(),
        Streak { days: 0, has_begun: true, .. } => "Start a new streak".into(),
        Streak { days: 0, .. } => "No streak yet".into(),
        Streak { days, .. } => streak(days),
    }
}

pub fn rescue(days: u32) -> String {
    format!("Finish it to save your {}", streak(days))
}

pub fn with_streak(standing: String, days: u32) -> String {
    if days == 0 { standing } else { format!("{standing} · {}", streak(days)) }
}

pub const ANY_TECHNIQUE: &str = "Each chapter of the journey has exercises in its technique.";

pub fn suggestion(technique: Technique, milliseconds: u32) -> String {
    format!(
        "Lately, {} has cost you most time: {}.",
        hints::technique(technique),
        clock(milliseconds / 1000)
    )
}

pub fn all_wins(wins: usize) -> String {
    format!("Show all {wins}")
}

pub fn making(has_failed: bool) -> Message {
    Message::new(if has_failed { "No puzzle yet" } else { "Making a puzzle…" }, "")
}
