//! Many tasks, shared out over as many workers as pay, up to one for each core.

use std::{cell::RefCell, rc::Rc};

use queens_worker::{Task, tasks::WarmUp};
use yew::prelude::*;

use super::{
    Query,
    model::{PoolProgress, PoolState},
};
use crate::{
    browser::{clock, worker},
    hooks::use_ticks,
};

/// How many workers in a row may fail on one task before the pool gives up.
const MOST_TRIES: u8 = 3;
/// A task takes a second at most, so a worker that is silent for this long has died.
const SILENCE_MS: f64 = 16_000.0;
/// The first worker's pace is judged after this long.
const SAMPLE_MS: f64 = 30.0;
/// A new worker must load, and runs unoptimised code at first. With less than this to go, it only slows
/// the end.
const WORTH_HELP_MS: f64 = 400.0;
const REDRAW_MS: u32 = 150;

/// Adds an answer to what has been gathered. Each is added once, so a retry cannot distort a total.
type Gather<T, S> = fn(&mut S, &T, &<T as Task>::Answer);

pub struct PoolHandle<T, S> {
    pub state: PoolState<S>,
    /// Drops any work in hand. The last task is handed out first.
    pub start: Callback<Vec<T>>,
    pub cancel: Callback<()>,
}

#[hook]
pub fn use_pool<T: Task, S: Clone + Default + 'static>(gather: Gather<T, S>) -> PoolHandle<T, S> {
    let state = use_state(|| PoolState::Idle);
    let pool = use_mut_ref(|| None::<Pool<T, S>>);
    let attend = |is_tick: bool| {
        // The pool holds this callback, so it must not hold the pool.
        let (pool, state) = (Rc::downgrade(&pool), state.setter());
        Callback::from(move |()| {
            let Some(pool) = pool.upgrade() else { return };
            let next = pool.borrow_mut().as_mut().map(|pool| pool.attend(gather));
            match next {
                Some(running @ PoolState::Running(_)) if is_tick => state.set(running),
                Some(PoolState::Running(_)) | None => {}
                Some(ended) => end(&pool, &state, ended),
            }
        })
    };
    use_ticks(matches!(*state, PoolState::Running(_)), REDRAW_MS, attend(true));
    let start = {
        let (pool, state, on_reply) = (pool.clone(), state.setter(), attend(false));
        Callback::from(move |tasks| {
            pool.take();
            let progress = pool.borrow_mut().insert(Pool::start(tasks, &on_reply)).progress.clone();
            state.set(PoolState::Running(progress));
        })
    };
    let setter = state.setter();
    let cancel = Callback::from(move |()| end(&pool, &setter, PoolState::Cancelled));
    PoolHandle { state: (*state).clone(), start, cancel }
}

fn end<P, S>(pool: &RefCell<Option<P>>, state: &UseStateSetter<PoolState<S>>, how: PoolState<S>)
where
    S: 'static,
{
    pool.take();
    state.set(how);
}

struct Pool<T: Task, S> {
    waiting: Vec<T>,
    assignments: Vec<Assignment<T>>,
    /// Workers that are starting, once any were called. They hold no task, so nothing waits for them.
    starting: Option<Vec<Query<WarmUp>>>,
    on_reply: Callback<()>,
    progress: PoolProgress<S>,
    began: f64,
    /// When the first worker had loaded. The wait before that says nothing of the work.
    working_since: Option<f64>,
}

struct Assignment<T: Task> {
    query: Query<T>,
    tries: u8,
    asked_at: f64,
}

impl<T: Task> Assignment<T> {
    fn take_next(&mut self, waiting: &mut Vec<T>) {
        self.query.ask(waiting.pop());
        (self.tries, self.asked_at) = (1, clock::now());
    }
}

impl<T: Task, S: Clone + Default> Pool<T, S> {
    fn start(waiting: Vec<T>, on_reply: &Callback<()>) -> Self {
        let (tasks, began) = (waiting.len() as u64, clock::now());
        let progress =
            PoolProgress { gathered: S::default(), done: 0, tasks, workers: 0, milliseconds: 1 };
        let on_reply = on_reply.clone();
        let mut pool = Self {
            waiting,
            assignments: vec![],
            starting: None,
            on_reply,
            progress,
            began,
            working_since: None,
        };
        pool.add_worker();
        pool
    }

    fn add_worker(&mut self) {
        if !self.waiting.is_empty() {
            let mut assignment =
                Assignment { query: Query::new(self.on_reply.clone()), tries: 0, asked_at: 0.0 };
            assignment.take_next(&mut self.waiting);
            self.assignments.push(assignment);
            self.progress.workers += 1;
        }
    }

    /// Calls the other cores' workers once the work has proved long, and gives each that is ready a
    /// assignment. One that fails to start is done without.
    fn call_workers(&mut self, elapsed: f64) {
        let to_go = elapsed * self.waiting.len() as f64 / self.progress.done.max(1) as f64;
        if let Some(starting) = &mut self.starting {
            let ready = starting.extract_if(.., |worker| worker.answered().is_some()).count();
            (0..ready).for_each(|_| self.add_worker());
        } else if elapsed > SAMPLE_MS && to_go > WORTH_HELP_MS {
            let call = |_| {
                let query = Query::new(self.on_reply.clone());
                query.ask(Some(WarmUp));
                query
            };
            self.starting =
                Some((0..self.waiting.len().min(worker::cores() - 1)).map(call).collect());
        }
    }

    /// Takes in answers and hands out more work.
    fn attend(&mut self, gather: Gather<T, S>) -> PoolState<S> {
        let (progress, now) = (&mut self.progress, clock::now());
        progress.milliseconds = ((now - self.began) as u64).max(1);
        for assignment in &mut self.assignments {
            let is_silent = assignment.query.is_running() && now - assignment.asked_at > SILENCE_MS;
            if let Some((task, answer)) = assignment.query.answered().as_deref() {
                gather(&mut progress.gathered, task, answer);
                progress.done += 1;
                assignment.take_next(&mut self.waiting);
            } else if assignment.query.has_failed() || is_silent {
                if assignment.tries == MOST_TRIES {
                    return PoolState::Failed;
                }
                assignment.query.restart();
                (assignment.tries, assignment.asked_at) = (assignment.tries + 1, now);
            }
        }
        if progress.done == progress.tasks {
            return PoolState::Done(progress.clone());
        }
        if self.assignments.iter().any(|assignment| !assignment.query.is_loading()) {
            let since = *self.working_since.get_or_insert(now);
            self.call_workers(now - since);
        }
        PoolState::Running(self.progress.clone())
    }
}

impl<T: Task, S> Drop for Pool<T, S> {
    fn drop(&mut self) {
        self.assignments.clear();
        worker::trim_idle(1);
    }
}
