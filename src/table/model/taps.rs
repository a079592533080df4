//! Taps that take a square from empty to a cross, to a queen and back. A run of them is one move.

use std::rc::Rc;

use queens_engine::{
    board::Square,
    game::{Game, Move},
};

/// Consecutive taps on one square.
#[derive(Clone, Debug, PartialEq)]
pub struct Taps {
    pub square: Square,
    /// The game before the first of them.
    pub before: Rc<Game>,
}

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Empty,
    Cross,
    Queen,
}

fn content(game: &Game, square: Square) -> Content {
    match (game.position().queens().contains(square), game.crosses().contains(square)) {
        (true, _) => Content::Queen,
        (_, true) => Content::Cross,
        _ => Content::Empty,
    }
}

/// What one tap does to `game`, as the player sees it.
pub fn next_move(game: &Game, square: Square) -> Move {
    match content(game, square) {
        Content::Empty => Move::Cross(square.into()),
        Content::Cross => Move::Place(square),
        Content::Queen => Move::Lift(square.into()),
    }
}

impl Taps {
    /// Replaces the moves that these taps have made in `game` by the one that they come to.
    pub fn merge(&self, game: &mut Game) {
        let (square, reached) = (self.square, content(game, self.square));
        game.clone_from(&self.before);
        if reached == Content::Queen {
            game.play(Move::Place(square));
            return;
        }
        game.play(Move::Lift(square.into()));
        if content(game, square) != reached {
            game.play(Move::Cross(square.into()));
        }
    }
}
