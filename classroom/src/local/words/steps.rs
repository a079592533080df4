//! What each step did, and what comes of it.

use queens_engine::{
    board::SquareSet,
    local::{Birth, Ending, Event, Method, Move, Proposal, Run},
};
use queens_ui::words::{count, names, number, plural, rounded};

use crate::local::model::scene::Refusal;

pub const fn refusal(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Column => {
            "Each column keeps exactly one queen. Drag her up or down, or press another square of \
             her column."
        }
        Refusal::UnderWay => {
            "To choose another start, drag a queen, or press Restart and then a square."
        }
    }
}

/// For those who cannot see which squares are marked as the best.
pub fn marked(best: SquareSet) -> String {
    if best.is_empty() { String::new() } else { format!(" Marked: {}.", names(best, "and")) }
}

pub fn sentence(run: &Run, method: Method) -> String {
    match (run.event(), outlook(run, method)) {
        (Event::Start, _) if run.ending() == Some(Ending::Solved) => {
            "Solved from the start: no queen attacks another.".into()
        }
        (_, outlook) => format!("{} {outlook}", happening(run)).trim_end().into(),
    }
}

fn happening(run: &Run) -> String {
    let (board, cost) = (run.board(), run.board().cost());
    let pairs = count(cost.into(), "attacking pair");
    match run.event() {
        Event::Improve(Move { from, to }) => {
            format!(
                "Move `{from}` to `{to}`: the cost falls from {} to {cost}.",
                board.cost_with(from)
            )
        }
        Event::Sideways(Move { from, to }) => format!(
            "On a plateau at {cost}: `{from}` goes sideways to `{to}`, {} of {} in a row.",
            run.sideways(),
            Method::MOST_SIDEWAYS,
        ),
        Event::Restart => {
            format!("Restart {}: a new random board, with {pairs}.", number(run.restarts().into()))
        }
        Event::Repair(Move { from, to }) => {
            let chosen = format!(
                "Choose `{from}`, who has {}.",
                count(board.conflicts(from).into(), "conflict")
            );
            match from == to {
                true => format!("{chosen} No square of her column has fewer, and she stays."),
                false => format!(
                    "{chosen} She goes to `{to}`, with {}: no square of her column has fewer.",
                    board.conflicts(to)
                ),
            }
        }
        Event::Propose(proposal) => weighing(&proposal),
        _ => match run.population().and_then(|population| population.children().last()) {
            Some(birth) => breeding(birth),
            None => format!("The start costs {cost}: it has {pairs}."),
        },
    }
}

fn weighing(&Proposal { proposed, rise, temperature, chance, taken, .. }: &Proposal) -> String {
    let outcome = match rise {
        ..0 => format!("better by {}, so it is taken", -rise),
        0 => "no worse, so it is taken".into(),
        _ => format!(
            "worse by {rise}. At temperature {} its chance is {}, and it is {}",
            rounded(temperature, 3),
            percent(chance),
            if taken { "taken" } else { "not taken" },
        ),
    };
    format!("Propose `{}` to `{}`: {outcome}.", proposed.from, proposed.to)
}

pub fn percent(chance: f64) -> String {
    if chance < 0.001 { "under 0.1%".into() } else { format!("{}%", rounded(100.0 * chance, 1)) }
}

fn breeding(&Birth { parents: [first, second], cut, mutation, child, .. }: &Birth) -> String {
    let mutation = mutation.map_or("nothing mutates".into(), |Move { from, to }| {
        format!("`{from}` mutates to `{to}`")
    });
    format!(
        "Cross boards {} and {}, cut after column `{}`; {mutation}. The child’s fitness is {} of {}.",
        first + 1,
        second + 1,
        char::from(b'a' + cut - 1),
        child.fitness(),
        child.fitness() + child.cost(),
    )
}

fn outlook(run: &Run, method: Method) -> String {
    let (board, steps) = (run.board(), count(run.step(), "step"));
    let next = match (run.ending(), run.restarts()) {
        (None, _) => " A restart follows.",
        (_, 0) => "",
        _ => " No restart is left.",
    };
    match run.obstacle() {
        Some(Ending::Solved) => format!("Solved in {steps}."),
        Some(Ending::LocalMinimum) if board.best_moves().0 > board.cost() => {
            format!("Stuck at a local minimum: every move is worse.{next}")
        }
        Some(Ending::LocalMinimum) => format!("Stuck at a local minimum: no move is better.{next}"),
        Some(Ending::Plateau) => format!("Stuck: the sideways moves are used up.{next}"),
        Some(Ending::Frozen) => format!("Frozen after {steps}, with no solution."),
        Some(_) => format!("Stopped at the limit of {steps}, with no solution."),
        None if run.event() == Event::Start => opening(run, method),
        None if matches!(run.event(), Event::Improve(_) | Event::Restart) => {
            let (cost, moves) = board.best_moves();
            match cost == board.cost() {
                true => "This is a plateau: the best moves are sideways.".into(),
                false if moves.len() > 3 => format!("Next, {} moves reach {cost}.", moves.len()),
                false => format!("Next, {} reaches {cost}.", names(moves, "or")),
            }
        }
        None => String::new(),
    }
}

fn opening(run: &Run, method: Method) -> String {
    match (method, run.population()) {
        (_, Some(population)) => {
            format!(
                "With {} it makes the first generation.",
                count(population.parents().len() as u64 - 1, "random board")
            )
        }
        (Method::Conflicts, _) => "Each step moves one of the queens under attack.".into(),
        (Method::Anneal, _) => {
            "Each step proposes a random move, and may take even a bad one.".into()
        }
        _ => {
            let (cost, moves) = run.board().best_moves();
            let moves = moves.len() as u64;
            format!(
                "Each number is the cost after a move there; {} {} {cost}.",
                count(moves, "move"),
                plural(moves, "reaches", "reach")
            )
        }
    }
}
