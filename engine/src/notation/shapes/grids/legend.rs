//! Settles which of a grid's marks is the queen.

use std::collections::BTreeMap;

use super::rows::Row;
use crate::notation::{
    error::ReadError,
    tokens::marks::{BLANK, BLOCKED, EMPTY, GIVEN, QUEEN, is_filler},
};

/// `Q` if there is one, else the mark that appears once a row, else the rarest that is no filler. It
/// comes with a doubt if another mark is about as likely.
pub fn queen<'a>(
    rows: impl Iterator<Item = &'a Row>,
    width: usize,
    is_game: bool,
) -> (char, Option<ReadError>) {
    let (counts, height) = count(rows);
    let free = || {
        counts.iter().copied().filter(|it| ![QUEEN, GIVEN, BLOCKED, EMPTY, BLANK].contains(&it.0))
    };
    let open: Vec<_> = free().filter(|&(mark, _)| !is_filler(mark)).collect();
    if let Some(&(_, queens)) = counts.iter().find(|(mark, _)| *mark == QUEEN) {
        let has_filler = counts.iter().any(|&(mark, _)| is_filler(mark));
        let rival = open.first().filter(|&&(_, count)| has_filler && count <= queens);
        return (QUEEN, rival.map(|&(mark, _)| ReadError::AmbiguousMarks(QUEEN, mark)));
    }
    let is_once_a_row = |&(_, count): &(char, usize)| count == height && width > 2;
    let once_a_row =
        open.iter().copied().find(is_once_a_row).or_else(|| free().find(is_once_a_row));
    match (once_a_row, &open[..]) {
        // A game's board may be full of queens, but a program's has one in each row.
        (Some(('0', _)), _) if !is_game => ('0', None),
        (_, [('1', _)]) => ('1', None),
        (Some((mark, _)), _) => (mark, None),
        (None, &[(mark, _)]) if counts.len() > 1 => (mark, None),
        (None, &[(rarest, few), (next, many), ..]) => {
            (rarest, (few * 2 > many).then_some(ReadError::AmbiguousMarks(rarest, next)))
        }
        _ => (QUEEN, None),
    }
}

/// How often each mark appears, the rarest first, and the number of rows.
fn count<'a>(rows: impl Iterator<Item = &'a Row>) -> (Vec<(char, usize)>, usize) {
    let (mut counts, mut height) = (BTreeMap::<char, usize>::new(), 0);
    for row in rows {
        row.marks
            .chunk_by(|a, b| a == b)
            .for_each(|it| *counts.entry(it[0]).or_default() += it.len());
        height += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| count);
    (counts, height)
}
