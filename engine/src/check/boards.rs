//! The verdict on the boards that a program printed. It looks at each once, and keeps few.

use std::{
    collections::BTreeSet,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use serde::{Deserialize, Serialize};

use super::{
    cause::{Cause, Evidence, NOTHING_FOUND, Suspect, edges},
    faults::{ENOUGH_BOARDS, Faults, Sample},
    program::Program,
    tally::{Sorter, Tally},
};
use crate::{
    board::{Size, Solution, Square, SquareSet, Symmetry},
    notation, published,
};

/// Missing solutions are listed up to this size, and only counted beyond it.
pub const LARGEST_LISTED: u8 = 12;

/// So many boards are held against those of a faulty program.
const COMPARED: usize = 32;

/// A board as it was printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Printed {
    /// The line of the text on which it starts, from 1.
    pub line: u32,
    /// Its queens.
    pub queens: SquareSet,
    /// What is wrong with it that its queens do not show.
    pub defect: Option<Defect>,
}

/// A fault in the text of a [`Printed`] board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Defect {
    /// It also has a queen so many squares off the board.
    OffBoard(u16),
    /// Only a part of it could be read.
    Damaged,
}

impl Printed {
    pub(super) fn new(board: notation::Board, size: Size) -> Self {
        let last = i16::from(size.get()) - 1;
        let beyond = |index: i16| index.abs_diff(index.clamp(0, last));
        let furthest = board.queens.iter().map(|it| beyond(it.row).max(beyond(it.column))).max();
        let off_board = furthest.filter(|&by| by > 0).map(Defect::OffBoard);
        Self {
            line: board.line as u32,
            queens: board.queens.iter().filter_map(|cell| cell.square(size)).collect(),
            defect: board.is_damaged.then_some(Defect::Damaged).or(off_board),
        }
    }
}

pub(super) struct Examiner {
    size: Size,
    sorter: Sorter,
    faults: Faults,
    first: Vec<SquareSet>,
    /// A hash of each wrong board, to count the different ones.
    hashes: BTreeSet<u64>,
    /// Every square that ever has a queen.
    used: SquareSet,
    fewest_queens: usize,
    most_queens: usize,
    /// How far off the board its queens get.
    overflow: u16,
    has_damage: bool,
    batch: usize,
    wrong_from: u64,
    /// The batch that starts at `wrong_from`.
    pub wrong: Vec<Printed>,
}

impl Examiner {
    pub fn new(size: Size, batch: usize, wrong_from: u64) -> Self {
        Self {
            size,
            sorter: Sorter::new(size),
            faults: Faults::new(size),
            first: vec![],
            hashes: BTreeSet::new(),
            used: SquareSet::EMPTY,
            fewest_queens: usize::MAX,
            most_queens: 0,
            overflow: 0,
            has_damage: false,
            batch,
            wrong_from,
            wrong: vec![],
        }
    }

