//! Every sentence, as a function of facts. This file has the small pieces that they share.
//!
//! What stands between backticks is a name or code, which a page's translation must leave alone.

pub mod board;
pub mod errors;
pub mod frame;
pub mod help;
pub mod hints;
pub mod lesson;
pub mod notation;
pub mod puzzles;
pub mod solutions;
pub mod table;
pub mod watch;

use queens_engine::board::{Line, Square, SquareSet};

use crate::platform::intl;
pub use crate::platform::intl::number;

/// A longer list of squares is cut short; the board shows the rest.
const LONGEST_LIST: usize = 8;

/// `a1`, `a1 and d8`, `a1, b3 and d8`, with `last` in place of "and". For a label.
fn list(squares: SquareSet, last: &str) -> String {
    quoted_list(squares, last, "")
}

/// The same list for a sentence.
fn names(squares: SquareSet, last: &str) -> String {
    quoted_list(squares, last, "`")
}

fn quoted_list(squares: SquareSet, last: &str, quote: &str) -> String {
    let count = squares.len();
    let mut text = String::new();
    for (index, square) in squares.iter().enumerate() {
        text += &match index {
            0 => format!("{quote}{square}{quote}"),
            LONGEST_LIST => return format!("{text} {last} {} more", count - index),
            _ if index + 1 == count => format!(" {last} {quote}{square}{quote}"),
            _ => format!(", {quote}{square}{quote}"),
        };
    }
    text
}

/// The form that goes with `n`.
fn plural<'a>(n: u64, one: &'a str, other: &'a str) -> &'a str {
    if intl::is_singular(n) { one } else { other }
}

/// `1 queen`, `2 queens`.
fn count(n: u64, noun: &str) -> String {
    format!("{} {noun}{}", number(n), plural(n, "", "s"))
}

/// `4:07`, or `1:04:07` past an hour.
pub fn clock(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// `row 4` or `column d`.
fn line(line: Line) -> String {
    match line {
        Line::Row(rank) => format!("row {}", rank + 1),
        Line::Column(file) => format!("column `{}`", char::from(b'a' + file)),
    }
}

/// What two squares in line share: `row 4`, `column d` or `a diagonal`.
fn line_between(a: Square, b: Square) -> String {
    let shared =
        [Line::Row(a.rank()), Line::Column(a.file())].into_iter().find(|line| line.contains(b));
    shared.map_or("a diagonal".into(), line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_as_english() {
        let listed = |squares: &str| list(squares.parse().unwrap(), "and");
        assert_eq!(listed("a1"), "a1");
        assert_eq!(listed("d8 a1"), "a1 and d8");
        assert_eq!(listed("a1 b3 d8"), "a1, b3 and d8");
        assert!(listed("a1 a2 a3 a4 a5 a6 a7 a8 a9 b1").ends_with("a7, a8 and 2 more"));
        assert_eq!(names("d8 a1".parse().unwrap(), "or"), "`a1` or `d8`");
    }

    #[test]
    fn times_read_as_on_a_clock() {
        assert_eq!([clock(247), clock(3847)], ["4:07", "1:04:07"]);
    }
}
