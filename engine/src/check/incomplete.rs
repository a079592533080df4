//! Why a program that prints only solutions leaves some out.

use std::collections::BTreeSet;

use super::{
    cause::{Cause, Evidence, Suspect},
    program::Program,
};
use crate::board::{Size, Solution, Symmetry};

/// Up to this size the faults are tried.
const LARGEST: u8 = 10;

type Columns = Vec<u8>;

/// What a program leaves behind when it goes back.
#[derive(Clone, Copy, PartialEq)]
enum Leftover {
    /// Every queen, until her row gets another: the test looks at the whole array.
    Queens,
    /// The queen that completed a solution: it returns before it takes her back.
    LastQueen,
    /// Only the diagonals of that queen.
    LastDiagonals,
}

/// The causes that give exactly the solutions `found`, from whichever corner the program works.
/// Failing that, both causes if a search in order has passed some over.
pub(super) fn suspects(size: Size, found: &[Solution]) -> Vec<Suspect> {
    if size.get() > LARGEST {
        return vec![];
    }
    let turned = |symmetry| found.iter().map(|it| it.transformed(symmetry).into()).collect();
    let readings: Vec<Vec<Columns>> = Symmetry::ALL.map(turned).into();
    let all = all(size);
    let matching = faulty_lists(size, &all).into_iter().filter(|(_, list)| readings.contains(list));
    let mut matching: Vec<_> = matching
        .map(|(cause, list)| {
            cause.by(if all.starts_with(&list) {
                Evidence::FirstBranch
            } else {
                Evidence::SameSolutions
            })
        })
        .collect();
    matching.dedup();
    // The completions of a given queen are in order too, and all have her.
    let has_given =
        found.iter().map(Solution::queens).reduce(|a, b| a & b).is_some_and(|it| !it.is_empty());
    let is_stretch = readings.iter().any(|list| all.windows(list.len()).any(|it| it == list));
    if matching.is_empty()
        && !has_given
        && !is_stretch
        && found.len() > 2
        && readings.iter().any(|it| it.is_sorted())
    {
        return [Cause::NotRestored, Cause::ReturnsInLoop].map(|it| it.by(Evidence::Gaps)).into();
    }
    matching
}

/// The causes that give so many solutions.
pub(super) fn with_count(size: Size, count: u64) -> Vec<Suspect> {
    let lists = if size.get() <= LARGEST { faulty_lists(size, &all(size)) } else { vec![] };
    let matching = lists.into_iter().filter(|(_, list)| list.len() as u64 == count);
    let mut suspects: Vec<_> = matching.map(|(cause, _)| cause.by(Evidence::Count)).collect();
    suspects.dedup();
    suspects
}

fn all(size: Size) -> Vec<Columns> {
    let mut all = vec![];
    let _ = Program::overlooking(size, 0).run(|columns| {
        all.push(columns.to_vec());
        std::ops::ControlFlow::Continue(())
    });
    all
}

fn faulty_lists(size: Size, all: &[Columns]) -> Vec<(Cause, Vec<Columns>)> {
    // Below some row, each call returns at its first success. Or else the first row's does.
    let first_of_each =
        |rows: usize| all.chunk_by(|a, b| a[..rows] == b[..rows]).map(|it| it[0].clone()).collect();
    let first_branch = all.chunk_by(|a, b| a[0] == b[0]).next().unwrap_or_default().to_vec();
    let returning = (1..size.into()).map(first_of_each).chain([first_branch]);
    let leaving =
        [Leftover::Queens, Leftover::LastQueen, Leftover::LastDiagonals].map(|leftover| {
            let mut search = Untidy {
                leftover,
                queens: vec![None; size.into()],
                diagonals: BTreeSet::new(),
                found: vec![],
            };
            search.fill(0);
            (Cause::NotRestored, search.found)
        });
    returning.map(|list| (Cause::ReturnsInLoop, list)).chain(leaving).collect()
}

struct Untidy {
    leftover: Leftover,
    queens: Vec<Option<u8>>,
    /// Those that stay closed, each as its direction and its number.
    diagonals: BTreeSet<(bool, usize)>,
    found: Vec<Columns>,
}

impl Untidy {
    fn fill(&mut self, row: usize) {
        let n = self.queens.len();
        if row == n {
            return self.found.push(self.queens.iter().flatten().copied().collect());
        }
        for column in 0..n {
            let attacks = |(other, queen): (usize, &Option<u8>)| {
                let across = queen.map(|queen| column.abs_diff(queen.into()));
                other != row && across.is_some_and(|it| it == 0 || it == row.abs_diff(other))
            };
            let diagonals = [(true, row + column), (false, n + row - column)];
            if self.queens.iter().enumerate().any(attacks)
                || diagonals.iter().any(|it| self.diagonals.contains(it))
            {
                continue;
            }
            self.queens[row] = Some(column as u8);
            self.fill(row + 1);
            match (self.leftover, row + 1 == n) {
                (Leftover::Queens, _) | (Leftover::LastQueen, true) => continue,
                (Leftover::LastDiagonals, true) => self.diagonals.extend(diagonals),
                _ => {}
            }
            self.queens[row] = None;
        }
    }
}
