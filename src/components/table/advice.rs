//! Words and drawings for the engine's hints. Each rung of the ladder gives a little more: a
//! nudge, then the square with its reason, then the move itself.

use queens_engine::{
    board::{Line, Position, Square, SquareSet},
    deduce::{Chain, Deduction, Forced},
    game::{Game, Move},
    hint::Hint,
};

use super::report;
use crate::{
    model::scene::{Shape, Tone},
    words::{self, capitalised, list},
};

pub const LAST_RUNG: u8 = 3;

type Marks = Vec<(Tone, Shape)>;

pub struct Advice {
    pub text: String,
    pub marks: Marks,
    pub action: Option<Move>,
}

struct Ladder {
    nudge: String,
    /// Where the nudge points.
    focus: Option<(Tone, Shape)>,
    reason: String,
    evidence: Marks,
    action: Move,
}

pub fn advise(hint: &Hint, game: &Game, rung: u8) -> Advice {
    let position = game.position();
    let ladder = match *hint {
        Hint::Solved => return Advice { text: String::new(), marks: vec![], action: None },
        Hint::NoSolution => {
            return Advice { text: report::no_solution(position), marks: vec![], action: None };
        }
        Hint::Conflict { queens, lift } => conflict(queens, lift),
        Hint::DeadEnd { ref proof, lift, fewest } => {
            dead_end(proof.as_ref(), position, lift, fewest)
        }
        Hint::WrongCross { square, alone } => wrong_cross(square, alone),
        Hint::Deduced { ref deduction, crosses } => deduced(deduction, game, crosses),
        Hint::Completable { square } => completable(square),
    };
    match rung {
        1 => Advice { text: ladder.nudge, marks: Vec::from_iter(ladder.focus), action: None },
        _ => Advice {
            text: ladder.reason,
            marks: ladder.evidence,
            action: (rung == LAST_RUNG).then_some(ladder.action),
        },
    }
}

fn band(line: Line) -> (Tone, Shape) {
    (Tone::Accent, Shape::Band(line.into()))
}

const fn row_of(square: Square) -> Line {
    Line::Row(square.rank())
}

fn conflict([a, b]: [Square; 2], lift: Square) -> Ladder {
    let shared = format!("The queens on {a} and {b} share {}.", words::line_between(a, b));
    Ladder {
        nudge: format!("{shared} One of them has to go."),
        focus: None,
        reason: format!("{shared} Lift {lift}: a solution can do without it."),
        evidence: vec![(Tone::Accent, Shape::Ring(lift.into()))],
        action: Move::Lift(lift.into()),
    }
}

fn dead_end(proof: Option<&Chain>, position: &Position, lift: SquareSet, fewest: bool) -> Ladder {
    let start = proof.map(|chain| chain.forced.first().map_or(chain.emptied, |forced| forced.line));
    let why = match proof {
        Some(chain) if chain.forced.is_empty() => {
            format!("{} has no safe square left", chain.emptied)
        }
        Some(chain) => format!(
            "{}, and then {} has no square left",
            forced_moves(chain, "must"),
            chain.emptied
        ),
        None => "there is no short reason, but search ruled out every way".into(),
    };
    let (count, names) = (lift.len(), list(lift, "and"));
    let cure = match (count, fewest) {
        (1, _) => format!("Lift {names}: one queen, the fewest possible."),
        (_, true) => format!("Lift {names}: {count} queens, the fewest possible."),
        (_, false) => format!("Lift {names}. That mends it, though fewer might do."),
    };
    let mut evidence = proof.map_or(vec![], |chain| chain_marks(None, chain, position.safe()));
    evidence.push((Tone::Accent, Shape::Ring(lift)));
    Ladder {
        nudge: match start {
            Some(line) => format!("This position cannot be finished. To see why, look at {line}."),
            None => "This position cannot be finished, though it looks fine. Something has to be lifted.".into(),
        },
        focus: start.map(band),
        reason: format!("This cannot be finished: {why}. {cure}"),
        evidence,
        action: Move::Lift(lift),
    }
}

fn wrong_cross(square: Square, alone: bool) -> Ladder {
    Ladder {
        nudge: format!(
            "Your queens are fine, but look again at your crosses in {}.",
            row_of(square)
        ),
        focus: Some(band(row_of(square))),
        reason: if alone {
            format!(
                "The cross on {square} rules out every way to finish: a queen must go there. Rub it out."
            )
        } else {
            format!(
                "Together your crosses rule out every way to finish. Rub out the one on {square}, which a solution uses."
            )
        },
        evidence: vec![(Tone::Accent, Shape::Ring(square.into()))],
        action: Move::Cross(square.into()),
    }
}

