//! The board as a screen reader says it.

use queens_engine::board::{Position, Square, SquareSet};

pub const NAME: &str = "Chessboard";

/// `d4, attacked by a1 and d8, marked`.
pub fn cell(position: &Position, crosses: SquareSet, square: Square) -> String {
    let attackers = position.attackers(square);
    let names = super::list(attackers, "and");
    let queen = if position.given().contains(square) { "given queen" } else { "queen" };
    let state = match (position.all_queens().contains(square), attackers.is_empty()) {
        _ if position.blocked().contains(square) => "blocked".into(),
        (true, true) => queen.into(),
        (true, false) => format!("{queen}, in conflict with {names}"),
        (false, true) => "safe".into(),
        (false, false) => format!("attacked by {names}"),
    };
    format!("{square}, {state}{}", if crosses.contains(square) { ", marked" } else { "" })
}
