//! Whether a drawing is a puzzle, and if not, the first thing that stands in the way.

use serde::{Deserialize, Serialize};

use super::{
    Drawing,
    area::{pieces, squares},
    solutions,
};
use crate::{
    board::{Position, RegionMap, SquareSet, Unit},
    reason::{Grid, Technique, dead_end_proof},
    regions::Grade,
};

/// What a drawing amounts to. Of those that apply, it is the first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Verdict {
    /// It has so many regions, which is more than N.
    TooMany(usize),
    /// These squares are in no region.
    Unpainted(SquareSet),
    /// It has so many regions, which is fewer than N.
    TooFew(usize),
    /// A region is not connected.
    Split {
        /// Its number.
        region: u8,
        /// How many pieces it is in.
        pieces: usize,
        /// Its squares outside the largest piece.
        strays: SquareSet,
    },
    /// No solution, with the reason if a short one is found.
    Unsolvable(Option<Reason>),
    /// More than one solution.
    Several {
        /// How many.
        count: u32,
        /// The queens of two of them. No other is more like the first than the second is.
        pair: [SquareSet; 2],
    },
    /// Exactly one solution.
    Unique {
        /// Its queens.
        solution: SquareSet,
        /// The lowest grade whose techniques solve it, or `None` if it needs guessing.
        grade: Option<Grade>,
        /// Those that it takes when the simplest always goes first, in order of difficulty.
        techniques: Vec<Technique>,
    },
}

/// Why a drawing has no solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reason {
    /// These techniques leave a unit with no square.
    Emptied(Unit, Vec<Technique>),
    /// A queen on any square of this unit soon leads to a dead end.
    EveryCaseFails(Unit),
}

impl Verdict {
    /// How many solutions there are, if the drawing has come far enough to be solved.
    pub const fn solutions(&self) -> Option<u32> {
        match self {
            Self::Unsolvable(_) => Some(0),
            Self::Unique { .. } => Some(1),
            Self::Several { count, .. } => Some(*count),
            _ => None,
        }
    }
}

/// The verdict on a drawing. Its count is exact.
pub fn verdict(drawing: &Drawing) -> Verdict {
    let (used, unpainted) = (drawing.used().count(), drawing.squares(None));
    let Some(regions) = drawing.regions() else {
        return match unpainted.is_empty() {
            _ if used > drawing.size().into() => Verdict::TooMany(used),
            false => Verdict::Unpainted(unpainted),
            true => Verdict::TooFew(used),
        };
    };
    if let Some(region) = drawing.split_region() {
        let area = drawing.area(Some(region));
        let largest = pieces(area).max_by_key(|piece| piece.count_ones()).unwrap_or(0);
        return Verdict::Split {
            region,
            pieces: pieces(area).count(),
            strays: squares(area ^ largest),
        };
    }
    let (puzzle, found) = (Position::from(regions), solutions::of(drawing).collect::<Vec<_>>());
    let Some((&first, others)) = found.split_first() else {
        return Verdict::Unsolvable(reason(&puzzle));
    };
    match others.iter().min_by_key(|&other| (other ^ first).count_ones()) {
        Some(&second) => {
            Verdict::Several { count: found.len() as u32, pair: [first, second].map(squares) }
        }
        None => {
            let (grade, techniques) = graded(&puzzle);
            Verdict::Unique { solution: squares(first), grade, techniques }
        }
    }
}

/// For a puzzle with one solution.
pub(super) fn graded(puzzle: &Position) -> (Option<Grade>, Vec<Technique>) {
    let map = RegionMap::new(puzzle);
    let mut grid = Grid::new(puzzle, &map, SquareSet::EMPTY);
    let (techniques, _) = grid.walk(Technique::WhatIf);
    let has_all = |grade: &Grade| techniques.iter().all(|it| it <= grade.adds().end());
    (Grade::all().find(has_all).filter(|_| grid.queens_missing() == 0), techniques)
}

/// What-ifs are left out, since a reason that takes dozens of them explains nothing.
fn reason(puzzle: &Position) -> Option<Reason> {
    let map = RegionMap::new(puzzle);
    match Grid::new(puzzle, &map, SquareSet::EMPTY).walk(Technique::LinesInRegions) {
        (techniques, Some(unit)) => Some(Reason::Emptied(unit, techniques)),
        _ => dead_end_proof(puzzle).map(|proof| Reason::EveryCaseFails(proof.unit)),
    }
}
