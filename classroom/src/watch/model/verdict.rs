//! Which order won a comparison.

use queens_worker::Work;

#[derive(Debug, PartialEq)]
pub struct Verdict {
    /// Those that finished with the fewest checks: none if none finished, and several in a tie.
    pub winners: Vec<Work>,
    /// The best of the rest.
    pub runner_up: Option<Work>,
}

impl Verdict {
    pub fn of(works: &[Work]) -> Self {
        let checks = |work: &Work| work.counters.checks();
        let least = works.iter().filter(|work| work.finished).map(checks).min();
        let (winners, rest): (Vec<_>, Vec<_>) =
            works.iter().partition(|work| work.finished && Some(checks(work)) == least);
        Self { winners, runner_up: rest.into_iter().min_by_key(checks) }
    }
}
