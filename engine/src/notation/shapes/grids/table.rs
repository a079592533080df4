//! Tables, in which nothing between two separators is an empty square: `| | |Q| |`, `,,Q,`.

use std::{collections::BTreeMap, ops::Range};

use super::labels::is_heading;
use crate::notation::{
    text::{Spacing, Text},
    tokens::Kind,
};

struct Row<'a> {
    tokens: Range<usize>,
    delimiter: &'a str,
    cells: Vec<Option<usize>>,
}

/// Calls `add` with the tokens of each row and its cells, of which so many are `labels`.
pub fn for_each_row(
    text: &Text,
    labels: usize,
    mut add: impl FnMut(Range<usize>, &[Option<usize>]),
) {
    if !text.kinds(0..text.len()).windows(2).any(|two| two == [Kind::Separator; 2]) {
        return;
    }
    let rows = text
        .tokens
        .line_spans()
        .flat_map(|line| pieces(text, line))
        .filter(|row| is_row(text, row));
    let rows: Vec<_> = rows.map(|tokens| Row::new(text, tokens)).collect();
    // A bar at the end of a row is its frame, unless some row of that width has a square there.
    let mut is_framed = BTreeMap::<usize, [bool; 2]>::new();
    for Row { cells, .. } in rows.iter().filter(|row| row.delimiter == "|") {
        let [left, right] = is_framed.entry(cells.len()).or_insert([true; 2]);
        (*left, *right) = (*left && cells[0].is_none(), *right && cells.last() == Some(&None));
    }
    let is_next = |above: &Row, row: &Row| {
        above.delimiter == row.delimiter
            && text.gap(above.tokens.end..row.tokens.start).spacing < Spacing::Title
    };
    for table in rows.chunk_by(is_next) {
        // Another separator ends each row only if those would else be too wide: `,Q,,,`.
        let (width, height) = (table[0].cells.len().saturating_sub(labels).max(2), table.len());
        let is_ended = height.is_multiple_of(width - 1)
            && !height.is_multiple_of(width)
            && table.iter().all(|row| row.cells.last() == Some(&None));
        let squares = |Row { cells, delimiter, .. }: &Row| {
            let [left, right] =
                if *delimiter == "|" { is_framed[&cells.len()] } else { [false, is_ended] };
            cells[left.into()..cells.len() - usize::from(right)].to_vec()
        };
        if table.iter().any(|row| squares(row).contains(&None)) {
            table.iter().for_each(|row| add(row.tokens.clone(), &squares(row)));
        }
    }
}

/// Bars part the squares, unless they only stand around them: `| Q, , , |`.
fn delimiter<'a>(text: &Text<'a>, row: Range<usize>) -> &'a str {
    let separators =
        || row.clone().filter(|&at| text.kind(at) == Kind::Separator).map(|at| text.spelling(at));
    let mut inner = separators().skip_while(|&separator| separator == "|");
    let other = inner
        .next()
        .filter(|&first| inner.next() == Some(first) || !separators().any(|own| own == "|"));
    let is_framing = inner.skip_while(|&separator| separator != "|").nth(1).is_none();
    other.filter(|_| is_framing).unwrap_or("|")
}

impl<'a> Row<'a> {
    fn new(text: &Text<'a>, tokens: Range<usize>) -> Self {
        let (delimiter, mut cells) = (delimiter(text, tokens.clone()), vec![None]);
        for at in tokens.clone() {
            match cells.last_mut() {
                _ if text.spelling(at) == delimiter => cells.push(None),
                _ if text.kind(at) == Kind::Separator => {}
                Some(cell @ None) => *cell = Some(at),
                _ => cells.push(Some(at)),
            }
        }
        Self { tokens, delimiter, cells }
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
