//! The verdict on the boards that a program printed. It looks at each once, and keeps few.

use std::{
    collections::BTreeSet,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use serde::{Deserialize, Serialize};

use super::{
    cause::{Cause, Evidence, NOTHING_FOUND, Suspect, edges},
    faults::{ENOUGH_BOARDS, Faults, Sample},
    incomplete,
    program::Program,
    tally::{Sorter, Tally},
};
use crate::{
    board::{Size, Solution, Square, SquareSet, Symmetry},
    notation::{Board, Way},
    published,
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
    /// Two of its queens are on one square.
    SharedSquare,
}

impl Printed {
    pub(super) fn new(board: &Board, way: Way, size: Size, line: u32) -> Self {
        let last = i32::from(size.get()) - 1;
        let beyond = |index: i32| index.abs_diff(index.clamp(0, last)).min(u16::MAX.into()) as u16;
        let (mut queens, mut furthest, mut is_shared) = (SquareSet::EMPTY, 0, false);
        for cell in board.all_queens(way) {
            furthest = furthest.max(beyond(cell.row)).max(beyond(cell.column));
            if let Some(square) = cell.square(size) {
                is_shared |= queens.contains(square);
                queens.insert(square);
            }
        }
        let defect = match furthest {
            _ if board.damage.is_some() => Some(Defect::Damaged),
            0 => is_shared.then_some(Defect::SharedSquare),
            by => Some(Defect::OffBoard(by)),
        };
        Self { line, queens, defect }
    }
}

pub(super) struct Examiner {
    size: Size,
    sorter: Sorter,
    faults: Faults,
    first: Vec<SquareSet>,
    /// A hash of each wrong board, to count the different ones.
    hashes: Vec<u64>,
    /// Every square that ever has a queen.
    used: SquareSet,
    fewest_queens: usize,
    most_queens: usize,
    /// How far off the board its queens get.
    overflow: u16,
    has_damage: bool,
    /// The solutions in their order, each time that they come, with their lines.
    solutions: Vec<(Solution, u32)>,
    pub last_line: u32,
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
            hashes: vec![],
            used: SquareSet::EMPTY,
            fewest_queens: usize::MAX,
            most_queens: 0,
            overflow: 0,
            has_damage: false,
            solutions: vec![],
            last_line: 0,
            batch,
            wrong_from,
            wrong: vec![],
        }
    }

    /// With `is_once`, a solution that has come before is not counted again.
    pub fn add(&mut self, board: Printed, is_once: bool) {
        if is_once && self.sorter.found.contains(&Solution::from_queens(self.size, board.queens)) {
            return;
        }
        self.last_line = board.line;
        let (queens, n): (Vec<_>, _) = (board.queens.iter().collect(), usize::from(self.size));
        let mut is_solution = queens.len() == n && board.defect.is_none();
        // The pairs of an overfull board are many, and say nothing about the test.
        if queens.len() <= n && board.defect != Some(Defect::Damaged) {
            for (index, &queen) in queens.iter().enumerate() {
                is_solution &= !self.faults.add(queen, &queens[..index]);
            }
        }
        if !is_solution {
            self.hashes.push(BuildHasherDefault::<DefaultHasher>::new().hash_one(&queens));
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
            Some(_) => self.has_damage = true,
            None => {}
        }
        let solution = is_solution.then(|| Solution::from_queens(self.size, board.queens));
        self.solutions.extend(solution.map(|solution| (solution, board.line)));
        self.sorter.add(solution);
    }

    /// The line on which a solution first comes again, unless the whole list is just printed again.
    pub fn first_repeat(&self) -> Option<u32> {
        let (all, Tally { correct, repeated, .. }) = (&self.solutions, self.tally());
        let (different, times) =
            (correct.max(1) as usize, (1 + repeated / correct.max(1)) as usize);
        let is_reprinted = all.len() == different * times
            && (all.iter().zip(all.iter().skip(different)).all(|(a, b)| a.0 == b.0)
                || times == 2 && all.chunks(2).all(|pair| pair[0].0 == pair[1].0))
            && (different > 1 || times == 2);
        let mut seen = BTreeSet::new();
        all.iter()
            .filter(|_| repeated > 0 && !is_reprinted)
            .find(|it| !seen.insert(it.0))
            .map(|it| it.1)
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
        let Tally { read, correct, wrong, missing, .. } = self.tally();
        let (faulty, n) = (BTreeSet::from_iter(&self.hashes).len() as u64, usize::from(self.size));
        let different = correct + faulty;
        if different == 1 && read > 1 && read == published::solutions(self.size) {
            let evidence =
                if self.used.is_empty() { Evidence::AllEmpty } else { Evidence::AllAlike };
            return vec![Cause::NoCopy.by(evidence)];
        } else if wrong == 0 {
            let (found, pattern) = (self.solutions.iter().map(|it| it.0), self.why_missing());
            let is_partial = correct > 1 && missing > 0 && read == correct;
            let mut suspects = if is_partial {
                incomplete::suspects(self.size, &Vec::from_iter(found))
            } else {
                vec![]
            };
            suspects.retain(|it| pattern.is_none() || it.evidence != Evidence::Gaps);
            suspects.extend(pattern);
            return suspects;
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
            _ if self.has_damage => None,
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
            let cause =
                if evidence == Evidence::OneShort { Cause::BaseCase } else { Cause::OffByOne };
            suspects.insert(0, cause.by(evidence));
        } else if read == 1
            && !self.has_damage
            && self.faults.is_empty()
            && self.most_queens < n
            && self.size.is_solvable()
        {
            // The board as it was when the search gave up, or when it had taken every queen back.
            suspects.extend(
                self.used.is_empty().then_some(Cause::SuccessLost.by(Evidence::NothingFound)),
            );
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
