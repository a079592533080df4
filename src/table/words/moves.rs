//! A move that was made, refused, undone or redone.

use queens_engine::{
    board::{Position, SquareSet},
    game::{Game, Move},
};
use queens_ui::words::{names, plural};

/// For a move that `game` has just made.
pub fn made(change: &Move, game: &Game, in_pencil: bool) -> Option<String> {
    Some(match *change {
        Move::Place(square) => format!("Queen on `{square}`."),
        Move::Slide(from, to) => format!("Moved `{from}` to `{to}`."),
        Move::Lift(queens) => format!("Lifted {}.", names(queens, "and")),
        Move::Cross(squares) if (squares & game.crosses()).is_empty() => {
            format!("Rubbed out {}.", crosses_on(squares))
        }
        Move::Cross(squares) if in_pencil => format!("Pencilled out {}.", names(squares, "and")),
        Move::Cross(squares) => format!("Crossed out {}.", names(squares, "and")),
        Move::Clear => "Cleared. Undo brings it all back.".into(),
        _ => return None,
    })
}

pub fn refused(change: &Move, position: &Position) -> Option<String> {
    let square = match *change {
        Move::Place(square) | Move::Slide(_, square) => square,
        Move::Cross(squares) => squares.first()?,
        _ => return None,
    };
    Some(if position.blocked().contains(square) {
        format!("`{square}` is a hole: it holds no queen, though attacks pass over it.")
    } else if position.given().contains(square) {
        format!("The queen on `{square}` is given, and stays.")
    } else {
        format!("`{square}` already has a queen.")
    })
}

/// For a move that `game` has just taken back.
pub fn undone(change: &Move, game: &Game) -> String {
    format!("Undid {}.", doing(change, |squares| (squares & game.crosses()).is_empty()))
}

pub fn redone(change: &Move, game: &Game) -> String {
    format!("Redid {}.", doing(change, |squares| !(squares & game.crosses()).is_empty()))
}

fn doing(change: &Move, adds_crosses: impl Fn(SquareSet) -> bool) -> String {
    match *change {
        Move::Place(square) => format!("placing a queen on `{square}`"),
        Move::Slide(from, to) => format!("moving `{from}` to `{to}`"),
        Move::Lift(queens) => format!("lifting {}", names(queens, "and")),
        Move::Cross(squares) if adds_crosses(squares) => {
            format!("crossing out {}", names(squares, "and"))
        }
        Move::Cross(squares) => format!("rubbing out {}", crosses_on(squares)),
        Move::Clear => "clearing the board".into(),
        Move::Open(ref position) => format!("opening a board of {}", position.size()),
        _ => "the solver’s moves".into(),
    }
}

fn crosses_on(squares: SquareSet) -> String {
    format!("the {} on {}", plural(squares.len() as u64, "cross", "crosses"), names(squares, "and"))
}
