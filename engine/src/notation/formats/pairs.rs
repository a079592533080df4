//! Pairs: a row and a column for each queen. The row is first unless words say otherwise.

use std::collections::BTreeSet;

use super::{
    grouping,
    pair_forms::{self, Pair},
};
use crate::board::SquareSet;
use crate::notation::{
    boards::{Cell, State},
    error::{ReadError, excerpt},
    proposal::{POINT, Proposal, Question, commonest},
    way::{Shape, Way},
};

pub fn propose(question: &Question) -> Option<Proposal> {
    let text = question.text;
    let mut pairs = pair_forms::find(text, question.runs);
    let said = pairs.first()?.by_columns;
    // One pair alone must name both of its numbers.
    if pairs.len() == 1 && !(said.is_some() && text.is_word(pairs[0].span.start)) {
        return None;
    }
    let mut proposal = Proposal::new(Shape::Pairs);
    for Pair { span, numbers, by_columns } in &mut pairs {
        proposal.claim(span.clone(), 2 * POINT);
        if by_columns.zip(said).is_some_and(|(own, first)| own != first) {
            numbers.reverse();
        }
    }
    let said = said.or_else(|| pair_forms::heading(text));

    let axis = |axis: usize| pairs.iter().map(move |pair| pair.numbers[axis]);
    let has_zero = [0, 1].map(|index| axis(index).any(|number| number == 0));
    let most = [0, 1].map(|index| axis(index).max().unwrap_or(0).max(0) as usize);
    let from_one = question.way.map_or(has_zero == [false; 2], |way| way.counted_from_one);
    let spans: Vec<_> = pairs.iter().map(|pair| pair.span.clone()).collect();
    let side = most[0].max(most[1]) + usize::from(!from_one);
    let boards = grouping::boards(text, &spans, side);
    let boards = grouping::cut_repeats(boards, side, |index| pairs[index].numbers);
    let queens = commonest(boards.iter().map(|board| (board.len(), 1)))?;

    // “Queen 1 is in column 0” counts its queens from 1 and its columns from 0.
    let side = question.size.map_or(queens, usize::from);
    let counts_apart = |own: usize| {
        side >= 4
            && !has_zero[own]
            && most[own] == side
            && has_zero[1 - own]
            && most[1 - own] < side
            && axis(own).collect::<BTreeSet<_>>().len() == side
    };
    let first = [0, 1].map(|own| usize::from(from_one || counts_apart(own)));
    let reach = (most[0] + 1 - first[0]).max(most[1] + 1 - first[1]);
    let size =
        if queens >= reach { question.size_for(reach.max(1)) } else { question.size_around(reach) };
    let size = match size {
        Ok(size) => size,
        Err(error) => return Some(proposal.refused(error)),
    };

    let by_columns = question.way.map_or(said == Some(true), |way| way.by_columns);

    proposal.way =
        Way { counted_from_one: from_one, by_columns, ..Way::new(Shape::Pairs, Some(size)) };
    if has_zero == [false; 2] && most[0].max(most[1]) < size.into() {
        proposal.others.push(Way { counted_from_one: !from_one, ..proposal.way });
        proposal.doubt = Some(ReadError::AmbiguousBase(size.get()));
    }
    if said.is_none() {
        proposal.others.push(Way { by_columns: !by_columns, ..proposal.way });
    }

    for board in boards {
        let (line, mut state) = (text.line(spans[board.start].start), State::Sound);
        let mut seen = SquareSet::EMPTY;
        for Pair { span, numbers, .. } in
            pairs[board.clone()].iter().filter(|pair| !pair.numbers.contains(&-1))
        {
            let cell = Cell::new(numbers[0] - first[0] as i64, numbers[1] - first[1] as i64);
            let cell = if by_columns { cell.transposed() } else { cell };
            let quote = || (text.line(span.start), excerpt(text.passage(span.clone())));
            match cell.square(size) {
                Some(square) if !seen.contains(square) => seen.insert(square),
                square => {
                    state = proposal.flawed(State::Misfit, || match (square, quote()) {
                        (Some(_), (line, text)) => ReadError::PairRepeated { line, text },
                        (None, (line, text)) => ReadError::PairOffBoard { line, text, size },
                    });
                }
            }
            proposal.boards.add_queen(cell);
        }
        // Many pairs that come back to the same squares are a log of moves rather than a board.
        if state != State::Sound && board.len() > 2 * usize::from(size) {
            proposal.score -= (2 * POINT - 1) * board.len() as u64;
        }
        proposal.boards.finish(line, board.len(), state);
    }
    Some(proposal)
}
