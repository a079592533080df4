use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// A question for a worker.
pub trait Task: Clone + PartialEq + Serialize + DeserializeOwned + 'static {
    /// Tells the task from the others on its way to the worker.
    const NAME: &str;
    /// The module in `bin/` that runs it.
    const MODULE: &str = "solver";
    /// A worker's memory never shrinks, so after a task that needs much the worker is ended.
    const IS_HEAVY: bool = false;

    type Answer: Serialize + DeserializeOwned + 'static;

    fn run(self, report: &mut dyn FnMut(Progress)) -> Self::Answer;
}

/// How far a task has come, in units of its own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub done: u64,
    /// 0 if nobody can tell.
    pub total: u64,
}

impl Progress {
    /// Of a search whose end is not in sight.
    pub(crate) const fn positions(tried: u64) -> Self {
        Self { done: tried, total: 0 }
    }
}
