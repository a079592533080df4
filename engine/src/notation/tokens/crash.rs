//! What a compiler or a runtime prints when a program fails. It quotes the program, whose
//! `[0, 0, 0, 0]` is no board.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// The ends of the names of exceptions.
const NAMES: [&str; 2] = ["Error", "Exception"];
/// What else a line has that says what went wrong.
const HEADLINES: [&str; 12] = [
    ": error: ",
    "Error in ",
    "Exception in ",
    "panicked at ",
    "runtime error",
    "Segmentation fault",
    "terminate called",
    "KeyboardInterrupt",
    "(core dumped)",
    "stack smashing",
    "SIGSEGV",
    "0xC00000",
];
const PYTHON_FRAME: &str = "File \"";
const LONGEST_QUOTE: usize = 120;

/// An error message among a program's output.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Crash {
    /// The first line that says what went wrong, from 1.
    pub line: usize,
    /// The start of that line.
    pub text: String,
}

/// The first error message, and the index of each line of any, with its stack and quoted source.
pub fn find(text: &str) -> Option<(Crash, BTreeSet<usize>)> {
    // Most texts have none, and one search of the whole is much quicker than one of each line.
    is_headline(text).then_some(())?;
    let lines: Vec<_> = text.split('\n').collect();
    let mut report = BTreeSet::new();
    for (at, line) in lines.iter().enumerate() {
        let above = at.checked_sub(1).filter(|above| report.contains(above));
        let is_frame = line.trim_start().starts_with(PYTHON_FRAME);
        if is_frame || is_headline(line) || above.is_some_and(|it| continues(lines[it], line)) {
            report.insert(at);
        } else if is_pointer(line) && at > 1 {
            // Node.js starts with the place, the source and a pointer into it.
            report.extend(at - 2..=at);
        }
    }
    // An indented one may be quoted source, as `raise ValueError` is.
    let headlines = report.iter().copied().filter(|&at| is_headline(lines[at]));
    let first = headlines.min_by_key(|&at| is_indented(lines[at]))?;
    let text = lines[first].trim().chars().take(LONGEST_QUOTE).collect();
    Some((Crash { line: first + 1, text }, report))
}

fn is_headline(text: &str) -> bool {
    let is_name = |(at, end): (usize, &str)| {
        text[..at].ends_with(|c: char| c.is_ascii_alphabetic())
            && !text[at + end.len()..].starts_with(char::is_alphabetic)
    };
    NAMES.iter().any(|end| text.match_indices(end).any(is_name))
        || HEADLINES.iter().any(|words| text.contains(words))
}

/// Whether an indented line is more of a report, rather than a row of a board.
fn continues(above: &str, line: &str) -> bool {
    let has_word = line.as_bytes().windows(2).any(|two| two.iter().all(u8::is_ascii_lowercase));
    is_indented(line) && (has_word || is_pointer(line) || above.contains(PYTHON_FRAME))
}

fn is_indented(line: &str) -> bool {
    line.starts_with([' ', '\t'])
}

fn is_pointer(line: &str) -> bool {
    line.contains('^') && line.chars().all(|c| matches!(c, '^' | '~' | '|' | ' ' | '\t'))
}
