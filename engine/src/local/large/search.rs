//! The order of the work: shuffle, place, repair, and start again if that takes too long.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{
    board::Board,
    error::{Error, SIZES, try_collect},
    random::Random,
};

/// The shuffle and the greedy start are each cut into about so many steps.
const SLICES: u32 = 128;

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// The queens on the board.
    pub placed: u32,
    /// The pairs of them that share a line, whatever stands between.
    pub attacking_pairs: u32,
    /// The repairs of all starts together.
    pub repairs: u32,
    /// How often the board was cleared for a new start.
    pub restarts: u32,
}

/// One seeded search. It needs less than 9 bytes a queen.
#[derive(Clone, Debug)]
pub struct Search {
    board: Board,
    random: Random,
    size: u32,
    /// The columns that have no queen yet.
    waiting: VecDeque<u32>,
    shuffled: u32,
    repairs: u32,
    restarts: u32,
    /// The column of the last repair.
    repaired: Option<u32>,
}

impl Search {
    /// A start that is not solved by so many repairs is abandoned. Small boards do get stuck.
    pub const REPAIRS_PER_START: u32 = 500;
    /// The search gives up after so many repairs in all.
    pub const MOST_REPAIRS: u32 = 40 * Self::REPAIRS_PER_START;

    /// A search on an empty board.
    ///
    /// # Errors
    ///
    /// If the size is not one of [`SIZES`], or there is not enough memory for it.
    pub fn new(size: u32, seed: u64) -> Result<Self, Error> {
        if !SIZES.contains(&size) {
            return Err(Error::Size(size));
        }
        Ok(Self {
            board: Board::new(size)?,
            random: Random::new(seed),
            size,
            waiting: try_collect(0..size)?.into(),
            shuffled: 0,
            repairs: 0,
            restarts: 0,
            repaired: None,
        })
    }

    /// Does a slice of the greedy start, or one repair. Returns `false` instead if the board is
    /// solved or the search has given up.
    pub fn step(&mut self) -> bool {
        if self.shuffled < self.size {
            self.shuffle_some();
        } else if !self.waiting.is_empty() {
            self.place_some();
        } else if self.is_solved() || self.repairs == Self::MOST_REPAIRS {
            return false;
        } else if self.repairs == (self.restarts + 1) * Self::REPAIRS_PER_START {
            self.restart();
        } else {
            self.repair();
        }
        true
    }

    /// The figures so far.
    pub fn tally(&self) -> Tally {
        let (placed, repairs, restarts) = (self.placed(), self.repairs, self.restarts);
        Tally { placed, attacking_pairs: self.board.attacking_pairs(), repairs, restarts }
    }

    /// The row and the column of each queen on the board, from the top left and in no order.
    pub fn queens(&self) -> impl Iterator<Item = (u32, u32)> {
        self.board.queens().map(|queen| (queen.row, queen.column))
    }

    /// The column of the queen in each row from the top, if the board is solved.
    pub fn into_solution(self) -> Option<Vec<u32>> {
        self.is_solved().then(|| self.board.into_columns())
    }

    fn placed(&self) -> u32 {
        self.size - self.waiting.len() as u32
    }

    fn is_solved(&self) -> bool {
        self.waiting.is_empty() && self.board.attacking_pairs() == 0
    }

    fn end_of_slice(&self, start: u32) -> u32 {
        self.size.min(start + self.size.div_ceil(SLICES))
    }

    fn shuffle_some(&mut self) {
        // A copy of the generator can stay in registers.
        let (end, mut random) = (self.end_of_slice(self.shuffled), self.random);
        let columns = self.waiting.make_contiguous();
        for last in self.shuffled..end {
            columns.swap(last as usize, random.below(last + 1) as usize);
        }
        (self.shuffled, self.random) = (end, random);
    }

    fn place_some(&mut self) {
        let later = self.size - self.end_of_slice(self.placed());
        while self.waiting.len() > later as usize {
            self.fill_band();
        }
    }

    fn fill_band(&mut self) {
        let (mut band, mut misses) = (self.board.open_band(), 0);
        while !band.is_full()
            && let Some(column) = self.waiting.pop_front()
        {
            if self.board.place_safely(column, &mut band) {
                misses = 0;
            } else if misses < self.waiting.len() {
                self.waiting.push_back(column);
                misses += 1;
            } else {
                return self.board.place_least_attacked(column, &mut self.random);
            }
        }
    }

    fn repair(&mut self) {
        let attacked = self.board.attacked().iter();
        let others: Vec<_> = attacked.filter(|queen| Some(queen.column) != self.repaired).collect();
        let queen = *others[self.random.below(others.len() as u32) as usize];
        self.board.lift(queen);
        self.board.place_least_attacked(queen.column, &mut self.random);
        self.repaired = Some(queen.column);
        self.repairs += 1;
    }

    fn restart(&mut self) {
        self.board.clear();
        self.waiting.extend(0..self.size);
        (self.shuffled, self.repaired) = (0, None);
        self.restarts += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_without_a_solution_is_given_up() {
        let mut search = Search::new(27, 1).unwrap();
        (search.board, search.size, search.waiting) = (Board::new(3).unwrap(), 3, [0, 1, 2].into());
        while search.step() {}
        assert_eq!((search.tally().repairs, search.tally().restarts), (Search::MOST_REPAIRS, 39));
        assert_eq!(search.into_solution(), None);
    }
}
