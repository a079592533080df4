//! The moves that lost the solution.

use super::{
    Cause, Kind, Moment,
    turns::{Turn, can_finish},
};

/// A wrong move that is put right sooner, and with fewer moves on top of it, is a slip of the finger.
const SHORTEST_MS: u32 = 5000;
const FEWEST_MOVES_ON: usize = 2;

pub(super) fn find(turns: &[Turn]) -> Vec<Moment> {
    let mistake = |(index, turn): (usize, &Turn)| {
        let is_own = matches!(turn.cause, Cause::Own | Cause::TrialEnded);
        if !(is_own && turn.before.is_right) || turn.after.is_right {
            return None;
        }
        let later = &turns[index + 1..];
        let mended = later.iter().position(|turn| turn.after.is_right)?;
        let lost = later[mended].milliseconds - turn.milliseconds;
        let is_timed = later[..=mended].iter().all(|turn| turn.cause != Cause::Untimed);
        (is_timed && (lost >= SHORTEST_MS || mended >= FEWEST_MOVES_ON))
            .then(|| culprit(turn, lost))?
    };
    turns.iter().enumerate().filter_map(mistake).collect()
}

/// One move may add many queens and crosses, and take others away. It is the first addition that fails.
fn culprit(turn: &Turn, lost: u32) -> Option<Moment> {
    let (before, after) = (turn.before, turn.after);
    let kept = before.position.queens() & after.position.queens();
    let (mut position, mut crosses) =
        (before.position.with_queens(kept).ok()?, before.crosses & after.crosses);
    for queen in turn.placed().iter() {
        let next = position.with_queens(position.queens() | queen.into()).ok()?;
        if !can_finish(&next, crosses) {
            return Some(Moment::new(Kind::WrongQueen, turn, queen, lost).on(position, crosses));
        }
        position = next;
    }
    for cross in (after.crosses - crosses).iter() {
        if !can_finish(&position, crosses | cross.into()) {
            return Some(Moment::new(Kind::WrongCross, turn, cross, lost).on(position, crosses));
        }
        crosses.insert(cross);
    }
    None
}
