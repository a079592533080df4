use crate::platform::clock;

/// Measures on the steady clock, so a change of time or zone does not move it.
#[derive(Default)]
pub struct Stopwatch {
    since: Option<f64>,
}

impl Stopwatch {
    /// Stopping forgets what has not been taken.
    pub fn run(&mut self, running: bool) {
        self.since = running.then(|| self.since.unwrap_or_else(clock::now));
    }

    pub const fn is_running(&self) -> bool {
        self.since.is_some()
    }

    pub fn milliseconds(&self) -> u32 {
        self.since.map_or(0, |since| (clock::now() - since) as u32)
    }

    /// Stops, and hands over the time that has run.
    pub fn take(&mut self) -> u32 {
        let milliseconds = self.milliseconds();
        self.since = None;
        milliseconds
    }
}
