//! What went wrong. These can quote what a user typed, so backticks mean nothing in them.

use queens_engine::journey;

use crate::{
    route::{Excerpt, LinkError},
    store::{Trouble, Unreadable},
};

pub const SCREEN: &str = "This screen could not load. Check your connection, then reload.";

pub fn link_error(error: &LinkError) -> String {
    let cause = match error {
        LinkError::TooLong => "it is longer than the limit of 64 KB".into(),
        LinkError::NoScreen(name) => format!("there is no screen called “{}”", quoted(name)),
        LinkError::NoClassic(id) => format!("there is no classic called “{}”", quoted(id)),
        LinkError::NoKind(kind) => {
            format!("kind={}: the kind must be blocks or regions", quoted(kind))
        }
        LinkError::NoLevel(level) => {
            format!(
                "level={}: the journey has levels 1 to {}",
                quoted(level),
                journey::levels().len()
            )
        }
        LinkError::Regions(cause) => cause.to_string(),
        LinkError::Repeated(name) => format!("it has “{name}” twice"),
        LinkError::Step(step) => format!("step={}: a step is a whole number from 0", quoted(step)),
        LinkError::NotPositive { name, value } => {
            format!("{name}={}: it must be a whole number from 1", quoted(value))
        }
        LinkError::NoSuchChoice { name, value, choices } => {
            format!("{name}={}: it must be one of {}", quoted(value), choices.join(", "))
        }
        LinkError::Value { name, value, cause } => format!("{name}={}: {cause}", quoted(value)),
        LinkError::Position(cause) => cause.to_string(),
        LinkError::Seed(seed) => {
            format!("seed={}: a seed is a whole number from 0, of up to 19 digits", quoted(seed))
        }
        LinkError::Queens(n) => {
            format!("n={}: local search takes a whole number from 4 to 3,000,000", quoted(n))
        }
        LinkError::OnlyConflicts => {
            "above 26×26 the only method is conflicts, from a greedy start of its own".into()
        }
        LinkError::Start(cause) => cause.to_string(),
    };
    format!("This link cannot be opened ({cause}). Your game is as you left it.")
}

fn quoted(Excerpt { start, is_cut }: &Excerpt) -> String {
    format!("{start}{}", if *is_cut { "…" } else { "" })
}

pub const fn storage(trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::CannotSave => {
            "The game cannot save here: this browser’s storage is blocked or full. \
             You can play on, but a reload will lose your moves."
        }
        Trouble::KeptAside(Unreadable::Damaged) => {
            "A save is damaged, so that part of the game starts afresh. \
             The save has been kept aside, not erased."
        }
        Trouble::KeptAside(Unreadable::Newer) => {
            "A save is from a newer version, so that part of the game starts afresh. \
             The save has been kept aside, not erased."
        }
        Trouble::Outdated => {
            "Another tab has saved in a form that this one cannot read. Reload to keep saving."
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::route::Route;

    #[test]
    fn a_bad_link_names_its_cause() {
        for (link, cause) in [
            ("#/play?n=27", "1 to 26"),
            ("#/play?queens=a9", "a9 is off the 8×8 board"),
            ("#/play?queens=b4,b4", "b4 is given twice"),
            ("#/play?queens=b4&blocked=b4", "b4 is blocked"),
            ("#/play?queens=a1&queens=b3", "“queens” twice"),
            ("#/watch?order=random", "fewest"),
            ("#/watch?lang=cobol", "python, java, cpp, javascript"),
            ("#/watch?quiz=0", "from 1"),
            ("#/watch?step=-1", "whole number"),
            ("#/puzzles?grade=fiendish", "medium"),
            ("#/puzzles?n=99", "6 to 12"),
            ("#/puzzles?grade=expert", "easy, medium or hard"),
            ("#/puzzles?kind=regions&n=12", "7 to 11"),
            ("#/daily?kind=sudoku", "blocks or regions"),
            ("#/journey?level=41", "1 to 40"),
            ("#/archive?date=2026-02-30", "not a date"),
            ("#/play?n=4&regions=AABB", "wrong length: 4, where 4×4 needs 16"),
            ("#/play?regions=AAAA", "number of regions is 1, where 2×2 needs 2"),
            ("#/local?n=2", "2×2 has no solution"),
            ("#/local?n=3&method=anneal", "3×3 has no solution"),
            ("#/local?n=1", "starts at 4×4"),
            ("#/local?n=3000001&method=conflicts", "4 to 3,000,000"),
            ("#/local?n=99999999999999999999", "4 to 3,000,000"),
            ("#/local?n=27&method=climb", "the only method is conflicts"),
            ("#/local?method=luck", "anneal or genetic"),
            ("#/local?seed=-1", "whole number from 0"),
            ("#/local?n=4&queens=a1,b2,d4", "column c has 0"),
            ("#/local?n=4&queens=a1,b2,b3,d4", "column b has 2"),
            ("#/local?n=4&queens=a1,b2,c3,d5", "d5 is off the 4×4 board"),
            (
                "#/local?method=genetic&population=1",
                "population=1: it must be a whole number from 2 to 100",
            ),
            ("#/local?method=genetic&mutation=0.5", "from 0 to 100"),
            ("#/local?method=anneal&temperature=0", "from 1 to 100"),
            ("#/check?n=27", "1 to 26"),
            ("#/nowhere", "“nowhere”"),
            (&format!("#/play?queens={}", "a1,".repeat(30_000)), "64 KB"),
        ] {
            let error = link_error(&Route::parse(link).unwrap_err());
            assert!(error.contains(cause), "{error}");
        }
    }
}
