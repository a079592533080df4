//! A win: on its card, against other times, and as a text to send.

use std::cmp::Ordering;

use queens_engine::puzzle::{CLASSICS, Date};
use queens_saves::{Attempt, Help, Origin, Records, Win};
use queens_ui::words::{Message, capitalised, clock};

use super::{SHOWING, calendar::short_day, level, streak, subtitle, title};
use crate::{
    puzzles::model::{calendar::number_of, outcome::Outcome},
    table::words::{names::weekday, pace, rule},
};

/// What a puzzle says while nothing else is going on. `beat` is a friend's time.
pub fn intro(
    attempt: &Attempt,
    outcome: Option<&Outcome>,
    beat: Option<u32>,
    records: &Records,
) -> Message {
    let position = attempt.game.position();
    let mut message = rule(position);
    if let Origin::Classic(index) = attempt.origin {
        message.detail += &match CLASSICS[index].solutions {
            1 => " This classic has one solution.".into(),
            2 => " This classic has two solutions; either wins.".into(),
            solutions => format!(" This classic has {solutions} solutions; any wins."),
        };
    }
    let time = outcome.map(|outcome| clock(outcome.win.seconds)).unwrap_or_default();
    let race = outcome
        .filter(|outcome| !outcome.is_replay)
        .zip(beat)
        .map(|(outcome, beat)| race(outcome.win.seconds, beat) + "\n")
        .unwrap_or_default();
    match (outcome, beat) {
        (Some(outcome), _) if attempt.is_finished() => {
            Message::new(format!("Solved in {time}"), race + &verdict(outcome, records))
        }
        _ if position.is_solved() => Message::new("The solution", SHOWING),
        (Some(outcome), _) => Message::new(
            format!("You solved this in {time}"),
            format!(
                "{race}You can play it again, but your first result stands: {}.",
                in_short(&outcome.win, outcome.help)
            ),
        ),
        (None, Some(beat)) => Message::new(
            format!("Beat {}", clock(beat)),
            format!("{}. {}", message.headline, message.detail),
        ),
        (None, None) => message,
    }
}

pub fn to_beat(seconds: u32) -> String {
    format!("To beat: {}", clock(seconds))
}

fn race(seconds: u32, beat: u32) -> String {
    let (theirs, gap) = (clock(beat), gap(seconds, beat));
    match seconds.cmp(&beat) {
        Ordering::Less => format!("You beat your friend’s {theirs} by {gap}."),
        Ordering::Equal => format!("A tie with your friend’s {theirs}."),
        Ordering::Greater => format!("{gap} behind your friend’s {theirs}."),
    }
}

/// `25 s`, or `1:25` from a minute on.
fn gap(one: u32, other: u32) -> String {
    match one.abs_diff(other) {
        seconds @ ..60 => format!("{seconds}\u{a0}s"),
        seconds => clock(seconds),
    }
}

fn verdict(&Outcome { win, help, is_replay, .. }: &Outcome, records: &Records) -> String {
    let graded = win.origin.level().filter(|_| !is_replay);
    let usual = graded.zip(records.usual(&win)).map(|(graded, usual)| {
        let like = win.origin.date().map_or_else(|| level(graded), weekday);
        match win.seconds.cmp(&usual) {
            Ordering::Less => format!("{} under your usual {like}", gap(win.seconds, usual)),
            Ordering::Equal => format!("just your usual {like}"),
            Ordering::Greater => format!("{} over your usual {like}", gap(win.seconds, usual)),
        }
    });
    let best = graded.filter(|&graded| !win.assisted && records.best(graded) == Some(win.seconds));
    let best = best.map(|graded| {
        if usual.is_some() { "your best".into() } else { format!("your best at {}", level(graded)) }
    });
    let parts = [
        Some(pace::help(help)),
        is_replay.then(|| "a replay".into()),
        win.late.then(|| "after its day".into()),
        usual,
        best,
    ];
    capitalised(parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

/// `3:08, 1 hint`.
pub fn in_short(win: &Win, help: Help) -> String {
    format!("{}, {}", clock(win.seconds), pace::help(help))
}

/// For sending: it names no square and no colour.
pub fn to_send(
    outcome: &Outcome,
    records: &Records,
    today: Date,
    own_title: &str,
    link: &str,
) -> String {
    let &Outcome { win, help, is_replay, .. } = outcome;
    let name = win.origin.date().map_or_else(
        || if own_title.is_empty() { title(win.origin) } else { own_title.into() },
        |date| format!("No. {} · {}", number_of(date), short_day(date)),
    );
    let late = if win.late { ", solved late" } else { "" };
    let replay = if is_replay { ", a replay" } else { "" };
    let is_recent = win.origin.date().is_some_and(|date| date >= today.previous());
    let counts = is_recent && !(win.late || is_replay);
    let run = Some(records.streak(today))
        .filter(|&days| counts && days > 1)
        .map(|days| format!(" · {}", streak(days)));
    let picture =
        outcome.solve.as_ref().and_then(|solve| Some(pace::picture(&solve.log.pace()?) + "\n"));
    format!(
        "Eight Queens · {name}\n{} · {}{late}{replay}{}\n{}{link}",
        subtitle(win.origin),
        in_short(&win, help),
        run.unwrap_or_default(),
        picture.unwrap_or_default()
    )
}
