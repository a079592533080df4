//! The status line's account of a game.

use queens_engine::{
    board::{Position, Square},
    game::{Collection, Find, Game, Move, Novelty},
    search::Insight,
    trace::Order,
};
use queens_worker::Run;

use super::{capitalised, count, hints, line, names, number, solutions};
use crate::model::table::{Mode, News, Solving, Table};

pub const PLAY: &str = "The queens puzzle";
pub const SET_ASIDE: &str = "This board took the place of your game, which is kept.";

pub fn rule(position: &Position) -> String {
    if position.is_solved() {
        return "No two queens share a row, a column or a diagonal. Clear the board to look for another way.".into();
    }
    let queens = count(position.size().get().into(), "queen");
    format!("Place {queens} so that no two share a row, a column or a diagonal.")
}

pub fn headline(table: &Table) -> String {
    let position = table.position();
    match table.mode() {
        Mode::Solving(solving) if solving.paused => "Paused".into(),
        Mode::Solving(_) => "Solving…".into(),
        _ if table.sitting().is_only_shown() => "The solution".into(),
        _ if position.is_solved() => "Solved!".into(),
        _ => tally(position),
    }
}

fn tally(position: &Position) -> String {
    let conflicts = match position.conflicts().len() {
        0 => "no conflicts".into(),
        conflicts => count(conflicts as u64, "conflict"),
    };
    let needed = count(position.size().get().into(), "queen");
    format!("{} of {needed} · {conflicts}", position.all_queens().len())
}

/// What is going on, or else the screen's `intro`.
pub fn message(table: &Table, intro: &str, threats: bool, collection: &Collection) -> String {
    let (game, position) = (table.game(), table.position());
    let news = match table.mode() {
        Mode::Asking(_) | Mode::Planning => return hints::SEARCHING.into(),
        Mode::Hinting(advice) => return hints::advice(advice, game),
        Mode::Solving(solving) => return method(solving),
        Mode::Playing(_) if !position.size().is_solvable() => Some(hints::no_solution(game)),
        Mode::Playing(news) => report(news, game, collection),
    };
    let dead = position.dead_lines().into_iter().find(|_| threats && position.size().is_solvable());
    let dead = dead.map(|dead| format!("{} has no safe square left.", capitalised(line(dead))));
    let parts = [news.or_else(|| Some(intro.into())), dead, table.insight().map(insight)];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn report(news: &News, game: &Game, collection: &Collection) -> Option<String> {
    Some(match news {
        News::Nothing => return None,
        News::Made(change) => made(change, game)?,
        News::Refused(change) => refused(change, game.position())?,
        News::Undone(_) => "Undone.".into(),
        News::Redone(_) => "Redone.".into(),
        News::Stopped => "Stopped. The board is as you left it.".into(),
        News::NoSolution => hints::no_solution(game),
        News::NoHintToApply => "There is no hint to apply yet. Ask for one first.".into(),
        News::SolverArrived(run) => arrival(run),
        News::Found(find, novelty) => found(*find, *novelty, collection),
        News::BackToMyGame => "Your game is back, as you left it.".into(),
    })
}

/// For a move that `game` has just made.
fn made(change: &Move, game: &Game) -> Option<String> {
    let company = |square: Square| match game.position().attackers(square) {
        attackers if attackers.is_empty() => String::new(),
        attackers => format!(", in conflict with {}", names(attackers, "and")),
    };
    Some(match *change {
        Move::Place(square) => format!("Queen on `{square}`{}.", company(square)),
        Move::Slide(from, to) => format!("Moved `{from}` to `{to}`{}.", company(to)),
        Move::Lift(queens) => format!("Lifted {}.", names(queens, "and")),
        Move::Cross(squares) if (squares & game.crosses()).is_empty() => {
            format!("Rubbed out the cross on {}.", names(squares, "and"))
        }
        Move::Cross(squares) => format!("Crossed out {}.", names(squares, "and")),
        Move::Clear => "Cleared. Undo brings it all back.".into(),
        _ => return None,
    })
}

fn refused(change: &Move, position: &Position) -> Option<String> {
    let square = match *change {
        Move::Place(square) | Move::Slide(_, square) => square,
        Move::Cross(squares) => squares.first()?,
        _ => return None,
    };
    Some(if position.blocked().contains(square) {
        format!("`{square}` is blocked: it cannot hold a queen.")
    } else if position.given().contains(square) {
        format!("The queen on `{square}` is given, and stays.")
    } else {
        format!("`{square}` already has a queen.")
    })
}

fn found(find: Find, novelty: Novelty, collection: &Collection) -> String {
    let verdict = match novelty {
        Novelty::New => "A new solution, and the first of its family",
        Novelty::Relative => "A turn or mirror of one that you found earlier",
        Novelty::Repeat => "A repeat: you have found this one before",
    };
    let help = if find.helped && novelty != Novelty::Repeat { " (found with help)" } else { "" };
    format!("{verdict}{help}. {}.", solutions::your_collection(collection, find.solution.size()))
}

fn insight(insight: &Insight) -> String {
    let solutions = count(insight.solutions, "solution");
    match (insight.exact, insight.solutions) {
        (true, 0) => "Insight: 0 solutions remain from here.".into(),
        (true, 1) => "Insight: 1 solution remains from here.".into(),
        (true, _) => {
            format!("Insight: {solutions} remain from here; each square shows how many use it.")
        }
        (false, 0) => "Insight: this board is too hard to count quickly.".into(),
        (false, _) => format!("Insight: more than {solutions} from here, too many to map."),
    }
}

/// It does not change from step to step, so a screen reader is not flooded.
fn method(solving: &Solving) -> String {
    match (solving.in_the_way(), solving.plan().run.order) {
        (lift, _) if !lift.is_empty() => {
            format!(
                "Your position cannot be finished, so the solver first lifts {}.",
                names(lift, "and")
            )
        }
        (_, Order::Fewest) => {
            "Trying the line with the fewest options first, and backing up when stuck.".into()
        }
        _ => "Trying each row’s squares in turn, and backing up when stuck.".into(),
    }
}

pub fn tried(solving: &Solving) -> String {
    format!("{} tried", number(solving.tested()))
}

fn arrival(Run { counters, finished, .. }: &Run) -> String {
    let work = format!(
        "{} and {}",
        count(counters.tested, "test"),
        count(counters.backtracks, "backtrack")
    );
    let how = match finished {
        true => format!("The solver got there in {work}."),
        false => format!(
            "After {work} there was too much left to show, so a faster search finished the job."
        ),
    };
    how + " Undo takes it back."
}
