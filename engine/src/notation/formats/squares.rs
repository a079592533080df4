//! Square lists: `b4 d5`.

use std::ops::Range;

use super::grouping;
use crate::{
    board::{PositionError, Size, Square, SquareError, SquareSet},
    notation::{
        boards::{Cell, State},
        error::ReadError,
        proposal::{POINT, Proposal, Question},
        runs::Run,
        text::Text,
        tokens::Kind,
        way::{Shape, Way},
    },
};

/// Less than half a pair's, so that `q1 = 2` is a pair.
const SCORE: u64 = POINT - 2;

pub fn propose(question: &Question) -> Option<Proposal> {
    let text = question.text;
    let mut proposal = Proposal::new(Shape::Squares);
    let (mut squares, mut spans, mut refusal) = (Vec::new(), Vec::new(), None);
    for run in question.runs.iter().filter(|run| text.kinds(run.span()).contains(&Kind::Square)) {
        for at in run.values(text) {
            match text.tokens.square(text.token(at)) {
                Some(Ok(square)) => {
                    squares.push(square);
                    spans.push(at..at + 1);
                }
                // A word such as `x86`.
                Some(Err(_))
                    if run.in_prose && run.len() == 1 && text.kind_before(at) != Kind::Link =>
                {
                    continue;
                }
                Some(Err(error)) => _ = refusal.get_or_insert(error.into()),
                None if is_stray(text, run, at) => {
                    _ = refusal.get_or_insert_with(|| text.unexpected(at))
                }
                None => continue,
            }
            proposal.claim(at..at + 1, if text.kind(at) == Kind::Square { SCORE } else { 0 });
        }
    }
    proposal.claims.first()?;
    if let Some(refusal) = refusal.or_else(|| needs_grid(text).then_some(ReadError::NeedsGrid)) {
        return Some(proposal.refused(refusal));
    }

    let reach =
        squares.iter().map(|square| usize::from(square.file().max(square.rank())) + 1).max()?;
    let mut boards = grouping::boards(text, &spans, reach);
    if spans.windows(2).all(|pair| text.kinds(pair[0].end..pair[1].start).contains(&Kind::Break)) {
        let place = |index: usize| [squares[index].file(), squares[index].rank()].map(i64::from);
        boards = grouping::cut_repeats(boards, reach, place);
    }
    let (mut size, queens) = (question.size_around(reach).ok()?, boards[0].len());
    if question.size.is_none() && (reach.max(4)..size.into()).contains(&queens) {
        let mut other = ReadError::size(queens).ok()?;
        if question.way.is_some_and(|way| way.size == Some(other)) {
            std::mem::swap(&mut size, &mut other);
        }
        proposal.others.push(Way::new(Shape::Squares, Some(other)));
    }
    proposal.way.size = Some(size);
    for Range { start, end } in boards {
        add_board(&mut proposal, &squares[start..end], text.line(spans[start].start), size);
    }
    Some(proposal)
}

/// Whether a value among squares is what is left of a mistyped one, rather than a bullet, a queen
/// or the number of the list.
fn is_stray(text: &Text, run: &Run, at: usize) -> bool {
    let Range { start, end } = run.span();
    let is_part_of_sentence = at == start || run.in_prose && at + 1 == end;
    match text.kind(at) {
        Kind::Number => !is_part_of_sentence,
        _ => text.is_word(at) && !text.is_any(at, &["q"]) && !(run.in_prose && is_part_of_sentence),
    }
}

/// Whether a line calls its squares blocked or given, or has regions.
fn needs_grid(text: &Text) -> bool {
    text.tokens.line_spans().any(|line| {
        let last = line.clone().rfind(|&at| text.kind(at) == Kind::Square);
        let is_label = |at| text.starts_with_any(at, &["block", "given"]);
        let has_regions = |at| text.kind(at + 1) == Kind::Link && text.is_any(at, &["regions"]);
        last.is_some_and(|last| (line.start..last).any(is_label) || line.clone().any(has_regions))
    })
}

fn add_board(proposal: &mut Proposal, squares: &[Square], line: usize, size: Size) {
    let (mut seen, mut state) = (SquareSet::EMPTY, State::Sound);
    for &square in squares {
        if seen.contains(square) {
            state = proposal.flawed(State::Misfit, || SquareError::Repeated(square).into());
        } else if !size.contains(square) {
            state = proposal.flawed(State::Misfit, || PositionError::OffBoard(square, size).into());
        }
        seen.insert(square);
        let row = i64::from(size.get()) - 1 - i64::from(square.rank());
        proposal.boards.add_queen(Cell::new(row, square.file().into()));
    }
    proposal.boards.finish(line, squares.len(), state);
}
