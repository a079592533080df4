//! What an output comes to.

use queens_engine::{
    board::{Position, Size, Square, Symmetry},
    check::{Boards, Count, Defect, Finding, LARGEST_LISTED, Printed, Reading, Report, Tally},
    notation::{Crash, Shape, Unread},
    published,
};
use queens_ui::words::{
    Message, count, number, plural,
    reading::{self, one_line},
};

use super::{causes, names::OutputNames, replay};

pub fn invitation() -> Message {
    Message::new(
        "Is my program right?",
        "Lists, grids, pairs or just a count, in any language: you get each wrong board, the \
         solutions that are missing, and the likely cause.",
    )
}

pub fn checking() -> Message {
    Message::new("", "Checking…")
}

pub fn message(report: &Report) -> Message {
    let message = match &report.finding {
        Finding::Boards(boards) => of_boards(boards),
        Finding::Counts(counts) => of_counts(counts),
        Finding::Search(search) => replay::verdict(search, OutputNames::of(report)),
        _ => Message::new(
            "Which board size is this for?",
            "The text does not tell. Choose it under “Board size”.",
        ),
    };
    Message { spoken: causes::spoken(&report.suspects), ..message }
}

pub fn use_size(size: Size) -> String {
    format!("It is {size}")
}

pub fn crash(Crash { line, text, .. }: &Crash) -> String {
    let line = number(*line as u64);
    format!("The program may have stopped early. Line {line} is an error message: “{text}”.")
}

fn of_boards(&Boards { tally, total, .. }: &Boards) -> Message {
    let Tally { size, read, correct, wrong, repeated, missing, .. } = tally;
    let all = published::solutions(size);
    let (headline, mut detail) = match (wrong, repeated, missing) {
        (0, 0, _) if read == 1 => (
            "A correct solution".into(),
            format!(
                "That is a success for a program that seeks one. {size} has {}.",
                count(all, "solution")
            ),
        ),
        (0, 0, 0) => ("Correct and complete".into(), one_line(&tally)),
        (0, _, 0) => ("Every solution, but some more than once".into(), one_line(&tally)),
        (0, ..) => (
            format!("Only {} of the {}", number(correct), count(all, "solution")),
            one_line(&tally),
        ),
        _ if read == 1 => ("This board is wrong".into(), one_line(&tally)),
        _ => (
            format!("{} {} wrong", count(wrong, "board"), plural(wrong, "is", "are")),
            one_line(&tally),
        ),
    };
    if let Some(total) = total {
        let verdict = if total.is_correct() {
            "which is right".into()
        } else {
            format!("but {size} has {}", number(all))
        };
        detail += &format!(" The text gives a total of {}, {verdict}.", number(total.claimed));
    }
    let is_miscounted =
        wrong == 0 && total.is_some_and(|it| !it.is_correct() && it.claimed != correct);
    Message::new(if is_miscounted { "The total is wrong".into() } else { headline }, detail)
}

fn of_counts(counts: &[Count]) -> Message {
    let wrong: Vec<_> = counts.iter().filter(|it| !it.is_correct()).collect();
    let has = |size| format!("{size} has {}", count(published::solutions(size), "solution"));
    let against = |it: &Count| format!("{}, not {}.", has(it.size), number(it.claimed));
    match (counts, &wrong[..]) {
        ([only], []) => Message::new("The count is correct", format!("{}.", has(only.size))),
        ([only], _) if only.claimed == 0 => {
            Message::new("Nothing was found", format!("That is wrong: {}.", has(only.size)))
        }
        ([only], _) if only.claimed == 1 && only.size.is_solvable() => Message::new(
            "One solution was counted",
            format!(
                "That is right only for a program that stops at its first: {}.",
                has(only.size)
            ),
        ),
        ([only], _) => Message::new("The count is wrong", against(only)),
        (_, []) => Message::new("Every count is correct", "They are the published numbers."),
        (_, [first, ..]) => Message::new(
            format!(
                "{} of {} counts {} wrong",
                wrong.len(),
                counts.len(),
                plural(wrong.len() as u64, "is", "are")
            ),
            against(first),
        ),
    }
}

pub fn how_read(report: &Report) -> String {
    let what = match (report.reading, &report.finding) {
        (Reading::Output(way), Finding::Boards(boards)) => {
            reading::description(&way, boards.tally.read as usize)
        }
        (Reading::Output(_), Finding::NeedsSize(_)) => return String::new(),
        (Reading::Output(way), _) => reading::description(&way, 0),
        (Reading::Table, _) => "a count for each size".into(),
        (_, Finding::Search(search)) => match search.bases {
            Some([top, left]) if top == left => format!("a search, counted from {top}"),
            Some([top, left]) => format!("a search, with rows from {top} and columns from {left}"),
            None => "a search, with squares named as in chess".into(),
        },
        _ => "a search".into(),
    };
    format!("Read as {what}.")
}

pub fn other_reading(current: Reading, other: Reading) -> String {
    match (current, other) {
        (Reading::Output(current), Reading::Output(other)) => reading::other_way(&current, &other),
        (_, Reading::Search) => "Read as a search".into(),
        (_, Reading::Table) => "Read as a count for each size".into(),
        _ => "Read the boards instead".into(),
    }
}

pub const WRONG: &str = "Wrong boards";
pub const MISSING: &str = "Missing solutions";
pub const OTHERS: &str = "The other solutions";

pub fn unlisted() -> String {
    format!(
        "Beyond {LARGEST_LISTED}×{LARGEST_LISTED}, “Missing” comes from the published total, and \
         the boards are not listed."
    )
}

pub fn line(line: u32) -> String {
    format!("Line {}", number(line.into()))
}

pub fn page(first: u64, last: u64, total: u64) -> String {
    format!("{} to {} of {}", number(first), number(last), number(total))
}

/// Why a board is wrong, given its first attacking pair.
pub fn fault(board: &Printed, attack: Option<[Square; 2]>, names: OutputNames) -> String {
    let (queens, needed) = (board.queens.len() as u64, u64::from(names.size.get()));
    let shape = match board.defect {
        Some(Defect::OffBoard(_)) => format!("A queen is off the {} board.", names.size),
        Some(_) => "Only a part of it could be read.".into(),
        None if queens == 0 => "It is empty.".into(),
        None if queens + 1 == needed => "It is one queen short.".into(),
        None if queens != needed => format!("It has {}, not {needed}.", count(queens, "queen")),
        None => String::new(),
    };
    let attack = attack.map(|pair| format!("{}. ", names.attack(pair)));
    format!("{}{shape}", attack.unwrap_or_default()).trim_end().into()
}

/// A solution as the program would print it.
pub fn index_list(position: &Position, reading: Reading) -> String {
    let way = if let Reading::Output(way) = reading { Some(way) } else { None };
    let base = u8::from(way.is_some_and(|way| way.counted_from_one));
    let by_columns = way.is_some_and(|way| way.by_columns && way.shape == Shape::Lists);
    let turn = if by_columns { Symmetry::MirrorFalling } else { Symmetry::Identity };
    let columns = position.solution().map(|it| Vec::from(it.transformed(turn))).unwrap_or_default();
    let entries: Vec<_> = columns.iter().map(|column| (column + base).to_string()).collect();
    format!("[{}]", entries.join(", "))
}

pub fn unread(Unread { line, text, lines, .. }: &Unread) -> String {
    let start = format!(
        "“{text}” on line {} looks like part of a board, but was not read",
        number(*line as u64)
    );
    match *lines as u64 - 1 {
        0 => start + ".",
        more => format!("{start}. The same goes for {}.", count(more, "more line")),
    }
}
