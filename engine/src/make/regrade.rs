//! Moving a puzzle by one grade, with the generator's moves of borders but none of its limits on shapes.

use super::{
    Drawing, Verdict,
    area::{Area, bit},
    verdict,
};
use crate::{
    board::{Position, RegionMap, SquareSet},
    random::Random,
    reason::Grid,
    regions::{Grade, Shift, Sketch},
};

/// The work of one search. Judging a board costs N², and more with what-ifs.
const BUDGET: u32 = 3_000_000;
const WHAT_IF_COST: u32 = 6;
/// The search starts afresh so many times, since an early turn decides where it ends.
const STARTS: u32 = 6;
/// What a changed square costs, in open squares.
const CHANGE: u32 = 2;
/// A move may make the board worse by less than this, which lets it climb out of a hollow.
const SLACK: u64 = 4;
/// The shortfall of a board that is too easy.
const TOO_EASY: u32 = 12;

/// The puzzle one grade lower, with the same solution and at most 2N squares repainted. One that needs
/// guessing becomes an expert puzzle. There is none if the drawing is no puzzle with one solution, if it
/// is easy, or if the search finds no way.
pub fn easier(drawing: &Drawing, locked: SquareSet, seed: u64) -> Option<Drawing> {
    let Verdict::Unique { solution, grade, .. } = verdict(drawing) else { return None };
    let lower = Grade::all().filter(|&it| grade.is_none_or(|grade| it < grade)).last()?;
    regrade(drawing, solution, lower, locked, seed)
}

/// As [`easier`], but one grade higher. Nothing is higher than expert.
pub fn harder(drawing: &Drawing, locked: SquareSet, seed: u64) -> Option<Drawing> {
    let Verdict::Unique { solution, grade: Some(grade), .. } = verdict(drawing) else {
        return None;
    };
    regrade(drawing, solution, Grade::all().find(|&it| it > grade)?, locked, seed)
}

fn regrade(
    origin: &Drawing,
    solution: SquareSet,
    grade: Grade,
    locked: SquareSet,
    seed: u64,
) -> Option<Drawing> {
    let (puzzle, n) = (Position::from(origin.regions()?), u32::from(origin.size().get()));
    let names: Vec<_> = origin.used().collect();
    let (fixed, mut random) = (origin.fixed(locked), Random(seed));
    let is_fixed = |area: Area| area & fixed != 0;
    let cost = n * n * if grade == Grade::Expert { WHAT_IF_COST } else { 1 };
    let (mut best, mut most) = (None, 2 * n);
    for _ in 0..STARTS {
        let (mut sketch, mut drawing) = (Sketch::new(&puzzle, solution), *origin);
        let (mut score, mut budget) = (shortfall(&puzzle, sketch.map(), grade), BUDGET / STARTS);
        while budget > 0 && most > 0 {
            budget -= 1;
            let Some(shift @ Shift { square, region }) = sketch.propose(&mut random) else {
                continue;
            };
            let name = names[usize::from(region)];
            let next = drawing.with(bit(square), name);
            let changes = origin.changed(&next).count_ones();
            if is_fixed(next.area(Some(name))) || changes > most {
                continue;
            }
            budget = budget.saturating_sub(cost);
            let back = sketch.shift(shift);
            let short = shortfall(&puzzle, sketch.map(), grade);
            if short == 0 {
                (best, most) = (Some(next), changes.saturating_sub(1));
            }
            if short + CHANGE * changes <= score + random.below(SLACK) as u32 {
                (drawing, score) = (next, short + CHANGE * changes);
            } else {
                sketch.shift(back);
            }
        }
    }
    best
}

/// 0 if the regions have just this grade. Every deduction is sound, so they then have one solution.
fn shortfall(board: &Position, map: &RegionMap, grade: Grade) -> u32 {
    let mut grid = Grid::new(board, map, SquareSet::EMPTY);
    if let Some(lower) = Grade::all().filter(|&it| it < grade).last() {
        grid.exhaust(*lower.adds().end());
        if grid.queens_missing() == 0 {
            return TOO_EASY;
        }
    }
    grid.exhaust_fully(*grade.adds().end());
    grid.open_count()
}
