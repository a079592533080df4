//! The player's steps through a game's history.
//!
//! A step is one move, but for two cases. The solver's queens wipe the crosses, so a second move puts
//! them back; and a puzzle's taps turn a queen into a cross by two moves. A new kind of move would be
//! lost on the first release.

use queens_engine::{
    board::{Position, SquareSet},
    game::{Game, Move},
};

/// Goes a step, in a game that `has_taps` or not, and returns the move that it passed.
pub type Step = fn(&mut Game, bool) -> Option<Move>;

/// A game that has come to this board from its puzzle.
pub fn game_at(position: &Position, crosses: SquareSet) -> Game {
    let mut game = Game::new(position.cleared());
    for change in position.queens().iter().map(Move::Place).chain([Move::Cross(crosses)]) {
        game.play(change);
    }
    game
}

/// Puts the solver's `queens` in place of the player's, and keeps the crosses.
pub fn hand_over(game: &mut Game, queens: SquareSet) {
    let crosses = game.crosses() - queens;
    if queens != game.position().queens() && game.play(Move::Solve(queens)) {
        game.play(Move::Cross(crosses));
    }
}

pub fn back(game: &mut Game, has_taps: bool) -> Option<Move> {
    if is_second_half(game, has_taps) {
        game.undo();
    }
    let undone = game.last_move().cloned();
    game.undo();
    undone
}

pub fn forward(game: &mut Game, has_taps: bool) -> Option<Move> {
    let redone = game.redo().then(|| game.last_move().cloned())??;
    if matches!(redone, Move::Solve(_) | Move::Lift(_))
        && game.redo()
        && !is_second_half(game, has_taps)
    {
        game.undo();
    }
    Some(redone)
}

/// The boards of a puzzle between its steps, the latest first, each with how many moves ago it stood.
pub fn boards(game: &Game) -> Vec<(usize, (Position, SquareSet))> {
    let all: Vec<_> = game.boards().collect();
    let is_half_way = |at: usize| match all.get(at.wrapping_sub(1)..at + 2) {
        Some(&[(before, _), (position, crosses), (_, after)]) => {
            let lifted = before.queens() - position.queens();
            lifted.len() == 1 && after - crosses == lifted
        }
        _ => false,
    };
    (0..all.len())
        .rev()
        .filter(|&at| !is_half_way(at))
        .map(|at| (all.len() - 1 - at, all[at]))
        .collect()
}

fn is_second_half(game: &Game, has_taps: bool) -> bool {
    let Some(&Move::Cross(crosses)) = game.last_move() else { return false };
    let mut earlier = game.clone();
    earlier.undo();
    match earlier.last_move() {
        Some(&Move::Lift(lifted)) => has_taps && lifted == crosses && lifted.len() == 1,
        Some(&Move::Solve(queens)) => earlier.undo() && crosses == earlier.crosses() - queens,
        _ => false,
    }
}
