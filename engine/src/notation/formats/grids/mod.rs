//! Grids: a mark for every square, row by row from the top.

mod labels;
mod layout;
mod legend;
mod rows;
mod spaced;
mod stack;
mod table;

use labels::Labels;
use legend::{Legend, Meaning};
use rows::{Cells, Rows};
use stack::{Stack, has_border};

use crate::notation::{
    boards::{Cell, State},
    error::ReadError,
    proposal::{POINT, Proposal, Question},
    tokens::Kind,
    way::Shape,
};
use crate::published;

/// Tries the text with and without labels on its rows, and with and without blank cells.
pub fn propose(question: &Question) -> Option<Proposal> {
    let Question { text, runs, .. } = *question;
    let found = Labels::find(text, runs);
    let attempt = |cells| {
        let labels = [Labels::NONE].into_iter().chain(found);
        best(labels.filter_map(|labels| read(question, Rows::find(text, runs, cells, labels)?)))
    };
    let marked = attempt(Cells::Marked);
    let is_whole = |grids: &Proposal| grids.flaw.is_none() && grids.boards.get(0).entries >= 4;
    if marked.as_ref().is_some_and(is_whole) {
        return marked;
    }
    let has_separators = text.kinds(0..text.len()).contains(&Kind::Separator);
    let table = has_separators.then(|| attempt(Cells::MaybeBlank)).flatten();
    let is_flawed = table.as_ref().is_some_and(|table| table.flaw.is_some());
    let ended = is_flawed.then(|| attempt(Cells::MaybeBlankAndEnded)).flatten();
    let spaced =
        Rows::find(text, runs, Cells::Spaces, Labels::NONE).and_then(|it| read(question, it));
    best([marked, table, ended, spaced].into_iter().flatten())
}

/// Of equals, the first.
fn best(proposals: impl Iterator<Item = Proposal>) -> Option<Proposal> {
    proposals.min_by_key(|proposal| std::cmp::Reverse(proposal.score))
}

fn read(question: &Question, mut rows: Rows) -> Option<Proposal> {
    let text = question.text;
    let width = layout::arrange(text, &mut rows)?;
    let stacks = stack::stacks(&rows, width);
    let marks = stacks.iter().flat_map(|stack| &stack.rows).map(|row| rows.marks(row));
    let mut proposal = Proposal::new(Shape::Grids);
    let legend = Legend::new(marks, width, question, &mut proposal);

    for Stack { rows: own, flaw } in &stacks {
        let drawn = own.iter().map(|row| rows.marks(row)).filter(|marks| !layout::is_rule(marks));
        let has_queen = || drawn.flatten().any(|&mark| legend.meaning(mark) != Meaning::Empty);
        let could_be_list =
            own.len() == 1 && width > 1 && text.kind(own[0].span().start) != Kind::Marks;
        let score = match flaw {
            None if width == 1 => 1,
            None => POINT,
            Some(_) if could_be_list || !has_queen() => 0,
            Some(_) => POINT / 4,
        };
        own.iter().for_each(|row| {
            proposal.claim(row.span(), score * (row.len() + rows.labels.count()) as u64)
        });
    }
    proposal.claims.first()?;
    // Zeros are more likely lists if they do not stack into boards, or there is a line a solution.
    let is_line_each = ReadError::size(width)
        .is_ok_and(|size| published::solutions(size) == rows.all.len() as u64);
    if legend.has_no_queens
        && (is_line_each && width > 1 || stacks.iter().any(|stack| stack.flaw.is_some()))
    {
        proposal.score /= 4;
    }
    rows.headings.iter().for_each(|span| proposal.claim(span.clone(), 0));

    let border = usize::from(has_border(&rows, &stacks, width, question.game.is_some()));
    let side = width - 2 * border;
    let size = match question.size_for(side) {
        Ok(size) => size,
        Err(error) => return Some(proposal.refused(error)),
    };
    proposal.way.size = Some(size);
    proposal.others.iter_mut().for_each(|other| other.size = Some(size));
    for Stack { rows: own, flaw } in stacks {
        let inner = &own[border..own.len() - border];
        for (row, marks) in (0..).zip(inner.iter().map(|row| rows.marks(row))) {
            for (column, &mark) in (0..).zip(&marks[border..marks.len() - border]) {
                match legend.meaning(mark) {
                    Meaning::Empty => {}
                    Meaning::Queen => proposal.boards.add_queen(Cell::new(row, column)),
                    Meaning::Given => proposal.boards.add_given(Cell::new(row, column)),
                    Meaning::Blocked => proposal.boards.add_blocked(Cell::new(row, column)),
                }
            }
        }
        let state = match flaw {
            Some(flaw) => {
                // One row short may be the program's doing, but more is a piece of something.
                let is_damaged = own.len() + 1 < width || own.iter().any(|row| row.len() != width);
                proposal.flawed(if is_damaged { State::Damaged } else { State::Misfit }, || {
                    flaw.error(text, width)
                })
            }
            None if side == size.into() => State::Sound,
            None => proposal.flawed(State::Misfit, || ReadError::other_size(size, side)),
        };
        proposal.boards.finish(text.line(own[0].span().start), inner.len(), state);
    }
    Some(proposal)
}
