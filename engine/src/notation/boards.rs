//! Boards as a text gives them, right or wrong, kept small since there may be a million.

use crate::board::{Position, Size, Square, SquareSet};

/// A place counted from 0 at the top left. It may be off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: i16,
    pub column: i16,
}

impl Cell {
    pub(super) fn new(row: i64, column: i64) -> Self {
        let near = |index: i64| index.clamp(-9999, 9999) as i16;
        Self { row: near(row), column: near(column) }
    }

    pub(super) const fn transposed(self) -> Self {
        Self { row: self.column, column: self.row }
    }

    pub fn square(self, size: Size) -> Option<Square> {
        let within = |index: i16| u8::try_from(index).ok().filter(|&index| index < size.get());
        Some(size.square(within(self.row)?, within(self.column)?))
    }
}

#[derive(Clone, Copy)]
pub struct Board<'a> {
    /// Where it starts in the text, from 1.
    pub line: usize,
    /// In the order of the text. They may repeat, and be off the board.
    pub queens: &'a [Cell],
    /// The entries of a list, the rows of a grid, or the number of pairs or squares.
    pub entries: usize,
    /// Whether its text is damaged, so that `queens` is a best effort.
    pub is_damaged: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum State {
    Sound,
    /// Clearly written, but no position of the size: too short, or with a queen off the board.
    Misfit,
    Damaged,
}

struct Record {
    line: u32,
    /// Where its queens end.
    end: u32,
    entries: u32,
    state: State,
}

#[derive(Default)]
pub struct Boards {
    records: Vec<Record>,
    queens: Vec<Cell>,
    /// Given queens and blocked squares, each after the index of its board.
    given: Vec<(usize, Cell)>,
    blocked: Vec<(usize, Cell)>,
}

impl Boards {
    pub const fn len(&self) -> usize {
        self.records.len()
    }

    pub const fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    pub fn get(&self, index: usize) -> Board<'_> {
        let Record { line, end, entries, state } = self.records[index];
        let start = index.checked_sub(1).map_or(0, |before| self.records[before].end);
        Board {
            line: line as usize,
            queens: &self.queens[start as usize..end as usize],
            entries: entries as usize,
            is_damaged: state == State::Damaged,
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Board<'_>> {
        (0..self.len()).map(|index| self.get(index))
    }

    pub(super) fn add_queen(&mut self, cell: Cell) {
        self.queens.push(cell);
    }

    pub(super) fn add_given(&mut self, cell: Cell) {
        self.given.push((self.len(), cell));
    }

    pub(super) fn add_blocked(&mut self, cell: Cell) {
        self.blocked.push((self.len(), cell));
    }

    /// Makes a board of what has been added since the last.
    pub(super) fn finish(&mut self, line: usize, entries: usize, state: State) {
        let (line, end, entries) = (line as u32, self.queens.len() as u32, entries as u32);
        self.records.push(Record { line, end, entries, state });
    }

    pub(super) fn sound(&self) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(|&index| self.records[index].state == State::Sound)
    }

    /// The sound boards.
    pub(super) fn positions(&self, size: Size) -> Vec<Position> {
        let own = |marked: &[(usize, Cell)], index| -> SquareSet {
            let from = &marked[marked.partition_point(|&(board, _)| board < index)..];
            let own = from.iter().take_while(|&&(board, _)| board == index);
            own.filter_map(|(_, cell)| cell.square(size)).collect()
        };
        let position = |index| {
            let queens = self.get(index).queens.iter().filter_map(|cell| cell.square(size));
            let board = Position::new(size, own(&self.given, index), own(&self.blocked, index));
            board.ok()?.with_queens(queens.collect()).ok()
        };
        self.sound().filter_map(position).collect()
    }
}
