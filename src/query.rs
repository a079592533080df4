//! A question to a worker, kept together with its answer, so that a stale answer cannot be shown.

use std::{cell::RefCell, rc::Rc};

use queens_worker::{Reply, Request};
use yew::Callback;

use crate::platform::worker::Job;

#[derive(Clone, Default)]
enum Answer {
    #[default]
    NotAsked,
    Pending,
    Ready(Rc<Reply>),
    /// The worker failed to load or died.
    Failed,
}

#[derive(Default)]
struct Progress {
    answer: Answer,
    _job: Option<Job>,
}

pub struct Query {
    request: Option<Request>,
    progress: Rc<RefCell<Progress>>,
    on_answer: Callback<()>,
}

impl Query {
    pub fn new(on_answer: Callback<()>) -> Self {
        Self { request: None, progress: Rc::default(), on_answer }
    }

    /// Changes the question, which stops the work on the last one. The same question is not asked twice.
    pub fn ask(&mut self, request: Option<Request>) {
        if self.request != request {
            self.request = request;
            self.restart();
        }
    }

    /// Asks again if the worker failed.
    pub fn retry(&mut self) {
        if self.has_failed() {
            self.restart();
        }
    }

    fn answer(&self) -> Answer {
        self.progress.borrow().answer.clone()
    }

    pub fn reply(&self) -> Option<Rc<Reply>> {
        match self.answer() {
            Answer::Ready(reply) => Some(reply),
            _ => None,
        }
    }

    pub const fn is_asked(&self) -> bool {
        self.request.is_some()
    }

    pub fn is_pending(&self) -> bool {
        matches!(self.answer(), Answer::Pending)
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.answer(), Answer::Failed)
    }

    /// Gives up on the worker, if there is one, and asks another.
    pub fn restart(&mut self) {
        self.progress = Rc::default();
        let Some(request) = &self.request else { return };
        let (progress, on_answer) = (Rc::downgrade(&self.progress), self.on_answer.clone());
        let on_reply = Callback::from(move |bytes: Option<Vec<u8>>| {
            let reply = bytes.and_then(|bytes| postcard::from_bytes(&bytes).ok());
            let answer = reply.map_or(Answer::Failed, |reply| Answer::Ready(Rc::new(reply)));
            if let Some(progress) = progress.upgrade() {
                progress.replace(Progress { answer, _job: None });
                on_answer.emit(());
            }
        });
        let message = postcard::to_allocvec(request).ok();
        match message.and_then(|message| Job::start(&message, on_reply.clone())) {
            None => on_reply.emit(None),
            job => *self.progress.borrow_mut() = Progress { answer: Answer::Pending, _job: job },
        }
    }
}
