//! Pairs: a row and a column for each queen. The row is first unless words say otherwise.

use std::{collections::BTreeSet, ops::Range};

use super::{
    grouping,
    pair_forms::{self, Pair},
};
use crate::notation::{
    board::{Board, Cell},
    contents::Contents,
    runs::Run,
    way::Shape,
};

pub fn find(contents: &mut Contents, runs: &[Run]) {
    let text = &contents.text;
    let mut pairs = pair_forms::find(text, runs);
    let said = match &pairs[..] {
        // One pair alone must name both of its numbers.
        [only] if only.by_columns.is_some() && text.is_word(only.span.start) => only.by_columns,
        [first, _, ..] => first.by_columns,
        _ => return,
    };
    let is_turned =
        |pair: &&mut Pair| pair.by_columns.zip(said).is_some_and(|(own, first)| own != first);
    pairs.iter_mut().filter(is_turned).for_each(|pair| pair.numbers.reverse());
    count_alike(&mut pairs);

    let numbers = || pairs.iter().flat_map(|pair| pair.numbers);
    let side =
        numbers().max().unwrap_or(0).max(0) as usize + usize::from(numbers().any(|it| it == 0));
    let spans: Vec<_> = pairs.iter().map(|pair| pair.span.clone()).collect();
    let boards = grouping::boards(text, &spans, side);
    let by_columns = said.or_else(|| pair_forms::heading(text));
    for Range { start, end } in grouping::cut_repeats(boards, side, |index| pairs[index].numbers) {
        let cells =
            pairs[start..end].iter().map(|pair| Cell::new(pair.numbers[0], pair.numbers[1]));
        let board =
            Board::new(Shape::Pairs, spans[start].start..spans[end - 1].end, cells.collect());
        contents.boards.push(Board { by_columns, ..board });
    }
    spans.into_iter().for_each(|span| contents.text.take(span));
}

/// “Queen 1 is in column 0” counts its queens from 1 and its columns from 0. Makes both count from 0.
fn count_alike(pairs: &mut [Pair]) {
    let axes = [0, 1].map(|axis| BTreeSet::from_iter(pairs.iter().map(|pair| pair.numbers[axis])));
    for (own, other) in [(0, 1), (1, 0)] {
        let side = axes[own].len() as i64;
        let is_apart = side >= 4
            && axes[own].iter().copied().eq(1..=side)
            && axes[other].contains(&0)
            && axes[other].last() < Some(&side);
        pairs.iter_mut().for_each(|pair| pair.numbers[own] -= i64::from(is_apart));
    }
}
