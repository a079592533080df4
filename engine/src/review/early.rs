//! The first right queen that nothing simple had yet forced. Later ones mostly follow from her.

use super::{Cause, Kind, Log, Moment, turns::Turn};
use crate::{
    board::{RegionMap, Square, SquareSet},
    reason::{Deduction, Goal, Grid, Technique},
};

/// So many steps, the queen's own among them, are easily done in the head.
const FEW_STEPS: usize = 3;

/// A queen that one of the `chosen` moments proves already is passed over.
pub(super) fn find(turns: &[Turn], log: &Log, chosen: &[Moment]) -> Option<Moment> {
    let (map, pieces) = (RegionMap::new(&turns.first()?.before.position), log.pieces());
    // Many players cross nothing out, so what led to their earlier queens is taken as known.
    let (mut known, mut tried) = (SquareSet::EMPTY, SquareSet::EMPTY);
    let solution = log.board().0;
    turns.iter().find_map(|turn| {
        let is_new = (turn.placed() & tried).is_empty();
        tried = tried | turn.placed();
        let queen =
            turn.right_queen().filter(|_| turn.before.is_right && turn.placed().len() == 1)?;
        let grid = |known| Grid::new(&turn.before.position, &map, turn.before.crosses | known);
        let (is_simple, steps) = reasons(grid(known), queen)?;
        known = steps.iter().fold(known, |known, step| known | step.ruled_out()) - solution;
        let is_own = is_new
            && turn.cause == Cause::Own
            && pieces.iter().any(|piece| piece.entry == turn.entry && !piece.had_hint);
        let is_early = is_own
            && !is_simple
            && chosen.iter().all(|moment| moment.square != queen)
            && !reasons(grid(SquareSet::EMPTY), queen)?.0;
        is_early.then(|| Moment::new(Kind::EarlyQueen, turn, queen, 0))
    })
}

/// Whether `queen` is simple to find, and the steps that lead to her. She is if it takes no what-if, and
/// either few steps or no more than the hints take to their next queen. `None` if no steps lead to her.
fn reasons(grid: Grid, queen: Square) -> Option<(bool, Vec<Deduction>)> {
    let is_plain =
        |steps: &[Deduction]| steps.iter().all(|step| step.technique() < Technique::WhatIf);
    let hinted: Vec<_> = grid.hints().take_while(|step| step.queen().is_none()).collect();
    let is_next = hinted.iter().fold(grid, Grid::after).forcing(queen).is_some();
    if is_next && is_plain(&hinted) {
        return Some((true, hinted));
    }
    let route = grid.route(Goal::Queen(queen))?;
    let is_simple = is_plain(&route) && route.len() <= FEW_STEPS.max(hinted.len() + 1);
    Some((is_simple, if is_next { hinted } else { route }))
}
