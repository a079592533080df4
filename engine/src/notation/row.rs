//! The rows of a grid, and the marks that they are drawn with.

use super::{
    ReadError,
    fields::{digits, fields, groups, is_bracket, is_separator, number, split_digits},
};

pub const QUEEN: char = 'Q';
pub const GIVEN: char = 'G';
pub const BLOCKED: char = '#';
pub const EMPTY: char = '.';
/// An empty field of a table.
pub const BLANK: char = ' ';

/// The usual mark for `c`. Programs use `1`, `X`, `O` and `*` both for queens and for empty
/// squares, so those stay as they are.
fn mark(c: char) -> Option<char> {
    match c.to_ascii_uppercase() {
        'Q' | '♛' | '♕' | '👑' => Some(QUEEN),
        '.' | '-' | '_' | '0' | '·' | '□' | '■' | '⬜' | '⬛' => Some(EMPTY),
        c @ (GIVEN | BLOCKED | '1' | 'X' | 'O' | '*') => Some(c),
        _ => None,
    }
}

/// The mark of a field that spells one square in several characters.
fn word_mark(field: &str) -> Option<char> {
    match digits(field) {
        Some("0") => Some(EMPTY),
        Some("1") => Some('1'),
        _ if field.eq_ignore_ascii_case("true") => Some(QUEEN),
        _ => field.eq_ignore_ascii_case("false").then_some(EMPTY),
    }
}

/// Whether the field is all marks, and not a word such as “Go” that happens to be.
pub fn is_marks(field: &str) -> bool {
    word_mark(field).is_some()
        || field.chars().all(|c| c == '/' || mark(c).is_some()) && !field.contains("Go")
}

/// Whether the field is one square, drawn with a mark that does not also decorate titles.
pub fn is_square(field: &str) -> bool {
    word_mark(field).is_some()
        || field.chars().count() == 1 && is_marks(field) && !field.contains(['-', '*', '#', '/'])
}

/// Whether the field is a row with a queen, such as `.Q..`, with at most one wrong character.
pub fn is_drawn(field: &str) -> bool {
    let marks = || field.chars().filter_map(mark);
    marks().count() >= (field.chars().count() - 1).max(3)
        && marks().any(|mark| matches!(mark, QUEEN | 'X'))
}

/// Whether the field has marks that no number has.
pub fn has_symbols(field: &str) -> bool {
    digits(field).is_none()
        && field != "-1"
        && is_marks(field)
        && !matches!(field, "-" | "/" | "O" | "o")
}

/// Whether the line repeats one of the characters that rules are drawn with.
pub fn is_rule(text: &str) -> bool {
    let mut marks = text.chars().filter(|&c| !is_separator(c));
    marks.next().is_some_and(|first| "-_*#".contains(first) && marks.all(|c| c == first))
}

/// Whether the line numbers the columns.
pub fn is_header(text: &str) -> bool {
    let counts_from =
        |first| (first..).zip(fields(text)).all(|(n, field)| number(field) == Some(n));
    fields(text).count() >= 3 && (counts_from(0) || counts_from(1))
}

/// Splits off the number that starts a row, and its copy at the end if it has one.
pub fn split_label(text: &str) -> Option<(usize, &str)> {
    let (label, rest) = split_digits(text.trim_start_matches(is_separator));
    let value = number(label).filter(|_| label.len() <= 2 && !rest.starts_with(['.', 'e', 'E']))?;
    let copy = rest.trim_end_matches(is_separator).strip_suffix(label);
    // A final 0 or 1 may be a square, which only the other rows can tell.
    Some((value, copy.filter(|row| value > 1 && row.ends_with(is_separator)).unwrap_or(rest)))
}

/// The rows on a line. Arrays put several on one, but may also bracket or quote every square.
pub fn split(text: &str) -> Vec<&str> {
    let is_row = |part: &str| marks(part, 0).is_ok_and(|marks| marks.len() > 1);
    let groups = if groups(text).any(is_row) { groups(text).collect() } else { vec![text] };
    let mut rows = Vec::new();
    for group in groups {
        let parts = || group.split([',', ';', '/']).filter(|part| fields(part).next().is_some());
        if parts().count() > 1 && parts().all(is_row) || group.contains('/') {
            rows.extend(parts());
        } else {
            rows.push(group);
        }
    }
    rows
}

/// The rows on a line of a table that leaves its empty squares blank.
pub fn split_table(text: &str) -> Vec<&str> {
    let is_array = text.contains(is_bracket) && text.contains('"');
    if is_array {
        text.split(is_bracket).filter(|row| row.contains('"')).collect()
    } else {
        vec![text]
    }
}

/// The marks of a row, whatever separates them.
pub fn marks(text: &str, line: usize) -> Result<Vec<char>, ReadError> {
    let mut marks = Vec::new();
    for field in fields(text) {
        if let Some(mark) = word_mark(field) {
            marks.push(mark);
        } else {
            for c in field.chars() {
                marks.push(mark(c).ok_or_else(|| ReadError::unexpected(line, field))?);
            }
        }
    }
    Ok(marks)
}

/// The marks of a row of a table that leaves its empty squares blank.
pub fn table_marks(text: &str, line: usize, is_labelled: bool) -> Result<Vec<char>, ReadError> {
    let text = text.trim_matches(' ');
    let (delimiter, inner) = match ['|', '\t', ';', ','].into_iter().find(|&c| text.contains(c)) {
        Some('|') => ('|', text.strip_suffix('|').unwrap_or(text).trim_start_matches('\t')),
        Some(delimiter) => (delimiter, text),
        None if text.contains(is_bracket) => (']', text.strip_suffix(']').unwrap_or(text)),
        None => return marks(text, line),
    };
    let has_edge = is_labelled && delimiter != ']' || inner.starts_with('|');
    let mut row = Vec::new();
    for field in inner.split(delimiter).skip(has_edge.into()) {
        let marks = marks(field, line)?;
        row.extend(if marks.is_empty() { vec![BLANK] } else { marks });
    }
    Ok(row)
}
