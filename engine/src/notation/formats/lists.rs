//! Index lists: the column of each row's queen, counted from 0 or from 1.

use super::{
    list_entries::{List, Lists, NO_QUEEN},
    list_sifting::{could_have_unused_slot, is_bits, is_row_of_grid, sift},
};
use crate::{
    board::Size,
    notation::{
        boards::{Cell, State},
        error::ReadError,
        proposal::{POINT, Proposal, Question},
        text::Text,
        tokens::Kind,
        way::{Shape, Way},
    },
};

pub fn propose(question: &Question) -> Option<Proposal> {
    let text = question.text;
    let mut lists = Lists::find(text, question.runs);
    let mut proposal = Proposal::new(Shape::Lists);
    let length = sift(question, &mut lists, &mut proposal)?;
    let is_lone_empty = length == 0
        && lists.all.len() == 1
        && text.kind(lists.all[0].span.end as usize + 1) != Kind::Close;
    let first = lists.entries(lists.all.first()?).first();
    let are_constant =
        lists.all.iter().all(|list| lists.entries(list).iter().all(|entry| Some(entry) == first));
    let is_count = length == 1 && !(are_constant && is_bits(lists.entries(&lists.all[0])));
    if is_lone_empty || is_count || length == 2 && lists.all.len() > 1 {
        return None;
    }

    for list in &lists.all {
        let entries = lists.entries(list);
        let score = match is_row_of_grid(entries) {
            true if are_constant => POINT / 2,
            true => 1,
            false if length == 1 => 1,
            false => POINT,
        };
        proposal.claim(
            list.span.start as usize..list.span.end as usize,
            score * entries.len().max(1) as u64,
        );
    }
    if length == 0 {
        proposal.way.size = question.size.or(question.hint);
        for list in &lists.all {
            proposal.boards.finish(text.line(list.span.start as usize), 0, State::Misfit);
        }
        return Some(proposal);
    }

    let is_larger = |size: Option<Size>| size.is_some_and(|size| usize::from(size) == length + 1);
    let chosen = question.way.map_or(question.hint, |way| way.size);
    let is_one_short = question.game.is_none() && is_larger(chosen);
    let size = match question.size_for(length + usize::from(is_one_short)) {
        Ok(size) => size,
        Err(error) => return Some(proposal.refused(error)),
    };
    proposal.way.size = Some(size);
    proposal.way.by_columns = question.way.is_some_and(|way| way.by_columns);
    let clash = choose_base(question, &lists, size, &mut proposal);
    let way = proposal.way;
    for other in &mut proposal.others {
        let length = if other.numbered { length - 1 } else { length + 1 };
        *other = Way { numbered: other.numbered, size: question.size_for(length).ok(), ..way };
    }
    if clash.is_some() || proposal.doubt == Some(ReadError::AmbiguousBase(size.get())) {
        proposal.others.push(Way { counted_from_one: !way.counted_from_one, ..way });
    }
    let reaches_further =
        |list| lists.entries(list).contains(&(length as i16 + i16::from(way.counted_from_one)));
    if question.game.or(question.size).is_none() && lists.all.iter().any(reaches_further) {
        let other = ReadError::size(length + usize::from(!is_one_short)).ok();
        proposal.others.extend(other.map(|size| Way { size: Some(size), ..way }));
    }
    proposal.others.push(Way { by_columns: !way.by_columns, ..way });
    if question.size.is_none()
        && (way.has_unused_slot || !way.numbered && could_have_unused_slot(&lists, length))
    {
        let has_unused_slot = !way.has_unused_slot;
        let size = ReadError::size(if has_unused_slot { length - 1 } else { length + 1 }).ok();
        let other = Way { has_unused_slot, counted_from_one: has_unused_slot, size, ..way };
        proposal.others.extend(size.map(|_| other));
    }
    for list in &lists.all {
        add_board(text, &lists, list, (length, size), &mut proposal);
    }
    if let (Some(ReadError::ColumnOffBoard { column, .. }), Some(clash)) = (&proposal.flaw, clash)
        && *column == size.into()
    {
        proposal.flaw = Some(clash);
    }
    Some(proposal)
}

/// One program counts one way, so any of its lists can settle which. Gives the error to report if
/// they contradict each other.
fn choose_base(
    question: &Question,
    lists: &Lists,
    size: Size,
    proposal: &mut Proposal,
) -> Option<ReadError> {
    if proposal.way.has_unused_slot {
        proposal.way.counted_from_one = true;
        return None;
    }
    let appears = |entry: i16| lists.all.iter().any(|list| lists.entries(list).contains(&entry));
    let (has_zero, has_last) = (appears(0), appears(size.get().into()));
    proposal.way.counted_from_one =
        question.way.map_or(has_last && !has_zero, |way| way.counted_from_one);
    if !has_zero && !has_last && !appears(NO_QUEEN) {
        proposal.doubt = Some(ReadError::AmbiguousBase(size.get()));
    }
    let has_queens =
        || lists.all.iter().any(|list| lists.entries(list).iter().any(|&entry| entry > 0));
    if !has_zero && !has_last && proposal.doubt.is_none() && has_queens() {
        // Who writes -1 for an empty row most likely counts from 0.
        return Some(ReadError::AmbiguousBase(size.get()));
    }
    (has_zero && has_last).then_some(ReadError::MixedBase(size.get()))
}

fn add_board(
    text: &Text,
    lists: &Lists,
    list: &List,
    (usual, size): (usize, Size),
    proposal: &mut Proposal,
) {
    let (entries, line) = (lists.entries(list), text.line(list.span.start as usize));
    let first = i64::from(proposal.way.counted_from_one);
    let mut state = match (list.stray, entries.len()) {
        (Some(stray), _) => proposal.flawed(State::Damaged, || text.unexpected(stray as usize)),
        (None, found) if found == size.into() => State::Sound,
        (None, found) => proposal.flawed(State::Misfit, || match found == usual {
            true => ReadError::other_size(size, found),
            false => ReadError::ListLength { line, found, expected: size.into() },
        }),
    };
    for (row, &entry) in
        (0..).zip(entries).filter(|(_, entry)| !(-1..first).contains(&i64::from(**entry)))
    {
        let cell = Cell::new(row, i64::from(entry) - first);
        if state == State::Sound && cell.square(size).is_none() {
            state = proposal.flawed(State::Misfit, || match usize::try_from(entry) {
                Ok(column) => ReadError::ColumnOffBoard { line, column, size },
                Err(_) => ReadError::Unexpected { line, text: entry.to_string() },
            });
        }
        proposal.boards.add_queen(if proposal.way.by_columns { cell.transposed() } else { cell });
    }
    proposal.boards.finish(line, entries.len(), state);
}
