//! What the board shows of a local search, and what a press on it means.

use queens_engine::{
    board::{Position, Square, SquareSet, Unit},
    local::{Columns, Ending, Event, Method, Move, Run},
};
use queens_ui::board::model::{Intent, Measure, Rule, Scene, Scores, Shape, Tone};

pub fn position(board: &Columns) -> Position {
    let empty = Position::empty(board.size());
    empty.with_queens(board.queens()).unwrap_or(empty)
}

/// There is no shade: with a queen in every column it would cover the whole board.
pub fn bare_scene(run: &Run) -> Scene {
    Scene { threats: false, rule: Rule::Textbook, ..Scene::new(position(run.board())) }
}

pub fn scene(run: &Run, method: Method) -> Scene {
    let plain = bare_scene(run);
    if run.ending() == Some(Ending::Solved) {
        return plain;
    }
    let (board, mut marks) = (run.board(), vec![]);
    let scores = match (run.event(), method) {
        (Event::Repair(Move { to, .. }), _) => {
            marks.push((Tone::Accent, Shape::Band(Unit::Column(to.file()))));
            marks.push((Tone::Accent, Shape::Badge(to, board.conflicts(to).into())));
            conflicts_in_column(board, to)
        }
        (_, Method::Climb | Method::Sideways) => costs_of_moves(board, run.obstacle().is_none()),
        _ => Scores::default(),
    };
    match run.event() {
        Event::Propose(proposal) if !proposal.taken => {
            marks.push((Tone::Danger, Shape::Arrow(proposal.proposed.from, proposal.proposed.to)));
            marks.push((Tone::Danger, Shape::Ghost(proposal.proposed.to)));
        }
        _ => marks
            .extend(last_move(run).map(|made| (Tone::Accent, Shape::Arrow(made.from, made.to)))),
    }
    Scene { marks, scores, ..plain }
}

fn last_move(run: &Run) -> Option<Move> {
    match run.event() {
        Event::Improve(made) | Event::Sideways(made) => Some(made),
        Event::Repair(made) => Some(made).filter(|made| made.from != made.to),
        Event::Propose(proposal) => Some(proposal.proposed),
        _ => run.population()?.children().last()?.mutation,
    }
}

fn costs_of_moves(board: &Columns, will_move: bool) -> Scores {
    let moves = board.size().squares() - board.queens();
    Scores {
        measure: Measure::Cost,
        values: moves.iter().map(|square| (square, board.cost_with(square))).collect(),
        best: if will_move { board.best_moves().1 } else { SquareSet::EMPTY },
    }
}

fn conflicts_in_column(board: &Columns, queen: Square) -> Scores {
    let column = board.size().squares().iter().filter(|square| square.file() == queen.file());
    Scores {
        measure: Measure::Conflicts,
        values: column.map(|square| (square, board.conflicts(square))).collect(),
        best: board.least_attacked(queen).1,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// Some column would not have one queen.
    Column,
    /// A stray tap must not throw a run away.
    UnderWay,
}

/// The start that the player makes of the run's board.
pub fn rearranged(run: &Run, intent: Intent) -> Result<Columns, Refusal> {
    let board = run.board();
    match intent {
        Intent::Slide(from, to) if from.file() == to.file() => Ok(board.with_queen(to)),
        Intent::Toggle(_) if run.step() > 0 => Err(Refusal::UnderWay),
        Intent::Toggle(square) if !board.queens().contains(square) => Ok(board.with_queen(square)),
        _ => Err(Refusal::Column),
    }
}
