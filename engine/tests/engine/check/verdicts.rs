//! Short ways to run a program and to read a verdict.

use std::process::Command;

use queens_engine::check::{Boards, Cause, Finding, Options, Reading, Replay, Report, check};

use crate::support::size;

/// The verdict for an `n`×`n` board, or with no size given if `n` is 0.
pub fn report(text: &str, n: u8) -> Report {
    let mut options = Options::default();
    options.size = (n > 0).then(|| size(n));
    check(text, &options).unwrap_or_else(|error| panic!("{error}: {text:.200}"))
}

pub fn causes(text: &str, n: u8) -> Vec<Cause> {
    report(text, n).suspects.iter().map(|suspect| suspect.cause).collect()
}

pub fn boards(text: &str, n: u8) -> Boards {
    match report(text, n).finding {
        Finding::Boards(boards) => boards,
        other => panic!("{:.200} for {text:.200}", format!("{other:?}")),
    }
}

/// Read, correct, wrong, repeated and missing.
pub fn figures(text: &str, n: u8) -> [u64; 5] {
    let tally = boards(text, n).tally;
    [tally.read, tally.correct, tally.wrong, tally.repeated, tally.missing]
}

pub fn replay(text: &str, n: u8) -> Replay {
    match report(text, n).finding {
        Finding::Search(replay) => replay,
        other => panic!("{:.200} for {text:.200}", format!("{other:?}")),
    }
}

/// The verdict on one of the other readings, which must be on offer.
pub fn other(text: &str, n: u8, is_wanted: impl Fn(&Reading) -> bool) -> Report {
    let mut options = Options::default();
    options.size = (n > 0).then(|| size(n));
    options.reading = Some(report(text, n).others.into_iter().find(is_wanted).expect(text));
    check(text, &options).unwrap()
}

/// The replay, whether it leads or is offered.
pub fn search(text: &str, n: u8) -> Replay {
    if report(text, n).reading == Reading::Search {
        return replay(text, n);
    }
    let Finding::Search(replay) = other(text, n, |&it| it == Reading::Search).finding else {
        panic!("{text:.200}")
    };
    replay
}

/// The parts of what a command prints, each of which ends in a form feed.
pub fn pages(command: &mut Command) -> Vec<String> {
    let output = command.output().unwrap_or_else(|_| panic!("these tests need {command:?}"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().split_terminator("\x0c\n").map(Into::into).collect()
}
