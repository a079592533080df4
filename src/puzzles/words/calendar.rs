//! Days, and how their dailies went.

use queens_engine::puzzle::Date;
use queens_saves::{HelpCounts, Win};
use queens_ui::browser::intl::DateStyle;

use crate::{
    puzzles::model::calendar::{Closed, first_day},
    table::words::{names::long_day, pace},
};

pub const ABOUT: &str =
    "Any day can be played. Only a puzzle begun on its day counts for the streak.";

thread_local! {
    static FULL_DAY: DateStyle = DateStyle::new(&[("dateStyle", "medium")]);
    static INITIAL: DateStyle = DateStyle::new(&[("weekday", "narrow")]);
    static MONTH: DateStyle = DateStyle::new(&[("month", "long"), ("year", "numeric")]);
}

/// `25 Dec 2026`.
pub fn short_day(date: Date) -> String {
    FULL_DAY.with(|style| style.format(&date.to_string()))
}

/// The first letter of the weekday.
pub fn initial(date: Date) -> String {
    INITIAL.with(|style| style.format(&date.to_string()))
}

pub fn month(date: Date) -> String {
    MONTH.with(|style| style.format(&date.to_string()))
}

pub const fn outcome(win: Option<&Win>) -> &'static str {
    match win {
        None => "not solved",
        Some(Win { late: false, assisted: false, .. }) => "solved on the day",
        Some(Win { late: false, assisted: true, .. }) => "solved with help",
        Some(Win { late: true, assisted: false, .. }) => "solved later",
        Some(Win { late: true, assisted: true, .. }) => "solved later, with help",
    }
}

pub fn day_label(date: Date, win: Option<&Win>, counts: &HelpCounts) -> String {
    let help = win.map(|win| counts.of(win)).filter(|help| help.hints > 0);
    let hints = help.map(|help| format!(", {}", pace::help(help))).unwrap_or_default();
    format!("{}: {}{hints}", long_day(date), outcome(win))
}

/// `6 h`, or `25 min` in the last hour.
pub fn wait(minutes: u32) -> String {
    if minutes < 60 { format!("{minutes} min") } else { format!("{} h", (minutes + 30) / 60) }
}

pub fn closed(date: Date, why: Closed) -> String {
    let day = short_day(date);
    match why {
        Closed::TooEarly => format!(
            "There is no puzzle for {day}: the calendar begins on {}.",
            short_day(first_day())
        ),
        Closed::TooFarAhead => {
            format!("The puzzle for {day} is not out yet. A link opens it from the day before.")
        }
    }
}
