//! The search as a program in each language, and the line of it that each step runs.
//!
//! In the templates, `$name$` stands for a value. A line may end in `@` and some tags: the
//! conditions for showing it, then the moment that it runs, if any. A line of `@@` and tags sets
//! conditions for all lines up to the next such line.

#[cfg(test)]
mod tests;

use queens_engine::{
    board::{Position, Size, SquareSet},
    published,
    trace::{Algorithm, Event, Goal, Trace},
};

use super::options;
use crate::{
    common::language::{Language, boolean},
    watch::link::Search,
};

/// The tags that name moments.
const MOMENTS: [&str; 7] = ["start", "test", "place", "dead-end", "wipe-out", "lift", "solution"];

/// The sizes that the starter checks. The first to fail is traced, and below 4×4 a trace tells little.
const CHECKED: [u8; 8] = [4, 5, 6, 7, 8, 1, 2, 3];

/// A program that takes the same steps as the engine's trace and prints its solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    text: String,
    file_name: &'static str,
    moments: Vec<(&'static str, usize)>,
}

impl Listing {
    /// The program for this search, with no code for what the position does not have.
    pub fn whole(search: &Search, language: Language) -> Self {
        Self::new(search, language, ["whole", "body"])
    }

    /// The same with `safe` and `solve` left to write, and a check of them on empty boards.
    pub fn starter(search: &Search, language: Language) -> Self {
        let start = Position::empty(Size::CLASSIC);
        Self::new(&Search { start, ..*search }, language, ["check", "todo"])
    }

    fn new(search: &Search, language: Language, parts: [&str; 2]) -> Self {
        let template = match language {
            Language::Python => include_str!("python.txt"),
            Language::Java => include_str!("java.txt"),
            Language::Cpp => include_str!("cpp.txt"),
            Language::JavaScript => include_str!("javascript.txt"),
        };
        let conditions = conditions(search, parts);
        let holds = |tag| conditions.contains(&tag) || MOMENTS.contains(&tag);
        let (mut text, mut moments, mut number, mut section) = (String::new(), vec![], 0, "");
        for line in template.lines() {
            if let Some(tags) = line.strip_prefix("@@") {
                section = tags;
                continue;
            }
            let (code, tags) = line.split_once(" @ ").unwrap_or((line, ""));
            if section.split_whitespace().chain(tags.split_whitespace()).all(holds) {
                let moment = tags.split(' ').find(|tag| MOMENTS.contains(tag));
                moments.extend(moment.map(|moment| (moment, number)));
                for (index, part) in code.split('$').enumerate() {
                    text +=
                        &if index % 2 == 1 { value(part, search, language) } else { part.into() };
                }
                text.push('\n');
                number += 1;
            }
        }
        // Java wants the name of the public class.
        let file_name = match (language, parts.contains(&"check")) {
            (Language::Python, false) => "queens.py",
            (Language::Python, true) => "queens_starter.py",
            (Language::Java, false) => "Queens.java",
            (Language::Java, true) => "QueensStarter.java",
            (Language::Cpp, false) => "queens.cpp",
            (Language::Cpp, true) => "queens_starter.cpp",
            (Language::JavaScript, false) => "queens.js",
            (Language::JavaScript, true) => "queens_starter.js",
        };
        Self { text, file_name, moments }
    }

    /// The program, ready to copy and run.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub const fn file_name(&self) -> &'static str {
        self.file_name
    }

    /// The line that the step runs, counted from 0.
    pub fn running(&self, search: &Search, trace: &Trace) -> Option<usize> {
        let stops_early = search.order == Algorithm::Forward && options::is_wipe_out(search, trace);
        let moment = match trace.event() {
            Event::Start => "start",
            Event::Test(..) => "test",
            Event::Place(_) => "place",
            Event::DeadEnd(_) if stops_early => "wipe-out",
            Event::DeadEnd(_) => "dead-end",
            Event::Lift(_) => "lift",
            Event::Solution => "solution",
        };
        self.moments.iter().find(|(name, _)| *name == moment).map(|&(_, line)| line)
    }
}

/// The tags that hold.
fn conditions<'a>(&Search { start, order, goal }: &Search, parts: [&'a str; 2]) -> Vec<&'a str> {
    let clash = !start.conflicts().is_empty();
    let mut tags = vec![
        if goal == Goal::First { "first" } else { "all" },
        if start.all_queens().is_empty() { "empty" } else { "fixed" },
        if start.blocked().is_empty() { "open" } else { "blocked" },
        if clash { "clash" } else { "peace" },
    ];
    tags.extend(parts);
    tags.extend(match order {
        Algorithm::Fewest => &["fewest"][..],
        Algorithm::Forward => &["forward", "ordered"],
        _ => &["plain", "ordered"],
    });
    // The program has to tell whether queens attack each other.
    tags.extend((clash || (parts.contains(&"check") && goal == Goal::First)).then_some("judged"));
    tags
}

fn value(name: &str, &Search { start, order, goal }: &Search, language: Language) -> String {
    let by_order = |rows, columns| if order == Algorithm::Columns { columns } else { rows };
    let by_goal = |first, all| if goal == Goal::First { first } else { all };
    let (yes, no) = (boolean(true, language), boolean(false, language));
    let listed = |value: fn(Size) -> String| {
        Vec::from_iter(CHECKED.iter().flat_map(|&n| Size::new(n)).map(value)).join(", ")
    };
    let word = match name {
        "size" => return start.size().get().to_string(),
        "queens" => return pairs(start.all_queens(), start.size(), language),
        "blocked" => return pairs(start.blocked(), start.size(), language),
        "sizes" => return listed(|size| size.get().to_string()),
        "counts" => return listed(|size| published::solutions(size).to_string()),
        // Check my program knows these two lines by their first words.
        "pass" => "Self-check: PASS at every size.",
        "fail" => "Self-check: FAIL. Paste all this into Check my program.",
        "line" => by_order("row", "col"),
        "line name" => by_order("row", "column"),
        "cross" => by_order("col", "row"),
        "l" => by_order("r", "c"),
        "c" => by_order("c", "r"),
        "success" => by_goal(yes, "1"),
        "failure" => by_goal(no, "0"),
        "spent" => by_goal(no, "found"),
        "contract" => by_goal(
            "Return whether it can be done; if so, leave the queens placed.",
            "Return the number of ways to do it.",
        ),
        "argument" if order == Algorithm::Forward => "prune(left)",
        "argument" if order == Algorithm::Fewest => "",
        "argument" => "0",
        _ => unreachable!("the templates have no ${name}$"),
    };
    word.into()
}

/// Each square's row from the top and its column.
fn pairs(squares: SquareSet, size: Size, language: Language) -> String {
    let (open, close) = match language {
        Language::Python => ("(", ")"),
        Language::Java => ("new Square(", ")"),
        Language::Cpp => ("{", "}"),
        Language::JavaScript => ("[", "]"),
    };
    let pair = |square| format!("{open}{}, {}{close}", size.row_of(square), square.file());
    squares.iter().map(pair).collect::<Vec<_>>().join(", ")
}
