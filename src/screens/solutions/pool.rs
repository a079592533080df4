//! One count, shared out over a worker for each core.

use queens_engine::count::{Batch, Tally};
use queens_worker::{Reply, Request};
use yew::Callback;

use crate::{
    platform::{clock, worker},
    query::Query,
};

/// How many workers in a row may fail on one batch before the count gives up.
const MOST_TRIES: u8 = 3;
/// A batch takes milliseconds, so a worker that is silent for this long has died.
const SILENCE_MS: f64 = 16_000.0;

pub struct Pool {
    waiting: Vec<Batch>,
    lanes: Vec<Lane>,
    pub batches: usize,
    pub done: usize,
    /// Each batch is added once, when its reply arrives, so a retry cannot distort the total.
    pub tally: Tally,
    began: f64,
}

struct Lane {
    query: Query,
    tries: u8,
    asked_at: f64,
}

impl Lane {
    fn take_next(&mut self, waiting: &mut Vec<Batch>) {
        self.query.ask(waiting.pop().map(Request::Count));
        (self.tries, self.asked_at) = (1, clock::now());
    }
}

impl Pool {
    pub fn start(mut waiting: Vec<Batch>, on_answer: &Callback<()>) -> Self {
        let (batches, began) = (waiting.len(), clock::now());
        let lane = |_| {
            let mut lane = Lane { query: Query::new(on_answer.clone()), tries: 0, asked_at: began };
            lane.take_next(&mut waiting);
            lane
        };
        let lanes = (0..worker::cores().min(batches)).map(lane).collect();
        Self { waiting, lanes, batches, done: 0, tally: Tally::default(), began }
    }

    /// Takes in replies and hands out more work. Returns false if the count cannot go on.
    pub fn attend(&mut self) -> bool {
        for lane in &mut self.lanes {
            let silent = lane.query.is_pending() && clock::now() - lane.asked_at > SILENCE_MS;
            if let Some(Reply::Count(tally)) = lane.query.reply().as_deref() {
                (self.tally, self.done) = (self.tally + *tally, self.done + 1);
                lane.take_next(&mut self.waiting);
            } else if lane.query.has_failed() || silent {
                if lane.tries == MOST_TRIES {
                    return false;
                }
                lane.query.restart();
                (lane.tries, lane.asked_at) = (lane.tries + 1, clock::now());
            }
        }
        true
    }

    pub const fn workers(&self) -> usize {
        self.lanes.len()
    }

    pub fn milliseconds(&self) -> u64 {
        ((clock::now() - self.began) as u64).max(1)
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.lanes.clear();
        worker::trim_idle();
    }
}
