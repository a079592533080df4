//! The chosen board, and its search in a worker.

use std::cell::RefCell;

use queens_engine::local::large::Error;
use queens_ui::{browser::clock, tasks::use_query};
use queens_worker::{
    large::{Columns, Ending, Outcome, SolveLarge, Standing},
    tasks::WarmUp,
};
use yew::prelude::*;

use crate::local::link::LargeBoard;

pub enum Stage {
    Idle,
    /// The worker has yet to load.
    Loading,
    Running(Standing),
    Cancelled,
    Ended {
        outcome: Outcome,
        milliseconds: f64,
    },
    Refused(Error),
    /// The worker did not load or died.
    Lost,
}

impl Stage {
    pub fn solution(&self) -> Option<Columns> {
        match self {
            Self::Ended { outcome: Outcome { ending: Ending::Verified(columns), .. }, .. } => {
                Some(columns.clone())
            }
            _ => None,
        }
    }
}

pub struct Search {
    pub board: LargeBoard,
    pub stage: Stage,
    /// Changes the board without solving it.
    pub choose: Callback<LargeBoard>,
    pub solve: Callback<LargeBoard>,
    pub cancel: Callback<()>,
}

#[derive(Clone, Copy, PartialEq)]
enum Wish {
    /// Meanwhile the board shows its solution, if it was the last to be solved.
    Wait,
    Solve {
        since: f64,
    },
    Cancel,
}

thread_local! {
    /// The last board to be solved, with its outcome and its milliseconds.
    static SOLVED: RefCell<Option<(LargeBoard, Outcome, f64)>> = RefCell::default();
}

fn recalled(board: LargeBoard) -> Option<Stage> {
    let (_, outcome, milliseconds) = SOLVED.with_borrow(Clone::clone).filter(|it| it.0 == board)?;
    Some(Stage::Ended { outcome, milliseconds })
}

#[hook]
pub fn use_search<F: FnOnce() -> LargeBoard>(first: F) -> Search {
    let state = use_state(|| (first(), Wish::Wait));
    let (board, wish) = *state;
    let task = SolveLarge { size: board.queens, seed: board.seed };
    let query = use_query(matches!(wish, Wish::Solve { .. }).then_some(task));
    let answered = query.answered();
    // Each search ends its worker, so another is loaded ahead of the next press.
    use_query((!matches!(wish, Wish::Solve { .. }) || answered.is_some()).then_some(WarmUp));
    let changed_at = *use_memo(answered.is_some(), |_| clock::now());

    let stage = match (wish, answered.as_deref()) {
        (Wish::Wait, _) => recalled(board).unwrap_or(Stage::Idle),
        (Wish::Cancel, _) => Stage::Cancelled,
        (Wish::Solve { since }, Some((_, Ok(outcome)))) => {
            Stage::Ended { outcome: outcome.clone(), milliseconds: changed_at - since }
        }
        (_, Some(&(_, Err(error)))) => Stage::Refused(error),
        _ if query.has_failed() => Stage::Lost,
        _ if query.is_loading() => Stage::Loading,
        _ => Stage::Running(query.progress().map(|told| task.standing(told)).unwrap_or_default()),
    };
    if let (Stage::Ended { outcome, milliseconds }, Some(_)) = (&stage, stage.solution()) {
        SOLVED.set(Some((board, outcome.clone(), *milliseconds)));
    }
    let (chooser, solver, canceller) = (state.setter(), state.setter(), state.setter());
    Search {
        board,
        stage,
        choose: Callback::from(move |chosen| {
            if chosen != board {
                chooser.set((chosen, Wish::Wait));
            }
        }),
        solve: Callback::from(move |chosen| {
            // The same board is searched afresh.
            query.ask(None);
            solver.set((chosen, Wish::Solve { since: clock::now() }));
        }),
        cancel: Callback::from(move |()| canceller.set((board, Wish::Cancel))),
    }
}
