//! Grids: a mark for every square, row by row from the top.

mod layout;
mod legend;
mod rows;
mod stack;

use legend::{Legend, Meaning};
use rows::{Cells, Labels, Rows};
use stack::Stack;

use crate::notation::{
    boards::{Cell, State},
    error::ReadError,
    proposal::{POINT, Proposal, Question},
    tokens::Kind,
    way::Shape,
};

/// Tries the text with and without labels on its rows, and with and without blank cells.
pub fn propose(question: &Question) -> Option<Proposal> {
    let labels = Labels::find(question.text, question.runs);
    let has_separators = question.text.kinds(0..question.text.len()).contains(&Kind::Separator);
    let mut best: Option<Proposal> = None;
    for cells in [Cells::Marked].into_iter().chain(has_separators.then_some(Cells::MaybeBlank)) {
        for labels in [Labels::NONE].into_iter().chain(labels) {
            let proposal =
                Rows::find(question, cells, labels).and_then(|rows| read(question, rows));
            best = proposal
                .filter(|new| best.as_ref().is_none_or(|best| new.score > best.score))
                .or(best);
        }
    }
    best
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
            None => POINT,
            Some(_) if could_be_list || !has_queen() => 0,
            Some(_) => POINT / 4,
        };
        own.iter().for_each(|row| {
            proposal.claim(row.span(), score * (row.len() + rows.labels.count()) as u64)
        });
    }
    proposal.claims.first()?;
    // Zeros that do not stack into boards are more likely lists.
    if legend.has_no_queens && stacks.iter().any(|stack| stack.flaw.is_some()) {
        proposal.score /= 4;
    }
    rows.headings.iter().for_each(|span| proposal.claim(span.clone(), 0));

    let size = match question.size_for(width) {
        Ok(size) => size,
        Err(error) => return Some(proposal.refused(error)),
    };
    proposal.way.size = Some(size);
    proposal.others.iter_mut().for_each(|other| other.size = Some(size));
    for Stack { rows: own, flaw } in stacks {
        for (row, marks) in (0..).zip(own.iter().map(|row| rows.marks(row))) {
            for (column, &mark) in (0..).zip(marks) {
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
                let is_ragged = own.iter().any(|row| row.len() != width);
                proposal.flawed(if is_ragged { State::Damaged } else { State::Misfit }, || {
                    flaw.error(text, width)
                })
            }
            None if width == size.into() => State::Sound,
            None => proposal.flawed(State::Misfit, || ReadError::other_size(size, width)),
        };
        proposal.boards.finish(text.line(own[0].span().start), own.len(), state);
    }
    Some(proposal)
}
