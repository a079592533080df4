//! At most one queen in each column, and few of them under attack.
//!
//! A bit says whether a line holds a queen. If it holds several they are all under attack, so the
//! short list of those has the exact count.

use std::iter::repeat_n;

use super::{
    error::{Error, try_collect},
    lines::Lines,
    random::Random,
};

/// Ordered by column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Square {
    pub column: u32,
    pub row: u32,
}

/// The greedy start fills so many rows at a time. With fewer it is slower, and with more it crowds
/// the long diagonals and leaves more to repair.
const BAND: u32 = u16::BITS;

/// Some rows that lie together.
pub(super) struct Band {
    top: u32,
    /// A bit for each that has no queen.
    empty: u16,
}

impl Band {
    pub(super) const fn is_full(&self) -> bool {
        self.empty == 0
    }
}

/// The first of the three directions. The others are the rising and the falling diagonals.
const ROWS: usize = 0;

#[derive(Clone, Debug)]
pub(super) struct Board {
    size: u32,
    lines: [Lines; 3],
    /// For each row that is taken, the column of one of its queens.
    columns: Vec<u32>,
    /// Sorted.
    attacked: Vec<Square>,
    attacking_pairs: u32,
    /// No row above it is empty. Kept up during the greedy start only.
    full_rows: u32,
    /// Room for one bit a square of a column.
    ties: Vec<u64>,
}

impl Board {
    pub(super) fn new(size: u32) -> Result<Self, Error> {
        Ok(Self {
            size,
            lines: [Lines::new(size)?, Lines::new(2 * size)?, Lines::new(2 * size)?],
            columns: try_collect(repeat_n(0, size as usize))?,
            attacked: vec![],
            attacking_pairs: 0,
            full_rows: 0,
            ties: try_collect(repeat_n(0, size.div_ceil(64) as usize))?,
        })
    }

    pub(super) fn clear(&mut self) {
        self.lines.iter_mut().for_each(Lines::clear);
        self.attacked.clear();
        (self.attacking_pairs, self.full_rows) = (0, 0);
    }

    pub(super) fn attacked(&self) -> &[Square] {
        &self.attacked
    }

    pub(super) const fn attacking_pairs(&self) -> u32 {
        self.attacking_pairs
    }

    pub(super) fn queens(&self) -> impl Iterator<Item = Square> {
        let is_safe = |queen: &Square| self.attacked.binary_search(queen).is_err();
        self.one_queen_a_row().filter(is_safe).chain(self.attacked.iter().copied())
    }

    pub(super) fn into_columns(self) -> Vec<u32> {
        self.columns
    }

    fn one_queen_a_row(&self) -> impl Iterator<Item = Square> {
        let squares = (0..).zip(&self.columns).map(|(row, &column)| Square { row, column });
        squares.filter(|square| self.lines[ROWS].is_taken(square.row))
    }

    /// In each direction the lines are numbered so that they count up by one down a column.
    const fn lines_through(&self, Square { row, column }: Square) -> [u32; 3] {
        [row, row + column, row + (self.size - 1 - column)]
    }

    fn attacked_on(&self, direction: usize, line: u32) -> impl Iterator<Item = Square> {
        let is_on_line = move |queen: &Square| self.lines_through(*queen)[direction] == line;
        self.attacked.iter().copied().filter(is_on_line)
    }

    /// How many queens attack a square of an empty column.
    fn attackers(&self, square: Square) -> u32 {
        let queens = |(direction, line): (usize, u32)| {
            let is_taken = self.lines[direction].is_taken(line);
            if is_taken { self.attacked_on(direction, line).count().max(1) as u32 } else { 0 }
        };
        self.lines_through(square).into_iter().enumerate().map(queens).sum()
    }

    /// The highest band that has an empty row. There is one as long as a column is empty.
    pub(super) fn open_band(&mut self) -> Band {
        loop {
            let height = BAND.min(self.size - self.full_rows);
            let empty = !self.lines[ROWS].window(self.full_rows) & u16::MAX >> (BAND - height);
            if empty != 0 {
                return Band { top: self.full_rows, empty };
            }
            self.full_rows += BAND;
        }
    }

    /// Puts a queen on the topmost safe square that an empty column has in a band, if any.
    #[inline]
    pub(super) fn place_safely(&mut self, column: u32, band: &mut Band) -> bool {
        let [_, rising, falling] = self.lines_through(Square { row: band.top, column });
        let safe = band.empty & !(self.lines[1].window(rising) | self.lines[2].window(falling));
        if safe != 0 {
            band.empty ^= safe & safe.wrapping_neg();
            self.occupy(Square { row: band.top + safe.trailing_zeros(), column });
        }
        safe != 0
    }

