//! The moves that a program reported as it searched. Every other line is passed over.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use super::{
    patterns::Patterns,
    sentence::{self, Entry, Verb},
};
use crate::{
    board::{Size, Square},
    notation::{Cell, Tokens},
};

/// A queen put down or taken up.
#[derive(Clone, Copy)]
pub(in crate::check) struct Move {
    pub line: u32,
    pub removes: bool,
    /// From 0 at the top left, and perhaps off the board.
    pub row: i8,
    pub column: i8,
}

impl Move {
    pub fn square(self, size: Size) -> Option<Square> {
        Cell { row: self.row.into(), column: self.column.into() }.square(size)
    }
}

/// How clearly a text says that its lines are moves.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::check) enum Wording {
    /// It has no verb for placing, and only the order of its squares suggests a search.
    Unknown,
    Loose,
    /// It says both `place` and `remove`, or words that are as clear.
    Plain,
}

pub(in crate::check) struct Log {
    pub wording: Wording,
    entries: Vec<Entry>,
    /// The lines that name a square as a move does, those of chatter too.
    lines: Vec<u32>,
}

impl Log {
    /// `None` if the text reports no search.
    pub fn read(tokens: &Tokens) -> Option<Self> {
        let spoken = Self::by_verbs(tokens);
        if spoken.as_ref().is_some_and(|log| log.entries.iter().any(Entry::removes)) {
            return spoken;
        }
        let patterns = Patterns::of(tokens);
        patterns
            .with_removals()
            .map(Self::of_lines)
            .or(spoken)
            .or_else(|| patterns.overwriting().map(Self::of_lines))
    }

    /// From `entries` that have a line each.
    fn of_lines(mut entries: Vec<Entry>) -> Self {
        let lines = entries.iter().map(|entry| entry.line).collect();
        entries.retain(|entry| entry.verb != Verb::Backtrack);
        Self { wording: Wording::Unknown, entries, lines }
    }

    fn by_verbs(tokens: &Tokens) -> Option<Self> {
        let (mut entries, mut written) = (vec![], 0);
        for (number, line) in tokens.lines().filter(|(_, line)| !line.is_empty()) {
            entries.extend(sentence::entries(tokens, number as u32, line));
            written += 1;
        }
        let lines = entries.iter().map(|entry| entry.line).collect();
        let verbs = [false, true].map(|removes| believed(&entries, removes));
        entries.retain(|entry| verbs.contains(&Some(entry.verb)));
        // “Can I place 2 3?” and then “place 2 3” are one move.
        let is_same = |a: &Entry, b: &Entry| {
            !a.removes() && !b.removes() && a.square() == b.square() && b.line <= a.line + 1
        };
        let twice = |same: &[Entry]| if same.len() == 2 { 1 } else { same.len() };
        let entries: Vec<_> =
            entries.chunk_by(is_same).flat_map(|same| &same[..twice(same)]).copied().collect();
        let wording = match verbs {
            [Some(Verb::Place | Verb::Placed), Some(_)] => Wording::Plain,
            [Some(_), _] => Wording::Loose,
            _ => Wording::Unknown,
        };
        // A line or two of another output may look like moves.
        let is_search = entries.len() > 2 || entries.len() * 2 > written;
        let log = Self { wording, entries, lines };
        // `Backtracking 2 60` is a row of statistics.
        let fits = wording == Wording::Plain || log.likely_size().is_some();
        (is_search && fits && verbs != [None, Some(Verb::Backtrack)]).then_some(log)
    }

    pub fn first_line(&self) -> usize {
        self.entries[0].line as usize
    }

    /// The tokens of its lines.
    pub fn spans(&self, tokens: &Tokens) -> Vec<Range<usize>> {
        self.lines.iter().map(|&line| tokens.line_span(line as usize)).collect()
    }

    /// A new search starts where the `label` changes, or where the very first square comes again.
    pub fn searches(&self, label: impl Fn(usize) -> Option<Size>) -> Vec<Self> {
        let first = self.entries[0].square();
        let goes_on = |a: &Entry, b: &Entry| {
            let starts_again =
                !b.removes() && b.square() == first && (a.removes() || a.square() != first);
            !starts_again && label(a.line as usize) == label(b.line as usize)
        };
        let mut logs = Vec::<Self>::new();
        let mut reach = None;
        for entries in self.entries.chunk_by(goes_on) {
            let next = Self { entries: entries.into(), lines: vec![], ..*self };
            // A run through the sizes goes upwards, and has no more searches than there are sizes.
            let is_full = logs.len() >= Size::MAX.into();
            let is_smaller = |last: &Self| {
                next.likely_size() < reach && label(next.first_line()) == label(last.first_line())
            };
            match logs.last_mut().filter(|last| is_full || is_smaller(last)) {
                Some(last) => last.entries.extend(next.entries),
                None => {
                    reach = next.likely_size();
                    logs.push(next);
                }
            }
        }
        logs
    }

