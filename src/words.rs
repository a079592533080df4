//! Small pieces of English that every screen needs.

pub mod board;

use queens_engine::{
    board::{Line, Square, SquareSet},
    notation::Format,
};

/// A longer list of squares is cut short; the board shows the rest.
const LONGEST_LIST: usize = 8;

/// `a1`, `a1 and d8`, `a1, b3 and d8`, with `last` in place of "and".
pub fn list(squares: SquareSet, last: &str) -> String {
    let count = squares.len();
    let mut text = String::new();
    for (index, square) in squares.iter().enumerate() {
        text += &match index {
            0 => square.to_string(),
            LONGEST_LIST => return format!("{text} {last} {} more", count - index),
            _ if index + 1 == count => format!(" {last} {square}"),
            _ => format!(", {square}"),
        };
    }
    text
}

/// `15,720`.
pub fn number(n: u64) -> String {
    match n {
        ..1000 => n.to_string(),
        _ => format!("{},{:03}", number(n / 1000), n % 1000),
    }
}

/// `1 queen`, `2 queens`.
pub fn count(n: u64, noun: &str) -> String {
    format!("{} {noun}{}", number(n), if n == 1 { "" } else { "s" })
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

/// The row or column that two squares in line share; `None` for a diagonal.
fn shared_line(a: Square, b: Square) -> Option<Line> {
    [Line::Row(a.rank()), Line::Column(a.file())].into_iter().find(|line| line.contains(b))
}

/// `row 4`, `column d` or `a diagonal`.
pub fn line_between(a: Square, b: Square) -> String {
    shared_line(a, b).map_or("a diagonal".into(), |line| line.to_string())
}

pub const fn format_name(format: Format, counted_from_one: bool) -> &'static str {
    match format {
        Format::Squares => "square list",
        Format::Fen => "FEN",
        Format::Indices if counted_from_one => "index list (from 1)",
        Format::Indices => "index list (from 0)",
        Format::Grid => "grid",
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
    }

    #[test]
    fn figures_are_grouped() {
        assert_eq!(number(1_000_007), "1,000,007");
        assert_eq!([clock(247), clock(3847)], ["4:07", "1:04:07"]);
    }
}
