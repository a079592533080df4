//! Min-conflicts on boards far larger than a [`Size`](crate::board::Size).
