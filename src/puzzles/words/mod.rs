//! Puzzles: their names, how they stand, and their results.

pub mod backup;
pub mod calendar;
pub mod journey;

use calendar::{long_day, short_day};
use queens_engine::{
    puzzle::{CLASSICS, Date},
    regions::Grade,
};
use queens_saves::{Attempt, Kind, Level, Origin, Records, Unfinished, Win};
use queens_ui::words::{Message, capitalised, clock, count, number};

use super::model::streak::Streak;
use crate::table::words::{hints, rule};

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
pub const YESTERDAYS: &str = "Yesterday’s puzzle";

pub fn kind(kind: Kind) -> String {
    capitalised(kind.name().into())
}

pub fn grade(grade: Grade) -> String {
    capitalised(grade.to_string())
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
    }
}

pub fn subtitle(origin: Origin) -> String {
    match (origin.level(), origin.stage()) {
        (Some(graded), _) if origin.is_graded() => level(graded),
        (Some(daily), _) => format!("{} · {}", kind(daily.kind()), level(daily)),
        (_, Some(stage)) => hints::technique(stage.technique()).into(),
        _ => "A classic".into(),
    }
}

/// `Today’s regions`, or the kind alone for another day.
pub fn daily_name(of: Kind, is_today: bool) -> String {
    if is_today { format!("Today’s {}", of.name()) } else { kind(of) }
}

/// How far the player has come with a puzzle, or else its level.
pub fn standing(origin: Origin, attempt: Option<&Attempt>, win: Option<&Win>) -> String {
    match (attempt.filter(|attempt| attempt.is_in_progress()), win) {
        (_, Some(win)) => {
            format!("{} · {}", capitalised(calendar::outcome(Some(win)).into()), clock(win.seconds))
        }
        (Some(attempt), _) => format!("In progress · {}", clock(attempt.milliseconds / 1000)),
        _ => origin.level().map(level).unwrap_or_default(),
    }
}

pub fn unfinished(attempt: &Attempt) -> String {
    let queens = count(attempt.game.position().queens().len() as u64, "queen");
    format!("{} · {queens} · {}", subtitle(attempt.origin), clock(attempt.milliseconds / 1000))
}

pub fn dismissed(origin: Origin) -> String {
    format!("Dismissed: {} · {}", title(origin), subtitle(origin))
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

pub fn making(has_failed: bool) -> Message {
    Message::new(if has_failed { "No puzzle yet" } else { "Making a puzzle…" }, "")
}

pub fn intro(attempt: &Attempt, records: &Records) -> Message {
    let (win, position) = (Win::of(attempt), attempt.game.position());
    let standing = records.standing(&win);
    if attempt.is_finished() {
        return Message::new(
            format!("Solved in {}", clock(win.seconds)),
            verdict(&win, standing, records),
        );
    } else if position.is_solved() {
        return Message::new("The solution", SHOWING);
    }
    let mut message = rule(position);
    if let Origin::Classic(index) = attempt.origin {
        message.detail += &match CLASSICS[index].solutions {
            1 => " This classic has one solution.".into(),
            2 => " This classic has two solutions; either wins.".into(),
            solutions => format!(" This classic has {solutions} solutions; any wins."),
        };
    }
    if let Some(win) = standing {
        message.headline = format!("You solved this in {}", clock(win.seconds));
        message.detail = format!(
            "{}. You can play it again, and that result stands.",
            capitalised(help(win).into())
        );
    }
    message
}

const fn help(win: &Win) -> &'static str {
    if win.assisted { "with help" } else { "no help" }
}

fn verdict(win: &Win, standing: Option<&Win>, records: &Records) -> String {
    let is_best = |graded: &Level| !win.assisted && records.best(*graded) == Some(win.seconds);
    let remark = match win.origin.level().filter(is_best) {
        _ if standing.is_some_and(|first| first.rank() != win.rank()) => " · a replay".into(),
        _ if win.late => " · after its day".into(),
        Some(graded) => format!(" · your best at {}", level(graded)),
        None => String::new(),
    };
    capitalised(format!("{}{remark}", help(win)))
}

/// For sharing: it names no square. A daily's picture is its week, and any other's its crowns.
pub fn result(win: &Win, queens: usize, records: &Records, today: Date, link: &str) -> String {
    let (name, picture) = match win.origin.date() {
        Some(date) => {
            let days = records.streak(today);
            let run = if days > 0 { format!(" {}", streak(days)) } else { String::new() };
            (short_day(date), calendar::week_picture(date, records) + &run)
        }
        None => (title(win.origin), "👑".repeat(queens)),
    };
    let (what, time) = (subtitle(win.origin), clock(win.seconds));
    format!("Eight Queens · {name}\n{what} · {time}, {}\n{picture}\n{link}", help(win))
}