    /// Whether it keeps to one line, and comes to a square of it again. Without that, it may be a
    /// search the other way round with no test of that line.
    pub fn is_stuck(&self) -> bool {
        let (first, mut seen) = (self.entries[0], BTreeSet::new());
        (self.placed().all(|it| it.row == first.row)
            || self.placed().all(|it| it.column == first.column))
            && self.placed().any(|entry| !seen.insert(entry.square()))
    }

    /// Whether it has so few moves that they could be the queens of one board.
    pub fn could_be_a_board(&self) -> bool {
        self.likely_size().is_some_and(|size| self.entries.len() <= size.into())
            && self.entries.iter().all(|entry| !entry.removes())
    }

    /// Whether it is rather whole boards, a sentence to a queen.
    pub fn is_boards(&self, size: Option<Size>) -> bool {
        if self.entries.iter().any(Entry::removes) || self.is_stuck() {
            return false;
        }
        let size = size.or(self.likely_size()).unwrap_or(Size::MAX);
        let (moves, n) = (self.moves(size), usize::from(size));
        let fills = |index: fn(&Move) -> i8| {
            let lines = |board: &[Move]| board.iter().map(index).collect::<BTreeSet<_>>().len();
            // A search has its lines in no fixed order, even where each stretch of it fills them all.
            let repeats = moves.iter().zip(moves.iter().skip(n)).all(|(a, b)| index(a) == index(b));
            repeats && moves.chunks(n).all(|board| lines(board) == n)
        };
        let is_report = self.entries.iter().all(|entry| entry.verb == Verb::Placed);
        (is_report || moves.len() > n) && (fills(|it| it.row) || fills(|it| it.column))
    }

    /// The smallest board that has all its squares.
    pub fn likely_size(&self) -> Option<Size> {
        let range = |index: fn(&Entry) -> i8| {
            Some((self.entries.iter().map(index).min()?, self.entries.iter().map(index).max()?))
        };
        let (rows, columns) = (range(|it| it.row)?, range(|it| it.column)?);
        let (lower, upper) = (rows.min(columns), rows.max(columns));
        // “Queen 8 in column 7” counts its queens from 1 and its columns from 0.
        let counts_apart =
            (lower.0, upper.0) == (0, 1) && upper.1.checked_sub(1) == Some(lower.1) && upper.1 > 3;
        let side = rows.1.max(columns.1).checked_add((lower.0 == 0 && !counts_apart).into())?;
        Size::new(side.try_into().ok()?).ok()
    }

    /// What the program calls its first row, and its first column. They can differ, as in
    /// "queen 1 in column 0".
    pub fn bases(&self, size: Size) -> [u8; 2] {
        let has = |number: u8| {
            let is = |index: i8| u8::try_from(index) == Ok(number);
            [self.placed().any(|it| is(it.row)), self.placed().any(|it| is(it.column))]
        };
        let (zero, last) = (has(0), has(size.get()));
        [0, 1].map(|axis| u8::from(!zero[axis] && (last[axis] || !zero[1 - axis])))
    }

    pub fn moves(&self, size: Size) -> Vec<Move> {
        let [top, left] = self.bases(size).map(u8::cast_signed);
        let to_move = |entry: &Entry| {
            let (row, column) = match entry.is_named {
                true => (size.get().cast_signed().saturating_sub(entry.row), entry.column - 1),
                false => (entry.row.saturating_sub(top), entry.column.saturating_sub(left)),
            };
            Move { line: entry.line, removes: entry.removes(), row, column }
        };
        self.entries.iter().map(to_move).collect()
    }

    pub fn names_squares(&self) -> bool {
        self.placed().all(|entry| entry.is_named)
    }

    fn placed(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| !entry.removes())
    }
}

/// The plainest verb of a kind is believed, and the rest is chatter between the moves. But one that
/// comes only once, beside one that comes often, is from a title or a summary.
fn believed(entries: &[Entry], removes: bool) -> Option<Verb> {
    let mut uses = BTreeMap::<Verb, usize>::new();
    for entry in entries.iter().filter(|entry| entry.removes() == removes) {
        *uses.entry(entry.verb).or_default() += 1;
    }
    let fewest = if uses.values().any(|&count| count > 3) { 2 } else { 1 };
    uses.into_iter().find(|&(_, count)| count >= fewest).map(|(verb, _)| verb)
}
