//! Tables, in which nothing between two separators is an empty square: `| | |Q| |`, `,,Q,`.

use std::ops::Range;

use super::labels::is_heading;
use crate::notation::{text::Text, tokens::Kind};

/// Calls `add` with the tokens of each row and its cells.
pub fn for_each_row(
    text: &Text,
    is_ended: bool,
    mut add: impl FnMut(Range<usize>, &[Option<usize>]),
) {
    let rows = || {
        text.tokens.line_spans().flat_map(|line| pieces(text, line)).filter(|row| is_row(text, row))
    };
    // A bar at the end of a row is its frame, unless some row has a square there.
    let is_framed =
        |end: fn(&Range<usize>) -> usize| rows().all(|row| text.kind(end(&row)) == Kind::Separator);
    let frame = [is_framed(|row| row.start), is_framed(|row| row.end - 1)];
    let mut cells = Vec::new();
    for row in rows() {
        let separators = || {
            row.clone().filter(|&at| text.kind(at) == Kind::Separator).map(|at| text.spelling(at))
        };
        // Bars part the squares, unless they only stand around them.
        let mut inner = separators().skip_while(|&separator| separator == "|");
        let other = inner
            .next()
            .filter(|&first| inner.next() == Some(first) || !separators().any(|own| own == "|"));
        let is_framing = inner.skip_while(|&separator| separator != "|").nth(1).is_none();
        let delimiter = other.filter(|_| is_framing).or(Some("|"));
        cells.clear();
        cells.push(None);
        for at in row.clone() {
            match cells.last_mut() {
                _ if Some(text.spelling(at)) == delimiter => cells.push(None),
                _ if text.kind(at) == Kind::Separator => {}
                Some(cell @ None) => *cell = Some(at),
                _ => cells.push(Some(at)),
            }
        }
        let is_bar = delimiter == Some("|");
        let [left, right] = [frame[0] && is_bar, frame[1] && (is_bar || is_ended)].map(usize::from);
        add(row, &cells[left..cells.len() - right]);
    }
}

/// What each innermost pair of brackets holds, or else the line after its caption.
fn pieces(text: &Text, line: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut start = line.start;
    (line.start..=line.end).filter_map(move |at| {
        let (kind, before) = (text.kind(at), text.kind_before(start));
        let is_end =
            matches!(kind, Kind::Open | Kind::Close | Kind::Link | Kind::Aside | Kind::Break);
        let piece = is_end.then(|| std::mem::replace(&mut start, at + 1)..at)?;
        let is_whole = match kind {
            Kind::Close => before == Kind::Open,
            _ => kind == Kind::Break && !matches!(before, Kind::Open | Kind::Close),
        };
        is_whole.then_some(piece)
    })
}

fn is_row(text: &Text, row: &Range<usize>) -> bool {
    let kinds = text.kinds(row.clone());
    let is_dot = |at| text.kind(at) == Kind::Marks && text.spelling(at).starts_with('.');
    kinds.contains(&Kind::Separator)
        && kinds.iter().all(|&kind| kind.is_value() || kind == Kind::Separator)
        && !row.clone().any(|at| {
            is_dot(at) || text.spelling(at) == "0" && at > row.start + 1 && at + 2 < row.end
        })
        && !is_heading(text, row.clone().filter(|&at| text.kind(at).is_value()))
}