    pub fn add(&mut self, board: Printed) {
        let (queens, n): (Vec<_>, _) = (board.queens.iter().collect(), usize::from(self.size));
        let mut is_solution = queens.len() == n && board.defect.is_none();
        // The pairs of an overfull board are many, and say nothing about the test.
        if queens.len() <= n && board.defect != Some(Defect::Damaged) {
            for (index, &queen) in queens.iter().enumerate() {
                is_solution &= !self.faults.add(queen, &queens[..index]);
            }
        }
        if !is_solution {
            self.hashes.insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(&queens));
            if self.tally().wrong >= self.wrong_from && self.wrong.len() < self.batch {
                self.wrong.push(board);
            }
        }
        if self.first.len() < COMPARED {
            self.first.push(board.queens);
        }
        self.used = self.used | board.queens;
        self.fewest_queens = self.fewest_queens.min(queens.len());
        self.most_queens = self.most_queens.max(queens.len());
        match board.defect {
            Some(Defect::OffBoard(by)) => self.overflow = self.overflow.max(by),
            Some(Defect::Damaged) => self.has_damage = true,
            None => {}
        }
        self.sorter.add(is_solution.then(|| Solution::from_queens(self.size, board.queens)));
    }

    pub const fn tally(&self) -> Tally {
        self.sorter.tally
    }

    /// The batch of missing solutions that starts at `from`.
    pub fn missing(&self, from: u64) -> Vec<SquareSet> {
        self.missing_up_to(self.batch, from)
    }

    fn missing_up_to(&self, most: usize, from: u64) -> Vec<SquareSet> {
        if most == 0 || self.tally().missing == 0 || self.size.get() > LARGEST_LISTED {
            return vec![];
        }
        let found: BTreeSet<_> = self.sorter.found.iter().map(Solution::columns).collect();
        let mut passed = 0;
        Program::overlooking(self.size, 0).boards(most, |columns| {
            let is_missing = !found.contains(columns);
            passed += u64::from(is_missing);
            is_missing && passed > from
        })
    }

    pub fn suspects(&self) -> Vec<Suspect> {
        let Tally { read, correct, wrong, .. } = self.tally();
        let (faulty, n) = (self.hashes.len() as u64, usize::from(self.size));
        let different = correct + faulty;
        if different == 1 && read > 1 && read == published::solutions(self.size) {
            let evidence =
                if self.used.is_empty() { Evidence::AllEmpty } else { Evidence::AllAlike };
            return vec![Cause::NoCopy.by(evidence)];
        } else if wrong == 0 {
            return self.why_missing().into_iter().collect();
        } else if self.overflow > 1 {
            // These are boards of another size.
            return vec![];
        } else if self.most_queens > n {
            return vec![Cause::NeverTakenBack.by(Evidence::TooManyQueens)];
        }

        let sample = Sample { first: &self.first, different: Some(different), faulty };
        let mut suspects = self.faults.suspects(&sample);
        let is_explained = suspects.iter().any(|it| it.evidence == Evidence::FaultsAndBoards);
        let unused = edges(self.size)
            .into_iter()
            .find(|edge| (edge.squares(self.size) & self.used).is_empty());
        let bound = match unused {
            _ if self.overflow == 1 => Some(Evidence::BeyondEdge),
            Some(_) if n > 1 && [self.fewest_queens, self.most_queens] == [n - 1; 2] => {
                Some(Evidence::OneShort)
            }
            Some(edge) if !is_explained && faulty >= ENOUGH_BOARDS => {
                Some(Evidence::UnusedEdge(edge))
            }
            _ => None,
        };
        if let Some(evidence) = bound {
            suspects.retain(|suspect| suspect.cause != Cause::OffByOne);
            suspects.insert(0, Cause::OffByOne.by(evidence));
        } else if read == 1
            && !self.has_damage
            && self.faults.is_empty()
            && self.most_queens < n
            && self.size.is_solvable()
        {
            // The board as it was when the search gave up.
            suspects.extend(NOTHING_FOUND);
        }
        suspects
    }

    /// The pattern in some of the solutions. A single one has none: it may be all that was sought.
    fn why_missing(&self) -> Option<Suspect> {
        let (Tally { correct, missing, .. }, found) = (self.tally(), &self.sorter.found);
        if correct < 2 || missing == 0 {
            return None;
        }
        let families = || found.iter().map(Solution::family).collect::<BTreeSet<_>>().len();
        let (size, last) = (self.size, self.size.get() - 1);
        // On an odd board, half of the first line includes its middle, which is its own mirror.
        let mirrors = [
            (Symmetry::MirrorLeftRight, size.square(0, last / 2)),
            (Symmetry::MirrorTopBottom, size.square(last / 2, 0)),
        ];
        if mirrors.into_iter().any(|(mirror, middle)| self.is_half(mirror, middle)) {
            return Some(Cause::Symmetry.by(Evidence::MirrorPairs));
        } else if correct == published::families(size) && families() as u64 == correct {
            return Some(Cause::Symmetry.by(Evidence::Families));
        }
        let corners = [(0, last), (last, last), (0, 0), (last, 0)];
        let corners = corners.map(|(row, column)| size.square(row, column));
        let corners = corners.map(|corner| (corner, Evidence::UnusedCorner(corner)));
        let middles = mirrors.map(|(_, middle)| (middle, Evidence::MiddleSquare));
        let squares = corners.into_iter().chain(middles.into_iter().filter(|_| last % 2 == 0));
        let unused: Vec<_> = squares.filter(|&(square, _)| !self.used.contains(square)).collect();
        let missing = self.missing_up_to(if unused.is_empty() { 0 } else { usize::MAX }, 0);
        let explains = |&(square, _): &_| missing.iter().all(|queens| queens.contains(square));
        let (_, evidence) = unused.into_iter().find(explains).filter(|_| !missing.is_empty())?;
        Some(Cause::OffByOne.by(evidence))
    }

    /// Whether `mirror` makes exactly the missing solutions out of those that were found.
    fn is_half(&self, mirror: Symmetry, middle: Square) -> bool {
        let (Tally { correct, missing, .. }, found) = (self.tally(), &self.sorter.found);
        let is_central = |it: &Solution| self.size.get() % 2 == 1 && it.queens().contains(middle);
        let is_single = |it: &&Solution| !found.contains(&it.transformed(mirror));
        correct >= missing
            && found.iter().filter(is_single).count() as u64 == missing
            && found.iter().all(|it| is_single(&it) || is_central(it))
    }
}
