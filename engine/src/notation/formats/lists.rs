//! Index lists: the column of each row's queen, counted from 0 or from 1.

use super::list_entries::{Form, List, Lists, NO_QUEEN};
use crate::{
    board::Size,
    notation::{
        boards::{Cell, State},
        error::ReadError,
        proposal::{POINT, Proposal, Question, commonest},
        text::Text,
        tokens::Kind,
        way::{Shape, Way},
    },
};

pub fn propose(question: &Question) -> Option<Proposal> {
    let text = question.text;
    let mut lists = Lists::find(text, question.runs);
    let mut proposal = Proposal::new(Shape::Lists);
    cut_unbroken(&mut lists, question.size);
    drop_matrices(&mut lists);
    let votes = lists.all.iter().map(|list| (list.entries.len(), weight(&lists, list)));
    let mut length = commonest(votes)?;
    take_numbering(question, &mut lists, &mut length, &mut proposal);
    keep_boards(text, &mut lists, length);
    let is_lone_empty = length == 0
        && lists.all.len() == 1
        && text.kind(lists.all[0].span.end as usize + 1) != Kind::Close;
    let is_count = length == 1 && lists.all.iter().any(|list| !is_bits(lists.entries(list)));
    if lists.all.is_empty()
        || is_lone_empty
        || is_count
        || matches!(length, 1 | 2) && lists.all.len() > 1
    {
        return None;
    }

    let first = lists.entries(&lists.all[0]).first();
    let are_constant =
        lists.all.iter().all(|list| lists.entries(list).iter().all(|entry| Some(entry) == first));
    for list in &lists.all {
        let entries = lists.entries(list);
        let score = match is_row_of_grid(entries) {
            true if are_constant => POINT / 2,
            true => 1,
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

    let is_one_short = question.game.is_none()
        && question.hint.is_some_and(|hint| usize::from(hint) == length + 1);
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
    proposal.others.push(Way { by_columns: !way.by_columns, ..way });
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

/// How much a list has to say about the length of them all.
fn weight(lists: &Lists, list: &List) -> usize {
    let entries = lists.entries(list);
    let fits = entries.iter().all(|&entry| i64::from(entry) <= entries.len() as i64 + 1);
    match list.form {
        _ if entries.is_empty() => 2,
        _ if entries.len() <= 2 || !fits => 1,
        Form::Digits => 4,
        Form::Bare => 8,
        Form::Enclosed => 12,
    }
}

fn is_bits(entries: &[i16]) -> bool {
    entries.iter().all(|entry| matches!(entry, 0 | 1))
}

fn is_row_of_grid(entries: &[i16]) -> bool {
    let is_numbered_queen =
        entries.len() >= 4 && entries.iter().filter(|&&entry| entry != 0).count() == 1;
    entries.len() > 1
        && (is_bits(entries) || is_numbered_queen || entries.iter().all(|&entry| entry == NO_QUEEN))
}

fn repeats(entries: &[i16]) -> bool {
    let mut sorted = entries.to_vec();
    sorted.sort_unstable();
    sorted.windows(2).any(|pair| pair[0] == pair[1])
}

/// Cuts up the output of a program that never ends a line.
fn cut_unbroken(lists: &mut Lists, size: Option<Size>) {
    let [list @ List { form: Form::Bare, stray: None, .. }] = &lists.all[..] else { return };
    let entries = lists.entries(list);
    let (Some(&least), Some(&most)) = (entries.iter().min(), entries.iter().max()) else { return };
    let length = size.map_or((most - least) as usize + 1, usize::from);
    let are_boards = size.is_some() && !is_bits(entries) || !entries.chunks(length).any(repeats);
    if length >= 4 && entries.len() > length && entries.len().is_multiple_of(length) && are_boards {
        let starts = list.entries.clone().step_by(length);
        let last = list.entries.end - length as u32;
        // Only one of them claims the tokens, or the work would be quadratic.
        let span =
            |start| list.span.start..if start == last { list.span.end } else { list.span.start };
        let part = |start| List {
            span: span(start),
            entries: start..start + length as u32,
            ..list.clone()
        };
        lists.all = starts.map(part).collect();
    }
}

/// Drops the rows of a matrix that is printed beside the lists.
fn drop_matrices(lists: &mut Lists) {
    let all = std::mem::take(&mut lists.all);
    let is_row = |list: &List| list.entries.len() >= 4 && is_bits(lists.entries(list));
    let has_lists =
        all.iter().any(|list| list.entries.len() >= 4 && !is_row_of_grid(lists.entries(list)));
    let is_matrix =
        |rows: &[List]| has_lists && is_row(&rows[0]) && rows.len() >= rows[0].entries.len();
    let kept = all.chunk_by(|a, b| is_row(a) && is_row(b)).filter(|rows| !is_matrix(rows));
    lists.all = kept.flatten().cloned().collect();
}

/// Takes off first numbers that count the lists, where they do not fit in as columns.
fn take_numbering(
    question: &Question,
    lists: &mut Lists,
    length: &mut usize,
    proposal: &mut Proposal,
) {
    let own: Vec<_> = lists.all.iter().filter(|list| list.entries.len() == *length).collect();
    let entries = || own.iter().map(|list| lists.entries(list));
    let Some(&[first @ (0 | 1), _, _, _, _, ..]) = entries().next() else { return };
    let counts = (i32::from(first)..)
        .zip(entries())
        .all(|(number, entries)| number.min(9999) == entries[0].into());
    let start = own[0].span.start as usize;
    let is_titled = question.text.kind_before(start) == Kind::Word;
    let fits_without = match question.size {
        Some(size) => usize::from(size) + 1 == *length,
        None if own.len() > *length => true,
        None => entries().any(repeats) && !entries().any(|entries| repeats(&entries[1..])),
    };
    let is_captioned = own[0].in_prose && !is_titled;
    if own[0].form != Form::Bare
        || !counts
        || !fits_without
        || is_captioned
        || own.len() == 1 && !(is_titled && first == 1)
    {
        return;
    }
    let numbered = question.way.is_none_or(|way| way.numbered);
    proposal.way.numbered = numbered;
    if own.len() + usize::from(is_titled) <= 2
        && (question.size.is_none() || question.way.is_some())
    {
        let line = question.text.line(start);
        proposal.doubt = Some(if is_titled {
            ReadError::UnclearTitle { line }
        } else {
            ReadError::AmbiguousNumbering
        });
        proposal.others.push(Way { numbered: !numbered, ..proposal.way });
    }
    if numbered {
        // The heading of a table numbers its columns.
        let is_heading = |list: &List| {
            list.entries.len() + 1 == *length
                && lists.entries(list).windows(2).all(|pair| pair[0] + 1 == pair[1])
        };
        if is_heading(&lists.all[0]) {
            let heading = lists.all.remove(0).span;
            proposal.claim(heading.start as usize..heading.end as usize, 0);
        }
        lists
            .all
            .iter_mut()
            .filter(|list| list.entries.len() > 2)
            .for_each(|list| list.entries.start += 1);
        *length -= 1;
    }
}

/// Keeps the lists of the usual `length`, and those that look like one gone wrong.
fn keep_boards(text: &Text, lists: &mut Lists, length: usize) {
    let mut all = std::mem::take(&mut lists.all);
    let has_spaced =
        all.iter().any(|list| list.form != Form::Digits && list.entries.len() == length);
    all.retain(|list| {
        let (entries, start) = (lists.entries(list), list.span.start as usize);
        let is_small = |limit: usize| entries.iter().all(|&entry| i64::from(entry) <= limit as i64);
        let is_captioned = matches!(text.kind_before(start), Kind::Link | Kind::Open);
        match (list.form, entries.len()) {
            (Form::Digits, found) if has_spaced => {
                found == length && !list.in_prose && is_small(length) && !repeats(entries)
            }
            (Form::Digits, found) if found == length => {
                !list.in_prose || is_captioned || is_small(length) && !repeats(entries)
            }
            (Form::Digits, found) => {
                found + 1 == length && is_small(length) && (is_captioned || found > 3)
            }
            (_, 1) => length == 1 && !list.in_prose,
            (_, found) if found == length => true,
            _ if length == 0 || !is_small(99) => false,
            (Form::Enclosed, found) => found > 2 || !list.in_prose,
            (Form::Bare, found) => !list.in_prose || is_captioned || found.abs_diff(length) == 1,
        }
    });
    lists.all = all;
}

/// One program counts one way, so any of its lists can settle which. Gives the error to report if
/// they contradict each other.
fn choose_base(
    question: &Question,
    lists: &Lists,
    size: Size,
    proposal: &mut Proposal,
) -> Option<ReadError> {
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
