//! The moves that a program reported as it searched. Every other line is passed over.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    sentence::{self, Entry, Verb},
    wording::Wordings,
};
use crate::{
    board::{Size, Square},
    notation::{Cell, Tokens},
};

/// A queen put down or taken up.
#[derive(Clone, Copy)]
pub(super) struct Move {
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

pub(in crate::check) struct Log {
    entries: Vec<Entry>,
    /// The lines that do not speak of moves and are not empty, in order.
    other_lines: Vec<u32>,
}

impl Log {
    /// `None` if the text reports no search.
    pub fn read(tokens: &Tokens) -> Option<Self> {
        let spoken = Self::by_verbs(tokens);
        if spoken.as_ref().is_some_and(|log| log.entries.iter().any(Entry::removes)) {
            return spoken;
        }
        let wordings = Wordings::of(tokens);
        let log = |entries| Self::of_lines(tokens, entries);
        wordings.with_removals().map(log).or(spoken).or_else(|| wordings.overwriting().map(log))
    }

    /// From `entries` that have a line each.
    fn of_lines(tokens: &Tokens, mut entries: Vec<Entry>) -> Self {
        let lines = tokens.lines().filter(|(_, line)| !line.is_empty()).map(|(at, _)| at as u32);
        let is_other = |line: &u32| entries.binary_search_by_key(line, |it| it.line).is_err();
        let other_lines = lines.filter(is_other).collect();
        entries.retain(|entry| entry.verb != Verb::Backtrack);
        Self { entries, other_lines }
    }

    fn by_verbs(tokens: &Tokens) -> Option<Self> {
        let (mut entries, mut other_lines, mut lines) = (vec![], vec![], 0);
        for (number, line) in tokens.lines().filter(|(_, line)| !line.is_empty()) {
            let mut clauses = sentence::entries(tokens, number as u32, line).peekable();
            other_lines.extend(clauses.peek().is_none().then_some(number as u32));
            entries.extend(clauses.flatten());
            lines += 1;
        }
        let verbs = [false, true].map(|removes| believed(&entries, removes));
        entries.retain(|entry| verbs.contains(&Some(entry.verb)));
        entries.dedup_by(|a, b| {
            !a.removes() && !b.removes() && (a.row, a.column) == (b.row, b.column)
        });
        // A line or two of another output may look like moves.
        let is_search = entries.len() > 2 || entries.len() * 2 > lines;
        (is_search && verbs != [None, Some(Verb::Backtrack)])
            .then_some(Self { entries, other_lines })
    }

    /// Whether it has so few moves that they could be the queens of one board.
    pub fn could_be_a_board(&self) -> bool {
        self.likely_size().is_some_and(|size| self.entries.len() <= size.into())
            && self.entries.iter().all(|entry| !entry.removes())
    }

    /// The text with the moves taken out, and every other line where it was.
    pub fn rest(&self, text: &str) -> String {
        let mut others = self.other_lines.iter().peekable();
        let lines =
            (1..).zip(text.lines()).take(self.other_lines.last().map_or(0, |&it| it as usize));
        lines.flat_map(|(at, line)| [others.next_if_eq(&&at).map_or("", |_| line), "\n"]).collect()
    }

    /// Whether it is rather whole boards, a sentence to a queen.
    pub fn is_boards(&self, size: Option<Size>) -> bool {
        if self.entries.iter().any(Entry::removes) {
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
        let numbers = || self.placed().flat_map(|entry| [entry.row, entry.column]);
        let side = numbers().max()?.checked_add((numbers().min()? == 0).into())?;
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

    pub(super) fn moves(&self, size: Size) -> Vec<Move> {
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

    pub(super) fn names_squares(&self) -> bool {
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
