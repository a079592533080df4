//! A task for a worker, kept together with its answer, so that a stale answer cannot be shown.

use std::{cell::RefCell, mem, rc::Rc};

use queens_worker::{
    Progress, Task,
    wire::{self, Reply},
};
use yew::prelude::*;

use crate::browser::worker::Job;

enum State<T: Task> {
    Idle,
    Running(Job, Option<Progress>),
    Answered(Rc<(T, T::Answer)>),
    /// The worker failed to load or died.
    Failed,
}

pub struct Query<T: Task> {
    task: RefCell<Option<T>>,
    state: Rc<RefCell<State<T>>>,
    on_change: Callback<()>,
}

/// Keeps a worker on `task`, and redraws the component with each reply.
#[hook]
pub fn use_query<T: Task>(task: Option<T>) -> Rc<Query<T>> {
    let redraw = use_force_update();
    let query = use_memo((), |()| Query::new(Callback::from(move |()| redraw.force_update())));
    query.ask(task);
    query
}

impl<T: Task> Query<T> {
    pub fn new(on_change: Callback<()>) -> Self {
        Self { task: RefCell::new(None), state: Rc::new(RefCell::new(State::Idle)), on_change }
    }

    /// Changes the task, which stops the work on the last one. The same task is not run twice.
    pub fn ask(&self, task: Option<T>) {
        if *self.task.borrow() != task {
            self.task.replace(task);
            self.restart();
        }
    }

    /// The task with its answer.
    pub fn answered(&self) -> Option<Rc<(T, T::Answer)>> {
        if let State::Answered(answered) = &*self.state.borrow() {
            Some(answered.clone())
        } else {
            None
        }
    }

    pub fn progress(&self) -> Option<Progress> {
        if let State::Running(_, progress) = *self.state.borrow() { progress } else { None }
    }

    pub fn is_running(&self) -> bool {
        matches!(*self.state.borrow(), State::Running(..))
    }

    /// Whether the worker is still being downloaded or compiled.
    pub fn is_loading(&self) -> bool {
        matches!(&*self.state.borrow(), State::Running(job, _) if job.is_loading())
    }

    pub fn has_failed(&self) -> bool {
        matches!(*self.state.borrow(), State::Failed)
    }

    /// A callback that asks again, if the worker has failed.
    pub fn retry(self: &Rc<Self>) -> Callback<()> {
        let query = self.clone();
        Callback::from(move |()| {
            if query.has_failed() {
                query.restart();
                query.on_change.emit(());
            }
        })
    }

    /// Gives up on the worker, if there is one, and asks another.
    pub fn restart(&self) {
        self.state.replace(State::Idle);
        let Some(task) = self.task.borrow().clone() else { return };
        let request = wire::request(&task).ok();
        let (state, on_change) = (Rc::downgrade(&self.state), self.on_change.clone());
        let on_reply = Callback::from(move |bytes: Option<Vec<u8>>| {
            let Some(state) = state.upgrade() else { return };
            let reply = bytes.and_then(|bytes| wire::reply::<T>(&bytes).ok());
            state.borrow_mut().take_in(&task, reply);
            on_change.emit(());
        });
        let job = request
            .and_then(|request| Job::start(T::MODULE, &request, self.on_change.clone(), on_reply));
        self.state.replace(job.map_or(State::Failed, |job| State::Running(job, None)));
    }
}

impl<T: Task> State<T> {
    fn take_in(&mut self, task: &T, reply: Option<Reply<T::Answer>>) {
        *self = match (mem::replace(self, Self::Failed), reply) {
            (Self::Running(job, _), Some(Reply::Progress(progress))) => {
                Self::Running(job, Some(progress))
            }
            (Self::Running(job, _), Some(Reply::Answer(answer))) => {
                if !T::IS_HEAVY {
                    job.finish();
                }
                Self::Answered(Rc::new((task.clone(), answer)))
            }
            _ => Self::Failed,
        };
    }
}