    #[inline]
    fn occupy(&mut self, square: Square) {
        let through = self.lines_through(square);
        self.lines.iter_mut().zip(through).for_each(|(lines, line)| lines.take(line));
        self.columns[square.row as usize] = square.column;
    }

    /// Puts a queen in an empty column, on a random one of the squares with the fewest attackers.
    pub(super) fn place_least_attacked(&mut self, column: u32, random: &mut Random) {
        let (mut fewest, mut ties) = (0, self.mark_ties(column, 0));
        while ties == 0 {
            fewest += 1;
            ties = self.mark_ties(column, fewest);
        }
        let square = Square { row: nth_bit(&self.ties, random.below(ties)), column };
        if fewest > 0 {
            let victims = [0, 1, 2].map(|direction| self.a_queen_in_line(square, direction));
            self.attacked.extend(victims.into_iter().flatten().chain([square]));
            self.attacked.sort_unstable();
            self.attacked.dedup();
            self.attacking_pairs += fewest;
        }
        self.occupy(square);
    }

    /// Marks and counts the squares of an empty column that have so many attackers.
    fn mark_ties(&mut self, column: u32, attackers: u32) -> u32 {
        let tops = self.lines_through(Square { row: 0, column });
        let [rows, rising, falling] = [0, 1, 2].map(|way| self.lines[way].windows(tops[way]));
        // The taken lines are added up in binary for 64 squares at once, and compared bit by bit.
        let spread = |is_set: bool| if is_set { u64::MAX } else { 0 };
        let [ones, twos, more] =
            [attackers & 1 != 0, attackers & 2 != 0, attackers > 3].map(spread);
        for (ties, ((a, b), c)) in self.ties.iter_mut().zip(rows.zip(rising).zip(falling)) {
            *ties = !((a ^ b ^ c ^ ones) | ((a & b | c & (a ^ b)) ^ twos) | more);
        }
        if let Some(last) = self.ties.last_mut() {
            *last &= u64::MAX >> (self.size.wrapping_neg() % 64);
        }
        // That took each line for one queen, which is too few only on those of the attacked.
        for &queen in &self.attacked {
            let lines = self.lines_through(queen).into_iter().zip(tops);
            let rows = lines.filter_map(|(line, top)| line.checked_sub(top));
            for row in rows.filter(|&row| row < self.size) {
                let (word, bit) = (row as usize / 64, 1 << (row % 64));
                // No line is overcounted, so a square without attackers is marked rightly.
                let is_tie = attackers > 0 && self.attackers(Square { row, column }) == attackers;
                self.ties[word] = self.ties[word] & !bit | bit & spread(is_tie);
            }
        }
        self.ties.iter().map(|ties| ties.count_ones()).sum()
    }

    /// Any others on that line are known to be attacked already.
    fn a_queen_in_line(&self, square: Square, direction: usize) -> Option<Square> {
        let line = self.lines_through(square)[direction];
        if !self.lines[direction].is_taken(line) {
            None
        } else if direction == ROWS {
            Some(Square { column: self.columns[square.row as usize], ..square })
        } else {
            // This is slow but rare: nearly all the best squares are attacked along their row.
            self.one_queen_a_row().find(|&queen| self.lines_through(queen)[direction] == line)
        }
    }

    /// Takes a queen that is under attack off the board.
    pub(super) fn lift(&mut self, queen: Square) {
        self.attacked.retain(|&other| other != queen);
        for (direction, line) in self.lines_through(queen).into_iter().enumerate() {
            self.attacking_pairs -= self.attacked_on(direction, line).count() as u32;
            let other = self.attacked_on(direction, line).next();
            match other {
                Some(other) => self.occupy(other),
                None => self.lines[direction].free(line),
            }
        }
        let still_attacked = self.attacked.iter().copied().filter(|&other| {
            let mut lines = self.lines_through(other).into_iter().enumerate();
            lines.any(|(direction, line)| self.attacked_on(direction, line).nth(1).is_some())
        });
        self.attacked = still_attacked.collect();
    }
}

/// The position of the set bit that has `earlier` set bits before it.
fn nth_bit(words: &[u64], mut earlier: u32) -> u32 {
    let mut word = 0;
    while words[word].count_ones() <= earlier {
        earlier -= words[word].count_ones();
        word += 1;
    }
    let rest = (0..earlier).fold(words[word], |bits, _| bits & (bits - 1));
    word as u32 * 64 + rest.trailing_zeros()
}
