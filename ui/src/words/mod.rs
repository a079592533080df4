//! The small pieces that sentences are made of.
//!
//! What stands between backticks is a name or code, which a page's translation must leave alone.

mod message;
pub mod reading;
mod units;

pub use message::Message;
use queens_engine::board::SquareSet;
pub use units::UnitNames;

use crate::browser::intl;

pub use crate::browser::intl::number;

/// A longer list of squares is cut short; the board shows the rest.
const LONGEST_LIST: usize = 8;

/// `a1`, `a1 and d8`, `a1, b3 and d8`, with `last` in place of "and". For a label.
pub fn list(squares: SquareSet, last: &str) -> String {
    quoted_list(squares, last, "")
}

/// The same list for a sentence.
pub fn names(squares: SquareSet, last: &str) -> String {
    quoted_list(squares, last, "`")
}

fn quoted_list(squares: SquareSet, last: &str, quote: &str) -> String {
    let named = squares.iter().take(LONGEST_LIST).map(|square| format!("{quote}{square}{quote}"));
    let rest =
        (squares.len() > LONGEST_LIST).then(|| format!("{} more", squares.len() - LONGEST_LIST));
    joined(named.chain(rest).collect(), last)
}

pub fn joined(mut items: Vec<String>, last: &str) -> String {
    let final_item = items.pop().unwrap_or_default();
    if items.is_empty() { final_item } else { format!("{} {last} {final_item}", items.join(", ")) }
}

/// The form that goes with `n`.
pub fn plural<'a>(n: u64, one: &'a str, other: &'a str) -> &'a str {
    if intl::is_singular(n) { one } else { other }
}

/// `1 queen`, `2 queens`.
pub fn count(n: u64, noun: &str) -> String {
    format!("{} {noun}{}", number(n), plural(n, "", "s"))
}

/// `0.125`, `1,204.5`.
pub fn rounded(value: f64, places: usize) -> String {
    let unit = 10u64.pow(places as u32);
    let units = (value * unit as f64).round() as u64;
    let whole = number(units / unit);
    if places == 0 { whole } else { format!("{whole}.{:0places$}", units % unit) }
}

/// `4:07`, or `1:04:07` past an hour.
pub fn clock(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub fn capitalised(mut text: String) -> String {
    let start = if text.starts_with(SWATCH) { SWATCH.len() } else { 0 };
    if let Some(first) = text.get_mut(start..=start) {
        first.make_ascii_uppercase();
    }
    text
}

/// Opens a name that stands on a colour. No text that a user can type has this character.
const SWATCH: &str = "`\u{1}";

pub fn swatch(label: &str, colour: &str) -> String {
    format!("{SWATCH}{label} {colour}`")
}

/// Stands in for a backtick that a user has typed.
pub(crate) const BACKTICK: char = '\u{2}';

/// A user's own words as part of a sentence, to be shown exactly as they are.
pub fn literal(words: &str) -> String {
    format!("`{}`", words.chars().map(|c| if c == '`' { BACKTICK } else { c }).collect::<String>())
}

/// The label and the colour, if what stood between two backticks is a swatch.
pub(crate) fn swatch_parts(quoted: &str) -> Option<(&str, &str)> {
    quoted.strip_prefix(&SWATCH[1..])?.split_once(' ')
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
