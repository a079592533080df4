//! Many tasks whose answers are gathered into one `S`.

#[derive(Clone, Copy, PartialEq)]
pub enum PoolState<S> {
    Idle,
    Running(PoolProgress<S>),
    Done(PoolProgress<S>),
    Cancelled,
    Failed,
}

/// How far the work has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PoolProgress<S> {
    pub gathered: S,
    pub done: u64,
    pub tasks: u64,
    pub workers: u64,
    /// At least 1.
    pub milliseconds: u64,
}
