//! One count, shared out over a worker for each core.

use std::{cell::RefCell, rc::Rc};

use queens_engine::{
    board::Size,
    count::{self, Batch, Tally},
};
use yew::prelude::*;

use super::{query::Query, time::use_ticks};
use crate::{
    model::census::Census,
    platform::{clock, worker},
};

/// How many workers in a row may fail on one batch before the count gives up.
const MOST_TRIES: u8 = 3;
/// A batch takes milliseconds, so a worker that is silent for this long has died.
const SILENCE_MS: f64 = 16_000.0;
const REDRAW_MS: u32 = 150;

#[derive(Clone, Copy, PartialEq)]
pub enum Counting {
    Idle,
    Running(Census),
    Done(Census),
    Cancelled,
    Failed,
}

pub struct Counter {
    pub state: Counting,
    pub start: Callback<()>,
    pub cancel: Callback<()>,
}

#[hook]
pub fn use_census(size: Size) -> Counter {
    let state = use_state(|| Counting::Idle);
    let pool = use_mut_ref(|| None::<Pool>);
    let attend = |is_tick: bool| {
        // The pool holds this callback, so it must not hold the pool.
        let (pool, state) = (Rc::downgrade(&pool), state.setter());
        Callback::from(move |()| {
            let Some(pool) = pool.upgrade() else { return };
            let next = pool.borrow_mut().as_mut().map(Pool::attend);
            match next {
                Some(running @ Counting::Running(_)) if is_tick => state.set(running),
                Some(Counting::Running(_)) | None => {}
                Some(ended) => end(&pool, &state, ended),
            }
        })
    };
    use_ticks(matches!(*state, Counting::Running(_)), REDRAW_MS, attend(true));
    let start = {
        let (pool, state, on_reply) = (pool.clone(), state.setter(), attend(false));
        Callback::from(move |()| {
            let Some(batches) = count::batches(size) else { return };
            state.set(Counting::Running(
                pool.borrow_mut().insert(Pool::start(batches, &on_reply)).census,
            ));
        })
    };
    let setter = state.setter();
    let cancel = Callback::from(move |()| end(&pool, &setter, Counting::Cancelled));
    Counter { state: *state, start, cancel }
}

fn end(pool: &RefCell<Option<Pool>>, state: &UseStateSetter<Counting>, how: Counting) {
    pool.take();
    state.set(how);
}

struct Pool {
    waiting: Vec<Batch>,
    lanes: Vec<Lane>,
    /// Each batch is added once, when its answer arrives, so a retry cannot distort the total.
    census: Census,
    began: f64,
}

struct Lane {
    query: Query<Batch>,
    tries: u8,
    asked_at: f64,
}

impl Lane {
    fn take_next(&mut self, waiting: &mut Vec<Batch>) {
        self.query.ask(waiting.pop());
        (self.tries, self.asked_at) = (1, clock::now());
    }
}

impl Pool {
    fn start(mut waiting: Vec<Batch>, on_reply: &Callback<()>) -> Self {
        let (batches, began) = (waiting.len() as u64, clock::now());
        let workers = batches.min(worker::cores() as u64);
        let lane = |_| {
            let mut lane = Lane { query: Query::new(on_reply.clone()), tries: 0, asked_at: began };
            lane.take_next(&mut waiting);
            lane
        };
        let lanes = (0..workers).map(lane).collect();
        let census = Census { tally: Tally::default(), done: 0, batches, workers, milliseconds: 1 };
        Self { waiting, lanes, census, began }
    }

    /// Takes in answers and hands out more work.
    fn attend(&mut self) -> Counting {
        let (census, now) = (&mut self.census, clock::now());
        census.milliseconds = ((now - self.began) as u64).max(1);
        for lane in &mut self.lanes {
            let is_silent = lane.query.is_running() && now - lane.asked_at > SILENCE_MS;
            if let Some((_, tally)) = lane.query.answered().as_deref() {
                (census.tally, census.done) = (census.tally + *tally, census.done + 1);
                lane.take_next(&mut self.waiting);
            } else if lane.query.has_failed() || is_silent {
                if lane.tries == MOST_TRIES {
                    return Counting::Failed;
                }
                lane.query.restart();
                (lane.tries, lane.asked_at) = (lane.tries + 1, now);
            }
        }
        if census.done == census.batches {
            Counting::Done(*census)
        } else {
            Counting::Running(*census)
        }
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.lanes.clear();
        worker::trim_idle(1);
    }
}
