//! What a review says. It tells what was there to be seen, and never what the player was thinking.

use queens_engine::{
    board::SquareSet,
    reason::{Deduction, Technique},
    review::{Cause, Entry, Kind, Log, Moment},
};
use queens_saves::Solves;
use queens_ui::words::{Message, UnitNames, capitalised, clock, names};

use super::model::{Replay, Showing, Stage};
use crate::table::words::{hints, lesson};

pub fn no_times() -> Message {
    let why = format!(
        "A win from an earlier release has no times, so it cannot be reviewed. They are kept for your last {} wins in this browser.",
        Solves::MOST
    );
    Message::new("No times for this win", why)
}

pub fn no_win() -> Message {
    Message::new("Nothing to review yet", "Win a puzzle, and its review is here.")
}

pub fn waiting(has_failed: bool) -> Message {
    Message::new(if has_failed { "No review yet" } else { "Looking at your solve…" }, "")
}

pub fn place(replay: &Replay) -> Option<String> {
    let Stage::Moment(index, _) = replay.stage else { return None };
    Some(format!("{} of {}", index + 1, replay.moments.len()))
}

pub fn message(replay: &Replay, units: &UnitNames) -> Message {
    match (&replay.stage, replay.moment()) {
        (Stage::Moment(_, Some(showing)), Some(moment)) => step(showing, moment, units),
        (_, Some(moment)) => Message {
            spoken: spoken_board(replay),
            ..self::moment(moment, &replay.solve.log, units)
        },
        (Stage::Running(_), _) => Message::new("Replaying your moves…", ""),
        (Stage::Still, _) => still(replay),
        _ => {
            Message::new(format!("Solved in {}", clock(replay.solve.win.seconds)), verdict(replay))
        }
    }
}

fn spoken_board(replay: &Replay) -> String {
    match replay.board().0.queens() {
        queens if queens.is_empty() => "You had placed no queen yet.".into(),
        queens => format!("Your queens: {}.", names(queens, "and")),
    }
}

/// Whether it took a hint to end the think, or to mend the mistake.
fn ended_with_help(moment: &Moment, log: &Log) -> bool {
    let entries = &log.entries()[moment.entry..];
    let end = entries[0].milliseconds + moment.milliseconds;
    match moment.kind {
        Kind::Think => entries[0].cause == Cause::Asked,
        _ => entries
            .iter()
            .take_while(|it| it.milliseconds <= end)
            .any(|it| it.cause == Cause::Asked),
    }
}

fn moment(moment: &Moment, log: &Log, units: &UnitNames) -> Message {
    let (square, time) = (moment.square, clock(moment.milliseconds / 1000));
    let (asked, played_on) = if ended_with_help(moment, log) {
        (
            "Then you asked for a hint. ",
            format!("You played on for {time}, and put it right after a hint."),
        )
    } else {
        ("", format!("You played on for {time} before putting it right."))
    };
    match moment.kind {
        Kind::Think => Message::new(
            format!("You thought for {time} here"),
            format!("{asked}{}", way_on(moment, units)),
        ),
        Kind::WrongQueen => Message::new(
            format!("The queen on `{square}` was a mistake"),
            format!("{played_on} {}", why_wrong(moment, units)),
        ),
        Kind::WrongCross => Message::new(
            format!("The cross on `{square}` was a mistake"),
            format!(
                "{played_on} {}",
                argument(moment, ["puts", "put"], "a queen there", units)
                    .unwrap_or("Every way to finish needed that square.".into())
            ),
        ),
        _ => Message::new(
            format!("The queen on `{square}` came early"),
            format!(
                "She is right, though nothing simple had forced her yet. {}",
                argument(moment, ["proves", "prove"], "her", units).unwrap_or_default()
            ),
        ),
    }
}

fn way_on(moment: &Moment, units: &UnitNames) -> String {
    let (Some(first), Some(key)) = (moment.steps.first(), moment.key_step()) else {
        return "No short step was there: this board had to be tried out.".into();
    };
    let mut words = format!("The simplest step was {}.", name(first, units));
    if key.technique() != first.technique() {
        words += &format!(" Then it took {}.", name(key, units));
    }
    let reaches = moment.steps.last().and_then(Deduction::queen) == Some(moment.square);
    match moment.steps.len() {
        2 if reaches => {
            words + &format!(" It leads straight to your queen on `{}`.", moment.square)
        }
        steps @ 3.. if reaches => {
            words + &format!(" In all, {steps} steps lead to your queen on `{}`.", moment.square)
        }
        _ => words,
    }
}

fn why_wrong(moment: &Moment, units: &UnitNames) -> String {
    let Moment { position, square, .. } = moment;
    let rival =
        position.all_queens().iter().find(|&queen| position.shared(queen, *square).is_some());
    match (rival, argument(moment, ["rules", "rule"], "her out", units)) {
        (Some(rival), _) => {
            format!("She shares {} with the queen on `{rival}`.", units.shared(rival, *square))
        }
        (_, Some(argument)) => argument,
        _ if moment.proof.is_some() => "With her there, every way on fails.".into(),
        _ => "There is no short reason, but search ruled out every way on.".into(),
    }
}

