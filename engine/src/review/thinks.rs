//! The moves that took long, by the measure of the player's own pace.

use super::{Kind, Log, Moment, turns::Turn};
use crate::board::Square;

/// A long think takes so many times as long as the player's median queen, and at least so long.
const TIMES_THE_USUAL: u32 = 3;
const SHORTEST_MS: u32 = 15_000;

pub(super) fn find(turns: &[Turn], log: &Log) -> Vec<Moment> {
    let timed = log.pieces().into_iter().filter(|piece| log.is_timed(piece));
    let long = well_above(timed.map(|piece| piece.milliseconds)).max(SHORTEST_MS);
    // A few crosses may break up such a think. Its longest part then stands for it, if that is long for a move.
    let thoughts = turns.iter().map(|turn| turn.thought);
    let long_part = well_above(thoughts.filter(|&thought| thought > 0)).max(SHORTEST_MS);
    let mut moments = vec![];
    for stretch in turns.split_inclusive(|turn| turn.right_queen().is_some()) {
        let total: u32 = stretch.iter().map(|turn| turn.thought).sum();
        // Two thinks on the way to one queen would show the same steps.
        let longest = stretch.iter().max_by_key(|turn| turn.thought);
        let think = longest.filter(|turn| total >= long && turn.thought >= long.min(long_part));
        moments.extend(think.and_then(|turn| {
            Some(Moment::new(Kind::Think, turn, next_queen(turn, turns)?, turn.thought))
        }));
    }
    moments
}

/// One that is only lifted and put back does not count.
fn next_queen(think: &Turn, turns: &[Turn]) -> Option<Square> {
    let mut later = turns.iter().filter(|turn| turn.entry >= think.entry && turn.after.is_right);
    later.find_map(|turn| (turn.after.position.queens() - think.before.position.queens()).first())
}

fn well_above(times: impl Iterator<Item = u32>) -> u32 {
    let mut times: Vec<_> = times.collect();
    times.sort_unstable();
    times
        .get(times.len().saturating_sub(1) / 2)
        .map_or(0, |median| median.saturating_mul(TIMES_THE_USUAL))
}
