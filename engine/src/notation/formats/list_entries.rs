//! Finds whatever could be a list of indices.

use std::ops::Range;

use crate::notation::{
    runs::{self, Run},
    text::{Spacing, Text},
    tokens::{Kind, marks},
};

/// The entry for a row without a queen.
pub const NO_QUEEN: i16 = -1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// `[1, 3, 0, 2]`
    Enclosed,
    /// `1 3 0 2`, on one line or down the page.
    Bare,
    /// `1302`
    Digits,
}

#[derive(Clone)]
pub struct List {
    pub span: Range<u32>,
    pub entries: Range<u32>,
    pub form: Form,
    /// Whether it is among words, or the argument of a call.
    pub in_prose: bool,
    /// A token in it that is no entry.
    pub stray: Option<u32>,
}

#[derive(Default)]
pub struct Lists {
    pub all: Vec<List>,
    entries: Vec<i16>,
}

impl Lists {
    pub fn find(text: &Text, runs: &[Run]) -> Self {
        let (mut lists, mut values) = (Self::default(), Vec::new());
        for run in runs {
            values.clear();
            values.extend(run.values(text));
            lists.add_run(text, run, trimmed(text, run, &values));
        }
        if lists.all.iter().all(|list| list.entries.len() <= 2) {
            lists.add_columns(text, runs);
        }
        lists
    }

    pub fn entries(&self, list: &List) -> &[i16] {
        &self.entries[list.entries.start as usize..list.entries.end as usize]
    }

    fn add_run(&mut self, text: &Text, run: &Run, values: &[usize]) {
        let is_digits = |&at: &usize| {
            let digits = text.spelling(at).trim_end_matches('.');
            (3..=10).contains(&digits.len())
                && text.kind(at) == Kind::Number
                && digits.bytes().all(|byte| byte.is_ascii_digit())
        };
        let in_prose = run.in_prose;
        match values {
            [] if run.len() > 0 || run.is_argument => {}
            [at] if is_digits(at) && in_prose => {
                if !run.in_tally
                    && !run.is_argument
                    && !text.is_word(at + 1)
                    && is_announced(text, *at)
                {
                    self.add_digits(text, *at, true);
                }
            }
            [number, at] if is_digits(at) && !is_digits(number) => {
                if !in_prose || text.starts_with_any(number.wrapping_sub(1), &["sol", "board"]) {
                    self.add_digits(text, *at, false);
                }
            }
            [_, ..] if values.iter().all(is_digits) => {
                values.iter().for_each(|&at| self.add_digits(text, at, in_prose));
            }
            [_, middle, _] if matches!(text.spelling(*middle), "." | "-") => {} // A pair.
            [at] if !run.is_enclosed && !text.stands_alone(*at) => {}
            [_] | [_, _] if run.is_argument || in_prose && !run.is_enclosed => {}
            _ => {
                let numbers =
                    values.iter().filter(|&&at| matches!(text.kind(at), Kind::Number | Kind::Nil));
                if values.is_empty()
                    || numbers.count() * 2 > values.len() - usize::from(run.is_enclosed)
                {
                    let span = values
                        .first()
                        .zip(values.last())
                        .map_or(run.span(), |(&first, &last)| first..last + 1);
                    let form = if run.is_enclosed { Form::Enclosed } else { Form::Bare };
                    self.add_values(text, span, values, form, in_prose);
                }
            }
        }
    }

    fn add_values(
        &mut self,
        text: &Text,
        span: Range<usize>,
        values: &[usize],
        form: Form,
        in_prose: bool,
    ) {
        let entry = |at| match text.kind(at) {
            Kind::Number => text.number(at).map(|number| number.clamp(-9999, 9999) as i16),
            Kind::Nil => (!text.spelling(at).eq_ignore_ascii_case("nan")).then_some(NO_QUEEN),
            _ => (form == Form::Enclosed && matches!(text.spelling(at), "_" | "-" | "."))
                .then_some(NO_QUEEN),
        };
        let mut stray = None;
        let entries = values.iter().map(|&at| {
            entry(at).unwrap_or_else(|| {
                stray.get_or_insert(at as u32);
                NO_QUEEN
            })
        });
        let entries = self.store(entries);
        self.all.push(List {
            span: span.start as u32..span.end as u32,
            entries,
            form,
            in_prose,
            stray,
        });
    }