/// `A squeeze on blue rules her out.`, or `3 steps rule her out, among them a squeeze on blue.`
fn argument(
    moment: &Moment,
    [for_one, for_more]: [&str; 2],
    what: &str,
    units: &UnitNames,
) -> Option<String> {
    let key = moment.key_step()?;
    let is_about_it =
        key.technique() == Technique::WhatIf && key.ruled_out() == moment.square.into();
    let key_name = if is_about_it { "a what-if".into() } else { name(key, units) };
    Some(match moment.steps.len() {
        1 => capitalised(format!("{key_name} {for_one} {what}.")),
        steps if key.technique() == Technique::OnlySquare => {
            format!("{steps} only squares in a row {for_more} {what}.")
        }
        steps => {
            format!("It takes {steps} steps to {for_more} {what}. The hardest is {key_name}.")
        }
    })
}

/// A step as part of a sentence.
fn name(step: &Deduction, units: &UnitNames) -> String {
    match step {
        Deduction::OnlySquare(forced) => format!("the only square of {}", units.unit(forced.unit)),
        Deduction::Confined { units: inner, .. } => {
            let article = if inner.len() == 1 { "a " } else { "" };
            format!(
                "{article}{} ({})",
                hints::technique(step.technique()).to_ascii_lowercase(),
                units.units(inner)
            )
        }
        Deduction::Starves { unit, .. } => format!("a squeeze on {}", units.unit(*unit)),
        _ => format!("a what-if on {}", names(step.ruled_out(), "and")),
    }
}

fn step(showing: &Showing, moment: &Moment, units: &UnitNames) -> Message {
    let mut message = hints::message(&showing.advice, &showing.game, units);
    if moment.steps.len() > 1 {
        let name = hints::technique(moment.steps[showing.step].technique());
        message.headline = format!("Step {} of {}: {name}", showing.step + 1, moment.steps.len());
    }
    if moment.kind == Kind::WrongQueen
        && showing.is_last(moment)
        && moment.steps.last().is_some_and(|last| last.queen().is_some())
    {
        message.detail += &format!(" That leaves no room for a queen on `{}`.", moment.square);
    }
    message
}

fn still(replay: &Replay) -> Message {
    let Some(entry) = replay.solve.log.entries()[..replay.played].last() else {
        return Message::new("The start", "");
    };
    let headline = format!(
        "Move {} of {} · {}",
        replay.played,
        replay.length(),
        clock(entry.milliseconds / 1000)
    );
    let changes = changes(entry, replay.board().0.queens(), replay.board().1);
    let detail = match entry.cause {
        Cause::Asked => "You asked for a hint.".into(),
        Cause::Own if changes.is_empty() => "You took up the pencil.".into(),
        Cause::Own => capitalised(changes),
        Cause::Helped if !replay.solve.win.assisted => format!("In the lesson: {changes}"),
        Cause::Helped => format!("With help: {changes}"),
        Cause::Trial => format!("In pencil: {changes}"),
        Cause::TrialEnded => format!("You put the pencil down. {}", capitalised(changes)),
        _ => format!("These moves have no times: {changes}"),
    };
    Message::new(headline, detail)
}

fn changes(entry: &Entry, queens: SquareSet, crosses: SquareSet) -> String {
    let parts = [
        ("lifted", entry.queens - queens),
        ("rubbed out", entry.crosses - crosses - queens),
        ("crossed out", entry.crosses & crosses),
        ("placed", entry.queens & queens),
    ];
    let made = parts.iter().filter(|(_, squares)| !squares.is_empty());
    let told: Vec<_> =
        made.map(|(verb, squares)| format!("{verb} {}", names(*squares, "and"))).collect();
    if told.is_empty() { String::new() } else { told.join("; ") + "." }
}

fn verdict(replay: &Replay) -> String {
    let has = |cause| replay.solve.log.entries().iter().any(|entry| entry.cause == cause);
    let lost = replay.moments.iter().map(|moment| moment.milliseconds / 1000).sum::<u32>();
    match replay.moments.len() {
        0 if has(Cause::Untimed) => {
            "Some of these moves have no times, and nothing held you up in the rest.".into()
        }
        0 if replay.solve.win.assisted => "Apart from the help, nothing held you up.".into(),
        0 if has(Cause::Trial) => {
            "Well played: apart from your trials in pencil, nothing held you up.".into()
        }
        0 => "Well played: a clean solve, with no wrong turn or long think to learn from.".into(),
        _ if lost == 0 => "No wrong turn or long think cost you time.".into(),
        1 => format!("That one moment took {} of it.{}", clock(lost), takeaway(replay)),
        _ => format!("Those moments took {} of it.{}", clock(lost), takeaway(replay)),
    }
}

fn takeaway(replay: &Replay) -> String {
    replay
        .to_practise()
        .map(|it| {
            format!("\n{} is the step to look for. {}", hints::technique(it), lesson::idea(it))
        })
        .unwrap_or_default()
}
