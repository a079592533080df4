//! Min-conflicts.

use super::{
    columns::Columns,
    event::{Event, Move},
};
use crate::random::Random;

pub(super) fn step(board: &mut Columns, random: &mut Random) -> Event {
    let from = random.square_of(board.attacked());
    let to = random.square_of(board.least_attacked(from).1);
    *board = board.with_queen(to);
    Event::Repair(Move { from, to })
}
