//! Simulated annealing. Its powers come from `libm`, since a platform's own can differ in a last bit.

use super::{
    columns::Columns,
    event::{Event, Move, Proposal},
    settings::{Setting, Settings},
};
use crate::random::Random;

/// Here a move that adds one pair has a chance of e⁻⁶⁴.
pub(super) const FROZEN: f64 = 1.0 / 64.0;

pub(super) fn temperature(settings: &Settings, step: u64) -> f64 {
    let halvings = step as f64 / f64::from(settings.get(Setting::Halving));
    f64::from(settings.get(Setting::Temperature)) * libm::exp2(-halvings)
}

pub(super) fn step(board: &mut Columns, temperature: f64, random: &mut Random) -> Event {
    let proposed = Move::on(board, board.random_move(random));
    let rise = board.cost_with(proposed.to) as i16 - board.cost() as i16;
    let chance = if rise > 0 { libm::exp(-f64::from(rise) / temperature) } else { 1.0 };
    let taken = random.fraction() < chance;
    if taken {
        *board = board.with_queen(proposed.to);
    }
    Event::Propose(Proposal { proposed, rise, temperature, chance, taken })
}
