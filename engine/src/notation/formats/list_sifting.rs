//! Tells the lists that are boards from the other runs of numbers.

use super::list_entries::{Form, List, Lists, NO_QUEEN};
use crate::{
    board::Size,
    notation::{
        error::ReadError,
        proposal::{Proposal, Question, commonest},
        tokens::Kind,
        way::Way,
    },
};

/// Leaves the boards in `lists`, and gives their usual length.
pub fn sift(question: &Question, lists: &mut Lists, proposal: &mut Proposal) -> Option<usize> {
    cut_unbroken(lists, question.size);
    drop_matrices(lists);
    let votes = lists.all.iter().map(|list| (list.entries.len(), weight(lists, list)));
    let mut length = commonest(votes)?;
    take_numbering(question, lists, &mut length, proposal);
    keep_boards(question, lists, length);
    let is_one_long = |size: Size| usize::from(size) + 1 == length;
    let size = question.size.or(question.hint.filter(|_| question.game.is_none()));
    if question.way.map_or(size.is_some_and(is_one_long), |way| way.has_unused_slot)
        && could_have_unused_slot(lists, length)
    {
        proposal.way.has_unused_slot = true;
        lists.all.iter_mut().for_each(|list| list.entries.start += 1);
        length -= 1;
    }
    Some(length)
}

/// Whether the lists could be arrays counted from 1 that are printed from slot 0.
pub fn could_have_unused_slot(lists: &Lists, length: usize) -> bool {
    let is_column = |&entry: &i16| (1..length as i64).contains(&entry.into());
    length > 4
        && [0, NO_QUEEN].iter().any(|unused| {
            lists.all.iter().map(|list| lists.entries(list)).all(|entries| {
                entries.len() == length
                    && entries[0] == *unused
                    && entries[1..].iter().all(is_column)
            })
        })
}

/// How much a list has to say about the length of them all.
fn weight(lists: &Lists, list: &List) -> usize {
    let entries = lists.entries(list);
    let fits = entries.iter().all(|&entry| i64::from(entry) <= entries.len() as i64 + 1);
    match list.form {
        _ if entries.is_empty() => 3,
        _ if entries.len() == 1 || !fits => 1,
        _ if entries.len() == 2 => 2,
        Form::Digits => 4,
        Form::Bare => 8,
        Form::Enclosed => 12,
    }
}

pub fn is_bits(entries: &[i16]) -> bool {
    entries.iter().all(|entry| matches!(entry, 0 | 1))
}

pub fn is_row_of_grid(entries: &[i16]) -> bool {
    let is_numbered_queen =
        entries.len() >= 4 && entries.iter().filter(|&&entry| entry != 0).count() == 1;
    entries.len() > 1
        && (is_bits(entries)
            || is_numbered_queen
            || entries.iter().all(|entry| matches!(*entry, NO_QUEEN | 1)))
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
        None => {
            entries().any(repeats)
                && (is_titled || !entries().any(|entries| repeats(&entries[1..])))
        }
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
fn keep_boards(question: &Question, lists: &mut Lists, length: usize) {
    let text = question.text;
    // Beside other data, lone numbers are its size, its numbering or its total.
    let has_data = question.runs.iter().any(|run| {
        let at = run.span().start;
        let is_mark = || text.kind(at) != Kind::Number && !text.spelling(at).starts_with("--");
        run.len() > 2 || lists.all.len() > 1 && (run.is_enclosed || !run.in_prose && is_mark())
    });
    let mut all = std::mem::take(&mut lists.all);
    let has_spaced =
        all.iter().any(|list| list.form != Form::Digits && list.entries.len() == length);
    all.retain(|list| {
        let (entries, start) = (lists.entries(list), list.span.start as usize);
        let is_small = |limit: usize| entries.iter().all(|&entry| i64::from(entry) <= limit as i64);
        let is_captioned = text.is_captioned(start) || text.kind_before(start) == Kind::Open;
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
            (Form::Enclosed, 1) => length == 1 && (!list.in_prose || text.ends_line(start)),
            (_, 1) => length == 1 && !list.in_prose && !has_data,
            (_, found) if found == length => true,
            _ if length == 0 || !is_small(99) => false,
            (Form::Enclosed, found) => found > 2 || !list.in_prose,
            (Form::Bare, found) => !list.in_prose || is_captioned || found.abs_diff(length) == 1,
        }
    });
    lists.all = all;
}