    fn add_digits(&mut self, text: &Text, at: usize, in_prose: bool) {
        let digits = text.spelling(at).trim_end_matches('.').bytes();
        let entries = self.store(digits.map(|digit| (digit - b'0').into()));
        self.all.push(List {
            span: at as u32..at as u32 + 1,
            entries,
            form: Form::Digits,
            in_prose,
            stray: None,
        });
    }

    /// Lists with one entry on each line.
    fn add_columns(&mut self, text: &Text, runs: &[Run]) {
        let is_entry = |&at: &usize| {
            text.number(at).is_some_and(|number| number < 100) && text.stands_alone(at)
        };
        let entries: Vec<_> = runs
            .iter()
            .filter(|run| run.len() == 1)
            .map(|run| run.span().start)
            .filter(is_entry)
            .collect();
        let spacing = |first: usize, second: usize| text.gap(first + 1..second).spacing;
        let least = entries.windows(2).map(|pair| spacing(pair[0], pair[1])).min();
        let Some(least) = least.filter(|&least| least < Spacing::Title) else { return };
        let mut columns = entries
            .chunk_by(|&a, &b| spacing(a, b) == least)
            .filter(|column| column.len() > 2)
            .peekable();
        if columns.peek().is_some() {
            self.all.clear();
        }
        for column in columns {
            self.add_values(
                text,
                column[0]..column[column.len() - 1] + 1,
                column,
                Form::Bare,
                false,
            );
        }
    }

    fn store(&mut self, entries: impl Iterator<Item = i16>) -> Range<u32> {
        let start = self.entries.len() as u32;
        self.entries.extend(entries);
        start..self.entries.len() as u32
    }
}

/// Whether digits among words are what the line is about. Three of them need a numbered caption.
fn is_announced(text: &Text, at: usize) -> bool {
    let is_numbered = text
        .kinds(at.saturating_sub(3)..at)
        .iter()
        .any(|kind| matches!(kind, Kind::Number | Kind::Aside));
    text.kind(at + 1) != Kind::Link
        && !text.is_any(at.wrapping_sub(1), &["solution", "board", "no", "of"])
        && (text.spelling(at).len() > 3 || is_numbered)
}

/// The values without the bullets and dots around them, and without a number that belongs to the
/// words before or after.
fn trimmed<'a>(text: &Text, run: &Run, mut values: &'a [usize]) -> &'a [usize] {
    let is_ornament = |at: usize| {
        let is_entry = run.is_enclosed && matches!(text.spelling(at), "_" | "-" | ".");
        let is_symbol = |c: char| !c.is_alphanumeric() && marks::usual(c) != marks::QUEEN;
        text.kind(at) == Kind::Marks && !is_entry && text.spelling(at).chars().all(is_symbol)
    };
    loop {
        values = match *values {
            [first, ref rest @ ..] if is_ornament(first) => rest,
            [ref rest @ .., last] if is_ornament(last) || text.kind(last) == Kind::Truth => rest,
            _ => break,
        };
    }
    match *values {
        _ if run.is_enclosed => values,
        [_, dash, _, _, _, ..]
            if text.spelling(dash) == "-" && !values[2..].iter().any(|&at| is_ornament(at)) =>
        {
            &values[2..]
        }
        [first, second, .., before, last]
            if values.len() > 4
                && text.kind(last + 1) == Kind::Word
                && runs::joint(text, before, last) != runs::joint(text, first, second) =>
        {
            &values[..values.len() - 1]
        }
        _ => values,
    }
}
