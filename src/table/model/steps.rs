//! The player's steps through a game's history.
//!
//! A step is one move, but for two cases. The solver's queens wipe the crosses, so a second move puts
//! them back; and taps turn a queen into a cross by two moves. A new kind of move would be lost on the
//! first release.

use queens_engine::{
    board::SquareSet,
    game::{Game, Move},
};

/// Puts the solver's `queens` in place of the player's, and keeps the crosses.
pub fn hand_over(game: &mut Game, queens: SquareSet) {
    let crosses = game.crosses() - queens;
    if queens != game.position().queens() && game.play(Move::Solve(queens)) {
        game.play(Move::Cross(crosses));
    }
}

/// Returns the move that it took back.
pub fn back(game: &mut Game) -> Option<Move> {
    if is_second_half(game) {
        game.undo();
    }
    let undone = game.last_move().cloned();
    game.undo();
    undone
}

/// Returns the move that it made again.
pub fn forward(game: &mut Game) -> Option<Move> {
    let redone = game.redo().then(|| game.last_move().cloned())??;
    if matches!(redone, Move::Solve(_) | Move::Lift(_)) && game.redo() && !is_second_half(game) {
        game.undo();
    }
    Some(redone)
}

fn is_second_half(game: &Game) -> bool {
    let Some(&Move::Cross(crosses)) = game.last_move() else { return false };
    let mut earlier = game.clone();
    earlier.undo();
    match earlier.last_move() {
        Some(&Move::Lift(lifted)) => lifted == crosses && lifted.len() == 1,
        Some(&Move::Solve(queens)) => earlier.undo() && crosses == earlier.crosses() - queens,
        _ => false,
    }
}
