//! What a solve has to teach: from its moves and their times to the moments that cost most.
//!
//! ```
//! use queens_engine::{board::SquareSet, journey, reason::deduce};
//! use queens_engine::review::{Cause, Kind, Log, review};
//!
//! let puzzle = journey::level(1).unwrap().position();
//! let (mut log, mut board) = (Log::default(), puzzle);
//! for seconds in [2, 62, 64, 66] {
//!     let queen = deduce(&board, SquareSet::EMPTY).unwrap().queen().unwrap();
//!     board = board.with_queens(board.queens() | queen.into())?;
//!     log.record(1000 * seconds, Cause::Own, board.queens(), SquareSet::EMPTY);
//! }
//! let [moment] = &review(&puzzle, &log)[..] else { panic!() };
//! assert_eq!((moment.kind, moment.entry, moment.milliseconds), (Kind::Think, 1, 60_000));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod early;
mod log;
mod mistakes;
mod moment;
mod thinks;
mod turns;

use std::cmp::Reverse;

pub use log::{Cause, Entry, Log, LogError, Piece};
pub use moment::{Kind, Moment};

use crate::{board::Position, reason::Technique};

const MOST_MOMENTS: usize = 3;
/// With fewer solves, or fewer moments of one technique, a bad day would pass for a weakness.
const FEWEST_SOLVES: usize = 3;
const FEWEST_MOMENTS: usize = 2;

/// The three moments, at most, that cost most in a solve of `puzzle`, in the order of play. A clean and
/// even solve has none.
pub fn review(puzzle: &Position, log: &Log) -> Vec<Moment> {
    let turns = turns::of(puzzle, log);
    let mut moments = mistakes::find(&turns);
    moments.extend(thinks::find(&turns, log));
    moments.sort_by_key(|moment| Reverse(moment.milliseconds));
    moments.truncate(MOST_MOMENTS);
    if moments.len() < MOST_MOMENTS {
        moments.extend(early::find(&turns, log, &moments));
    }
    moments.sort_by_key(|moment| (moment.entry, moment.kind != Kind::Think));
    moments.into_iter().map(Moment::explained).collect()
}

/// The technique on which these solves lost most time, with the milliseconds, if there is enough to tell.
pub fn costliest_technique(solves: &[(Position, Log)]) -> Option<(Technique, u32)> {
    let moments = solves.iter().flat_map(|(puzzle, log)| review(puzzle, log));
    let losses: Vec<_> = moments
        .filter(|moment| moment.milliseconds > 0)
        .filter_map(|moment| Some((moment.key_step()?.technique(), moment.milliseconds)))
        .collect();
    let total = |&(technique, _): &(Technique, u32)| {
        let own = losses.iter().filter(|loss| loss.0 == technique).map(|loss| loss.1);
        (own.clone().count() >= FEWEST_MOMENTS)
            .then(|| (technique, own.fold(0, u32::saturating_add)))
    };
    let costliest = losses.iter().filter_map(total).max_by_key(|&(_, lost)| lost);
    costliest.filter(|_| solves.len() >= FEWEST_SOLVES)
}
