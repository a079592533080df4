//! The small pieces that sentences are made of.
//!
//! What stands between backticks is a name or code, which a page's translation must leave alone.

mod message;
pub mod reading;

pub use message::Message;
use queens_engine::board::{Position, Shared, Square, SquareSet, Unit};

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
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// `row 4`, `column d` or `region C`.
pub fn unit(unit: Unit) -> String {
    let (noun, name) = unit_name(unit);
    format!("{noun} {name}")
}

pub fn unit_name(unit: Unit) -> (&'static str, String) {
    match unit {
        Unit::Row(rank) => ("row", (rank + 1).to_string()),
        Unit::Column(file) => ("column", format!("`{}`", char::from(b'a' + file))),
        Unit::Region(region) => ("region", format!("`{}`", region.letter())),
        _ => ("", unit.to_string()),
    }
}

/// What two squares in conflict share: `row 4`, `column d`, `region C` or `a diagonal`.
pub fn shared(position: &Position, a: Square, b: Square) -> String {
    match position.shared(a, b) {
        Some(Shared::Row) => unit(Unit::Row(a.rank())),
        Some(Shared::Column) => unit(Unit::Column(a.file())),
        Some(Shared::Region(region)) => unit(Unit::Region(region)),
        _ => "a diagonal".into(),
    }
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
