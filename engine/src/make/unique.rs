//! Giving a drawing exactly one solution.
//!
//! Any solution of the plain board can be the target. Regions that lack one of its queens reach out for
//! one, and then each rival solution is spoilt by giving one of its squares to another region. The
//! targets are tried nearest first, and the one that takes the fewest changes wins.

use super::{
    Drawing,
    area::{Area, each, path, pieces, widened},
    solutions,
    verdict::graded,
};
use crate::board::SquareSet;

/// The most moves that are weighed, over all targets.
const BUDGET: u32 = 100_000;

/// The drawing with few squares repainted, so that it has one solution and each region is in one piece.
///
/// If one square will do, one is taken. Of equal results, one that needs no guessing is preferred. There
/// is none if squares are unpainted, if there are not N regions, or if the search finds no way.
pub fn make_unique(drawing: &Drawing, locked: SquareSet) -> Option<Drawing> {
    drawing.regions()?;
    let fixed = drawing.fixed(locked);
    let mut search = Search { origin: *drawing, fixed, most: u32::MAX, budget: BUDGET };
    let start = search.joined()?;
    let suits_locks = |queens: &Area| {
        start.areas.iter().all(|area| area & fixed == 0 || (area & queens).count_ones() == 1)
    };
    let mut targets: Vec<_> =
        solutions::plain(start.size()).iter().copied().filter(suits_locks).collect();
    targets.sort_by_key(|&queens| start.lacking(queens));
    let mut best = None;
    for target in targets {
        let Some(found) = search.aim(start, target) else { continue };
        let (changes, is_fair) =
            (search.changes(&found), graded(&found.regions()?.into()).0.is_some());
        if best.is_none_or(|best| is_fair || changes < search.changes(&best)) {
            best = Some(found);
        }
        if changes == 0 {
            break;
        }
        search.most = changes - u32::from(is_fair);
    }
    best
}

struct Search {
    origin: Drawing,
    /// The squares of the locked regions.
    fixed: Area,
    /// A result with more changes is of no use.
    most: u32,
    budget: u32,
}

impl Search {
    fn changes(&self, drawing: &Drawing) -> u32 {
        self.origin.changed(drawing).count_ones()
    }

    fn unlocked(&self, drawing: &Drawing) -> impl Iterator<Item = (u8, Area)> + Clone + use<> {
        let fixed = self.fixed;
        (0..).zip(drawing.areas).filter(move |&(_, area)| area != 0 && area & fixed == 0)
    }

    /// With every region in one piece: a stray piece is linked to the rest, or given to a neighbour.
    fn joined(&self) -> Option<Drawing> {
        let count = |drawing: &Drawing| drawing.areas.into_iter().flat_map(pieces).count();
        let mut drawing = self.origin;
        while let Some(region) = drawing.split_region() {
            let (_, area) = self.unlocked(&drawing).find(|unlocked| unlocked.0 == region)?;
            let stray = pieces(area).min_by_key(|piece| piece.count_ones())?;
            let linked = self.reach(&drawing, region, stray, area ^ stray, 0);
            let beside =
                self.unlocked(&drawing).filter(|&(_, other)| other & widened(stray) & !area != 0);
            let given = beside.map(|(other, _)| drawing.with(stray, other));
            let mended = linked.into_iter().chain(given).filter(|it| count(it) < count(&drawing));
            drawing = mended.min_by_key(|it| self.changes(it))?;
        }
        Some(drawing)
    }

    /// Takes the best move again and again, until `target` is the only solution.
    fn aim(&mut self, mut drawing: Drawing, target: Area) -> Option<Drawing> {
        let mut seen = Vec::new();
        while seen.len() < drawing.size().squares().len() {
            let (changes, lacking) = (self.changes(&drawing), drawing.lacking(target));
            if changes + lacking > self.most || self.budget == 0 {
                return None;
            }
            let goals = match lacking {
                0 => match solutions::of(&drawing).find(|&queens| queens != target) {
                    Some(rival) => rival & !target,
                    None => return Some(drawing),
                },
                _ => target,
            };
            seen.push(drawing);
            let movers =
                self.unlocked(&drawing).filter(|(_, area)| lacking == 0 || area & target == 0);
            let tries: Vec<_> = movers
                .flat_map(|mover| {
                    each(goals & !self.fixed & !mover.1).map(move |goal| (mover, goal))
                })
                .collect();
            self.budget = self.budget.saturating_sub(tries.len() as u32);
            drawing = (tries.into_iter())
                .filter_map(|((region, area), goal)| {
                    self.reach(&drawing, region, area, goal, target)
                })
                .filter(|next| next.lacking(target) <= lacking && !seen.contains(next))
                .filter(|next| self.changes(next) + next.lacking(target) <= self.most)
                .min_by_key(|next| self.promise(next, target))?;
        }
        None
    }

    /// Twice the changes so far and those likely to come, and then the number of rivals.
    fn promise(&self, drawing: &Drawing, target: Area) -> (u32, u32) {
        let lacking = drawing.lacking(target);
        let rivals = if lacking == 0 { solutions::of(drawing).count() as u32 - 1 } else { 0 };
        (2 * self.changes(drawing) + 5 * lacking + (3 * rivals).min(4), rivals)
    }

    /// Extends a region from its part `from` to `goal`, around the `queens`. It also takes what that cuts
    /// off from other regions.
    fn reach(
        &self,
        drawing: &Drawing,
        region: u8,
        from: Area,
        goal: Area,
        queens: Area,
    ) -> Option<Drawing> {
        let way = path(from, goal, drawing.areas.iter().sum::<Area>() & !self.fixed & !queens)?;
        let mut taken = way;
        for (_, area) in
            self.unlocked(drawing).filter(|&(other, area)| other != region && area & way != 0)
        {
            let rest = area & !way;
            let kept =
                pieces(rest).max_by_key(|piece| (piece & queens != 0, piece.count_ones()))?;
            taken |= pieces(rest ^ kept).filter(|piece| piece & widened(way) != 0).sum::<Area>();
        }
        Some(drawing.with(taken, region))
    }
}
