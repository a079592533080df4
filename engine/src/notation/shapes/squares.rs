//! Square lists: `b4 d5`.

use std::ops::Range;

use super::grouping;
use crate::notation::{
    board::{Board, Cell},
    contents::Contents,
    error::ReadError,
    runs::Run,
    text::Text,
    tokens::Kind,
    way::Shape,
};

pub fn find(contents: &mut Contents, runs: &[Run]) {
    let text = &contents.text;
    let (mut spans, mut cells) = (vec![], vec![]);
    for run in runs.iter().filter(|run| text.kinds(run.span()).contains(&Kind::Square)) {
        for (at, cell) in run.values(text).filter_map(|at| Some((at, cell(text, run, at)?))) {
            spans.push(at..at + 1);
            cells.push(cell);
        }
    }
    let place =
        |index: usize| cells[index].as_ref().map_or([0; 2], |it: &Cell| [it.column, it.row]);
    let reach = (0..cells.len()).flat_map(place).max().unwrap_or(0) as usize + 1;
    let mut boards = grouping::boards(text, &spans, reach);
    if spans.windows(2).all(|pair| text.kinds(pair[0].end..pair[1].start).contains(&Kind::Break)) {
        boards = grouping::cut_repeats(boards, reach, place);
    }
    let needs_grid = (!spans.is_empty() && needs_grid(text)).then_some(ReadError::NeedsGrid);
    for Range { start, end } in boards {
        let (own, tokens) = (&cells[start..end], spans[start].start..spans[end - 1].end);
        let damage = own.iter().find_map(|cell| cell.clone().err()).or(needs_grid.clone());
        let board = Board::new(Shape::Squares, tokens, own.iter().flatten().copied().collect());
        contents.boards.push(Board { entries: own.len(), ..board }.damaged(damage));
    }
    spans.into_iter().for_each(|span| contents.text.take(span));
}

/// The rank and the file of a value among squares, unless it belongs to the words around them.
fn cell(text: &Text, run: &Run, at: usize) -> Option<Result<Cell, ReadError>> {
    match text.tokens.square(text.token(at)) {
        Some(Ok(square)) => Some(Ok(Cell::new(square.rank().into(), square.file().into()))),
        // A word such as `x86`.
        Some(Err(_)) if run.in_prose && run.len() == 1 && text.kind_before(at) != Kind::Link => {
            None
        }
        Some(Err(error)) => Some(Err(error.into())),
        None => is_stray(text, run, at).then(|| Err(text.unexpected(at))),
    }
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
