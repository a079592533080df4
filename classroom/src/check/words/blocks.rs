//! How each block of an output was read.

use queens_engine::check::{Content, Reason, Role};
use queens_ui::words::{count, number, reading};

pub const TITLE: &str = "How it was read";
pub const LINES: &str = "The lines of the text";

pub fn description(content: Content, role: Role, reason: Option<Reason>) -> String {
    let what = match content {
        Content::Boards(boards, way) => reading::description(&way, boards as usize),
        Content::Moves(moves, bases) => {
            let counting = match bases {
                Some([top, left]) if top == left => format!("counted from {top}"),
                Some([top, left]) => format!("with rows from {top} and columns from {left}"),
                None => "with squares named as in chess".into(),
            };
            format!("a search of {}, {counting}", count(moves, "move"))
        }
        Content::Steps(boards) => {
            format!("a search, with a board at each of {}", count(boards, "step"))
        }
        Content::Count(total, Some(size)) => format!("{} for {size}", count(total, "solution")),
        Content::Count(total, None) => count(total, "solution"),
        _ => "the starter’s self-check".into(),
    };
    let outcome = match (role, content, reason) {
        (.., Some(reason)) => format!(" Not judged: {}.", why(reason)),
        (Role::Working, Content::Boards(..), _) => " Not judged.".into(),
        (Role::Ignored, ..) => " Passed over.".into(),
        _ => String::new(),
    };
    format!("Read as {what}.{outcome}")
}

const fn why(reason: Reason) -> &'static str {
    match reason {
        Reason::Damaged => "cut short or damaged",
        Reason::NoBoards => "the numbers fit no board",
        Reason::Empty => "no queens",
        Reason::Unfinished => "on the way to a full board",
        Reason::Titled => "called a start, a step or a score",
        Reason::OneMoveApart => "each moves just one queen",
        Reason::OtherSize => "not the size of the answer",
        Reason::BeforeAnswer => "the answer comes later",
        _ => "the same as another block",
    }
}

pub const fn role(role: Role) -> &'static str {
    match role {
        Role::Answer => "Answer",
        Role::Working => "Working",
        _ => "Ignore",
    }
}

pub fn role_of(line: u32) -> String {
    format!("Role of the block from line {}", number(line.into()))
}

pub fn skipped(lines: u32) -> String {
    format!("⋮ {}", count(lines.into(), "more line"))
}
