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
    // Many players cross nothing out, so what led to their earlier moves is taken as known.
    let (mut known, mut tried) = (SquareSet::EMPTY, SquareSet::EMPTY);
    let solution = log.board().0;
    turns.iter().find_map(|turn| {
        let is_new = (turn.placed() & tried).is_empty();
        tried = tried | turn.placed();
        if !(turn.before.is_right && turn.after.is_right) {
            return None;
        }
        let grid = |known| Grid::new(&turn.before.position, &map, turn.before.crosses | known);
        if turn.placed().is_empty() && !(turn.after.crosses - turn.before.crosses).is_empty() {
            known = (known | seen_on_the_way(grid(known), turn.after.crosses)) - solution;
        }
        let queen = turn.right_queen().filter(|_| turn.placed().len() == 1)?;
        let (is_simple, steps) = reasons(grid(known), queen)?;
        known = steps.iter().fold(known, |known, step| known | step.ruled_out()) - solution;
        let is_own = is_new
            && turn.cause == Cause::Own
            && pieces.iter().any(|piece| piece.entry == turn.entry && !piece.had_hint);
        let is_early = is_own
            && !is_simple
            && chosen.iter().all(|moment| moment.square != queen)
            && hints_to(grid(SquareSet::EMPTY), queen).is_none_or(|steps| !is_plain(&steps));
        is_early.then(|| Moment::new(Kind::EarlyQueen, turn, queen, 0))
    })
}

/// What the hints rule out before their next queen, up to a what-if that is not among the player's `crosses`.
fn seen_on_the_way(grid: Grid, crosses: SquareSet) -> SquareSet {
    let is_seen = |step: &Deduction| {
        step.technique() < Technique::WhatIf || (step.ruled_out() - crosses).is_empty()
    };
    crossings(grid).take_while(is_seen).fold(SquareSet::EMPTY, |all, step| all | step.ruled_out())
}

/// Whether `queen` is simple to find, and the steps that lead to her. She is if it takes no what-if, and
/// either few steps or no more than the hints take to their next queen. `None` if no steps lead to her.
fn reasons(grid: Grid, queen: Square) -> Option<(bool, Vec<Deduction>)> {
    let hinted = hints_to(grid, queen);
    if hinted.as_deref().is_some_and(is_plain) {
        return Some((true, hinted?));
    }
    let route = grid.route(Goal::Queen(queen))?;
    let is_simple = is_plain(&route) && route.len() <= FEW_STEPS.max(crossings(grid).count() + 1);
    Some((is_simple, hinted.unwrap_or(route)))
}

/// The steps of the hints before their next queen, if those force `queen`.
fn hints_to(grid: Grid, queen: Square) -> Option<Vec<Deduction>> {
    let steps: Vec<_> = crossings(grid).collect();
    steps.iter().fold(grid, Grid::after).forcing(queen).map(|_| steps)
}

fn crossings(grid: Grid<'_>) -> impl Iterator<Item = Deduction> {
    grid.hints().take_while(|step| step.queen().is_none())
}

fn is_plain(steps: &[Deduction]) -> bool {
    steps.iter().all(|step| step.technique() < Technique::WhatIf)
}