/// `crosses` are those that the deduction relies on.
fn deduced(deduction: &Deduction, game: &Game, crosses: SquareSet) -> Ladder {
    let open = game.position().safe() - crosses;
    let mut ladder = match *deduction {
        Deduction::OnlySquare(Forced { line, square }) => Ladder {
            nudge: format!("Look at {line}. How many of its squares are still open?"),
            focus: Some(band(line)),
            reason: format!(
                "{square} is the only open square of {line}, so a queen must go there."
            ),
            evidence: vec![band(line), (Tone::Accent, Shape::Ghost(square))],
            action: Move::Place(square),
        },
        Deduction::Starves { squares, line } => {
            let open = open & line.squares(game.position().size());
            // Crossed squares go unnamed, unless that would make the last one look forced.
            let uncrossed = open - game.crosses();
            starves(squares, line, if uncrossed.len() > 1 { uncrossed } else { open })
        }
        Deduction::WhatIf { square, ref chain } => what_if(square, chain, open),
    };
    if !crosses.is_empty() {
        let (noun, verb) = if crosses.len() == 1 { ("cross", "is") } else { ("crosses", "are") };
        let place = if crosses.len() <= 3 {
            format!("on {}", list(crosses, "and"))
        } else {
            "in blue".into()
        };
        ladder.reason += &format!(" (Your {noun} {place} {verb} right.)");
        ladder.evidence.push((Tone::Accent, Shape::Cross(crosses)));
    }
    ladder
}

fn starves(squares: SquareSet, line: Line, open: SquareSet) -> Ladder {
    let mut evidence = vec![band(line), (Tone::Accent, Shape::Ring(open))];
    for square in squares.iter() {
        evidence.extend([
            (Tone::Danger, Shape::Rays(square, open)),
            (Tone::Danger, Shape::Ghost(square)),
        ]);
    }
    Ladder {
        nudge: format!(
            "Look at the open squares of {line}. Where would one queen attack them all?"
        ),
        focus: Some(band(line)),
        reason: capitalised(format!(
            "{line} has only {} open. A queen on {} would attack {}, leaving it no square. Cross out {}.",
            list(open, "and"),
            list(squares, "or"),
            if open.len() == 2 { "both" } else { "them all" },
            list(squares, "and"),
        )),
        evidence,
        action: Move::Cross(squares),
    }
}

fn what_if(square: Square, chain: &Chain, open: SquareSet) -> Ladder {
    Ladder {
        nudge: format!(
            "Try a what-if in {}: a queen on one of its squares forces moves that end badly.",
            row_of(square)
        ),
        focus: Some(band(row_of(square))),
        reason: format!(
            "With a queen on {square}, {}, and then {} would have no square left. Cross out {square}.",
            forced_moves(chain, "would have to"),
            chain.emptied,
        ),
        evidence: chain_marks(Some(square), chain, open),
        action: Move::Cross(square.into()),
    }
}

fn completable(square: Square) -> Ladder {
    Ladder {
        nudge: format!("This board can still be finished. Try a queen in {}.", row_of(square)),
        focus: Some(band(row_of(square))),
        reason: format!(
            "No short deduction applies here, but the solver has checked {square}: with a queen there, the board can be completed."
        ),
        evidence: vec![
            (Tone::Accent, Shape::Ring(square.into())),
            (Tone::Accent, Shape::Ghost(square)),
        ],
        action: Move::Place(square),
    }
}

/// `row 5 must take c5, then column f take f2`.
fn forced_moves(chain: &Chain, must: &str) -> String {
    let mut text = String::new();
    for Forced { line, square } in &chain.forced {
        text += &match text.is_empty() {
            true => format!("{line} {must} take {square}"),
            false => format!(", then {line} take {square}"),
        };
    }
    text
}

/// The `supposed` queen and the forced ones, numbered, each with rays to the `open` squares that
/// it takes from the lines further down the chain.
fn chain_marks(supposed: Option<Square>, chain: &Chain, mut open: SquareSet) -> Marks {
    let mut marks = vec![(Tone::Danger, Shape::Band(chain.emptied.into()))];
    let queens = supposed.into_iter().chain(chain.forced.iter().map(|forced| forced.square));
    for (index, queen) in queens.enumerate() {
        let tone = if Some(queen) == supposed { Tone::Danger } else { Tone::Accent };
        let later = &chain.forced[index + usize::from(supposed.is_none())..];
        let matters = |square| {
            chain.emptied.contains(square)
                || later.iter().any(|forced| forced.line.contains(square))
        };
        let taken: SquareSet =
            open.iter().filter(|&square| queen.attacks(square) && matters(square)).collect();
        open = open - taken;
        marks.extend(
            [
                Shape::Rays(queen, taken),
                Shape::Hollow(taken),
                Shape::Ghost(queen),
                Shape::Badge(queen, index + 1),
            ]
            .map(|shape| (tone, shape)),
        );
    }
    marks
}
