use queens_engine::count::Tally;

/// How far a count of all solutions has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Census {
    pub tally: Tally,
    pub done: u64,
    pub batches: u64,
    pub workers: u64,
    /// At least 1.
    pub milliseconds: u64,
}
