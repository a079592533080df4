//! What is known of a board, as bit masks.

use std::iter;

use super::{Deduction, Forced};
use crate::board::{Line, Position, Size, Square, SquareSet, bits};

/// The open squares, and the lines that still need a queen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Grid {
    /// Each file's open ranks.
    open: [u32; Size::MAX.get() as usize],
    rows: u32,
    columns: u32,
}

impl Grid {
    pub(crate) fn new(position: &Position, excluded: SquareSet) -> Self {
        let all = position.size().mask();
        let mut grid = Self { open: [0; _], rows: all, columns: all };
        grid.open[..position.size().into()].fill(all);
        grid.cross((position.blocked() | excluded).iter());
        position.all_queens().iter().for_each(|queen| grid.place(queen));
        grid
    }

    pub(crate) fn apply(&mut self, deduction: &Deduction) {
        match *deduction {
            Deduction::OnlySquare(forced) => self.place(forced.square),
            Deduction::Starves { squares, .. } => self.cross(squares.iter()),
            Deduction::WhatIf { square, .. } => self.cross(iter::once(square)),
        }
    }

    pub(super) fn place(&mut self, queen: Square) {
        self.open[usize::from(queen.file())] = 0;
        self.rows &= !(1 << queen.rank());
        self.columns &= !(1 << queen.file());
        for file in bits(self.columns) {
            self.open[usize::from(file)] &= !queen.attacked_ranks(file);
        }
    }

    pub(super) fn with_queen(mut self, queen: Square) -> Self {
        self.place(queen);
        self
    }

    pub(super) fn cross(&mut self, squares: impl Iterator<Item = Square>) {
        squares.for_each(|square| self.open[usize::from(square.file())] &= !(1 << square.rank()));
    }

    pub(crate) fn queens_missing(&self) -> u32 {
        self.columns.count_ones()
    }

    pub(super) fn open_squares(&self) -> impl Iterator<Item = Square> {
        bits(self.columns).flat_map(|file| self.open_in(Line::Column(file)))
    }

    pub(super) fn open_count(&self) -> u32 {
        bits(self.columns).map(|file| self.ranks(file).count_ones()).sum()
    }

    /// The lines that still need a queen: rows from the top, then columns from the left.
    pub(super) fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        lines(self.rows, self.columns)
    }

    pub(super) fn open_in(&self, line: Line) -> impl Iterator<Item = Square> + use<> {
        bits(self.mask(line)).map(move |index| line.square(index))
    }

    /// The number of open squares in `line`.
    pub(super) fn room(&self, line: Line) -> u32 {
        self.mask(line).count_ones()
    }

    /// The first line that needs a queen and has no open square.
    pub(super) fn empty_line(&self) -> Option<Line> {
        let (mut rows, mut columns) = (self.rows, 0);
        for file in bits(self.columns) {
            rows &= !self.ranks(file);
            columns |= u32::from(self.ranks(file) == 0) << file;
        }
        lines(rows, columns).next()
    }

    /// Every square that is the only open one of a line, once.
    pub(super) fn forced(&self) -> impl Iterator<Item = Forced> {
        let (mut once, mut twice) = (0, 0);
        for file in bits(self.columns) {
            twice |= once & self.ranks(file);
            once |= self.ranks(file);
        }
        let rows = once & !twice;
        let columns = bits(self.columns).fold(0, |columns, file| {
            let ranks = self.ranks(file);
            columns | u32::from(ranks.is_power_of_two() && ranks & rows == 0) << file
        });
        lines(rows, columns)
            .filter_map(|line| Some(Forced { line, square: self.open_in(line).next()? }))
    }

    /// The open squares off `line` that attack all of its open squares.
    pub(super) fn starvers(&self, line: Line) -> impl Iterator<Item = Square> + use<> {
        // A queen attacks at most three squares of a line that she is not on.
        let files = if self.room(line) <= 3 { self.columns } else { 0 };
        let (grid, mask) = (*self, self.mask(line));
        bits(files).flat_map(move |file| {
            let ranks = bits(mask).fold(grid.ranks(file), |ranks, index| match line {
                Line::Row(rank) if index == file => ranks & !(1 << rank),
                Line::Row(rank) => ranks & !(1 << rank) & line.square(index).attacked_ranks(file),
                Line::Column(own) if own == file => 0,
                Line::Column(_) => ranks & line.square(index).attacked_ranks(file),
            });
            bits(ranks).map(move |rank| Square::at(file, rank))
        })
    }

    fn ranks(&self, file: u8) -> u32 {
        self.open[usize::from(file)]
    }

    /// One bit for each open square along `line`.
    fn mask(&self, line: Line) -> u32 {
        match line {
            Line::Row(rank) => bits(self.columns)
                .fold(0, |mask, file| mask | (self.ranks(file) >> rank & 1) << file),
            Line::Column(file) => self.ranks(file),
        }
    }
}

fn lines(rows: u32, columns: u32) -> impl Iterator<Item = Line> {
    let from_top = bits(rows.reverse_bits()).map(|bit| Line::Row(31 - bit));
    from_top.chain(bits(columns).map(Line::Column))
}
