//! Index lists: the column of each row's queen, counted from 0 or from 1.

use super::{
    Format, ReadError, Reading, board_size,
    fields::{fields, groups, number, only_field, split_digits},
    lines::Line,
    plain_board,
};
use crate::board::Position;

struct List {
    line: usize,
    columns: Vec<usize>,
}

/// Whether this many ones and zeros are more likely a whole grid on one line than a list.
pub fn may_be_flat_grid(length: usize) -> bool {
    matches!(length, 16 | 25)
}

pub fn read(lines: &[&Line]) -> Result<Reading, ReadError> {
    let lists = lists(lines)?;
    let expected = lists.first().ok_or(ReadError::Empty)?.columns.len();
    let size = board_size(expected)?;
    if let Some(List { line, columns }) = lists.iter().find(|list| list.columns.len() != expected) {
        return Err(ReadError::ListLength { line: *line, found: columns.len(), expected });
    }
    if expected == 2 && lists.len() > 1 {
        return Err(ReadError::Pairs);
    }
    if lines.iter().all(|line| line.caption.is_empty()) && may_be_numbered(&lists) {
        return Err(ReadError::AmbiguousNumbering);
    }
    for List { line, columns } in &lists {
        if let Some(&column) = columns.iter().find(|&&column| column > expected) {
            return Err(ReadError::ColumnOffBoard { line: *line, column, size });
        }
    }

    // One program counts one way, so any of its lists can settle which.
    let appears = |column| lists.iter().any(|list| list.columns.contains(&column));
    let counted_from_one = match (appears(0), appears(expected)) {
        (false, false) => return Err(ReadError::AmbiguousBase(size.get())),
        (true, true) => return Err(ReadError::MixedBase(size.get())),
        (_, from_one) => from_one,
    };
    let square =
        |(row, &column): (u8, &usize)| size.square(row, column as u8 - u8::from(counted_from_one));
    let position = |list: &List| plain_board(size, (0..).zip(&list.columns).map(square).collect());
    let positions = lists.iter().map(position).collect::<Result<_, _>>()?;
    Ok(Reading { format: Format::Indices, counted_from_one, positions })
}

fn lists(lines: &[&Line]) -> Result<Vec<List>, ReadError> {
    let is_column = lines.len() > 2
        && lines.iter().all(|line| only_field(&line.body).is_some_and(|field| field.len() <= 2));
    let mut lists: Vec<List> = Vec::new();
    for line in lines {
        for group in groups(&line.body) {
            let value =
                |field| number(field).ok_or_else(|| ReadError::unexpected(line.number, field));
            let are_runs = fields(group).all(|run| run.len() > 2 && split_digits(run).0 == run);
            if are_runs {
                for run in fields(group) {
                    let columns = run.bytes().map(|digit| usize::from(digit - b'0')).collect();
                    lists.push(List { line: line.number, columns });
                }
                continue;
            }
            let columns: Vec<_> = fields(group).map(value).collect::<Result<_, _>>()?;
            match lists.last_mut() {
                Some(list) if is_column => list.columns.extend(columns),
                _ => lists.push(List { line: line.number, columns }),
            }
        }
    }
    Ok(lists)
}

/// Whether the lists start 1, 2, 3… (or 0, 1, 2…) and repeat a column only through that number.
fn may_be_numbered(lists: &[List]) -> bool {
    let repeats =
        |columns: &[usize]| (0..columns.len()).any(|i| columns[..i].contains(&columns[i]));
    let first = lists[0].columns[0];
    lists.len() > 1
        && first <= 1
        && (first..)
            .zip(lists)
            .all(|(n, list)| list.columns[0] == n && !repeats(&list.columns[1..]))
        && lists.iter().any(|list| repeats(&list.columns))
}

pub fn write(position: &Position) -> Option<String> {
    let (size, queens) = (position.size(), position.queens());
    let (mut text, mut least, mut most) = (String::new(), u8::MAX, 0);
    for row in 0..size.get() {
        let column = (0..size.get()).find(|&column| queens.contains(size.square(row, column)))?;
        text += if row == 0 { "[" } else { ", " };
        text += &column.to_string();
        (least, most) = (least.min(column), most.max(column));
    }
    let is_clear = least == 0 && !(most <= 1 && may_be_flat_grid(size.into()));
    (is_clear && queens.len() == size.into()).then(|| text + "]")
}
