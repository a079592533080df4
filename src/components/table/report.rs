//! The status line's account of the game.

use queens_engine::{
    board::{Position, Square},
    game::{Collection, Find, Game, Move, Novelty},
};

use crate::{
    published,
    words::{self, list},
};

pub fn headline(position: &Position) -> String {
    if position.is_solved() {
        return "Solved!".into();
    }
    let conflicts = match position.conflicts().len() {
        0 => "no conflicts".into(),
        conflicts => words::count(conflicts as u64, "conflict"),
    };
    let needed = words::count(position.size().get().into(), "queen");
    format!("{} of {needed} · {conflicts}", position.all_queens().len())
}

/// The last move's `note`, or else the screen's `intro`, and any line that has nothing left.
pub fn standing(note: &str, intro: &str, position: &Position, threats: bool) -> String {
    if !position.size().is_solvable() {
        return no_solution(position);
    }
    let said = if note.is_empty() { intro } else { note };
    match position.dead_lines().first().filter(|_| threats) {
        Some(line) => {
            format!("{said} {} has no safe square left.", words::capitalised(line.to_string()))
        }
        None => said.into(),
    }
}

pub fn no_solution(position: &Position) -> String {
    let size = position.size();
    if size.is_solvable() {
        "This board has no solution, whatever you lift: its given queens and blocked squares rule out every one.".into()
    } else {
        format!(
            "A {size} board has no solution: it is too small for {} queens. Try 4×4 or larger.",
            size.get()
        )
    }
}

/// For a move that `game` has just made.
pub fn of_move(change: &Move, game: &Game) -> String {
    let company = |square: Square| match game.position().attackers(square) {
        attackers if attackers.is_empty() => String::new(),
        attackers => format!(", in conflict with {}", list(attackers, "and")),
    };
    match *change {
        Move::Place(square) => format!("Queen on {square}{}.", company(square)),
        Move::Slide(from, to) => format!("Moved {from} to {to}{}.", company(to)),
        Move::Lift(queens) => format!("Lifted {}.", list(queens, "and")),
        Move::Cross(squares) if (squares & game.crosses()).is_empty() => {
            format!("Rubbed out the cross on {}.", list(squares, "and"))
        }
        Move::Cross(squares) => format!("Crossed out {}.", list(squares, "and")),
        Move::Clear => "Cleared. Undo brings it all back.".into(),
        _ => String::new(),
    }
}

/// Why a move on a square was not made.
pub fn refusal(change: &Move, position: &Position) -> String {
    let square = match *change {
        Move::Place(square) | Move::Slide(_, square) => Some(square),
        Move::Cross(squares) => squares.first(),
        _ => None,
    };
    match square {
        Some(square) if position.blocked().contains(square) => {
            format!("{square} is blocked: it cannot hold a queen.")
        }
        Some(square) if position.given().contains(square) => {
            format!("The queen on {square} is given, and stays.")
        }
        Some(square) => format!("{square} already has a queen."),
        None => String::new(),
    }
}

pub fn of_win(find: Find, novelty: Novelty, collection: &Collection) -> String {
    let verdict = match novelty {
        Novelty::New => "A new solution, and the first of its family",
        Novelty::Relative => "A turn or mirror of one that you found earlier",
        Novelty::Repeat => "A repeat: you have found this one before",
    };
    let help = if find.helped && novelty != Novelty::Repeat { " (found with help)" } else { "" };
    format!(
        "{verdict}{help}. Your collection: {}.",
        published::share_found(collection, find.solution.size())
    )
}
