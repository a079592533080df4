//! Several orders on one clock, which ticks once for each check of a square.

#[cfg(test)]
mod tests;

use queens_engine::{
    board::Position,
    trace::{Algorithm, Goal, Timeline, Trace},
};
use queens_ui::playback::model::{Speed, Steps};
use queens_worker::Work;

/// So many checks are worked out beforehand, so that a short race knows its length from the start.
const PREVIEW: u64 = 25_000;
/// The most new checks in one seek: under a millisecond for four orders.
const SLICE: u64 = 1 << 15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Check(u64),
    NextFinish,
    End,
}

pub struct Race {
    entrants: Vec<Entrant>,
    clock: u64,
    /// The furthest that the clock has been. Every finish up to there is known.
    explored: u64,
}

/// One order's search, at the last step that the clock has paid for.
pub struct Entrant {
    order: Algorithm,
    timeline: Timeline,
    /// All its checks, once they are known.
    finish: Option<u64>,
}

impl Entrant {
    pub const fn trace(&self) -> &Trace {
        self.timeline.current()
    }

    pub fn work(&self) -> Work {
        let trace = self.trace();
        Work { order: self.order, counters: trace.counters(), finished: trace.is_finished() }
    }
}

impl Race {
    pub fn new(start: &Position, orders: &[Algorithm], goal: Goal) -> Self {
        let entrant = |&order| Entrant {
            order,
            timeline: Timeline::with_algorithm(start, order, goal),
            finish: None,
        };
        let mut race =
            Self { entrants: orders.iter().map(entrant).collect(), clock: 0, explored: 0 };
        race.set_clock(PREVIEW);
        race.set_clock(0);
        race
    }

    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// When each order that is finished by now got there.
    pub fn finishes(&self) -> Vec<u64> {
        self.known_finishes().filter(|&finish| finish <= self.clock).collect()
    }

    /// From 1, once it has finished. Those that tie share a place.
    pub fn place(&self, entrant: &Entrant) -> Option<usize> {
        let own = entrant.finish.filter(|&finish| finish <= self.clock)?;
        Some(1 + self.known_finishes().filter(|&other| other < own).count())
    }

    /// Its checks as a share of a full bar. Until the end is known, the bars keep room to grow.
    pub fn share(&self, entrant: &Entrant) -> f64 {
        let full = self.total().unwrap_or(PREVIEW.max(self.clock + self.clock / 8));
        entrant.trace().counters().checks() as f64 / full.max(1) as f64
    }

    fn known_finishes(&self) -> impl Iterator<Item = u64> {
        self.entrants.iter().filter_map(|entrant| entrant.finish)
    }

    fn set_clock(&mut self, clock: u64) {
        for entrant in &mut self.entrants {
            while !entrant.timeline.seek_checks(clock) {}
            if entrant.trace().is_finished() {
                entrant.finish = Some(entrant.trace().counters().checks());
            }
        }
        (self.clock, self.explored) = (clock, self.explored.max(clock));
    }

    /// Where a target lies for a clock that stood at `from`, as far as is known.
    fn clock_at(&self, target: Target, from: u64) -> u64 {
        let wanted = match target {
            Target::Check(check) => Some(check),
            Target::NextFinish => self.known_finishes().filter(|&finish| finish > from).min(),
            Target::End => None,
        };
        wanted.into_iter().chain(self.total()).min().unwrap_or(u64::MAX)
    }
}

impl Steps for Race {
    type Target = Target;
    const END: Target = Target::End;
    const UNIT: &str = "check";

    fn at(check: u64) -> Target {
        Target::Check(check)
    }

    fn step(&self) -> u64 {
        self.clock
    }

    fn explored(&self) -> u64 {
        self.total().unwrap_or(self.explored)
    }

    fn total(&self) -> Option<u64> {
        self.entrants.iter().try_fold(0, |last, entrant| Some(entrant.finish?.max(last)))
    }

    fn is_finished(&self) -> bool {
        self.total() == Some(self.clock)
    }

    fn seek(&mut self, target: Target) -> bool {
        let from = self.clock;
        self.set_clock(self.clock_at(target, from).min(self.explored + SLICE));
        // The slice may have run past a finish that was not known before it.
        let goal = self.clock_at(target, from);
        if goal < self.clock {
            self.set_clock(goal);
        }
        goal == self.clock
    }
}

/// Races last from a hundred checks to billions, so the size decides how fast the clock starts.
pub fn usual_speed(start: &Position, goal: Goal) -> Speed {
    Speed::at_least(match (goal, start.size().get()) {
        (_, ..=4) | (Goal::First, 5) => 15,
        (Goal::First, 6..=7) => 60,
        (Goal::First, 8..=9) | (Goal::All, 5..=6) => 250,
        (Goal::First, 10..=15) | (Goal::All, 7) => 1000,
        (Goal::First, _) | (Goal::All, 8..=9) => 10_000,
        (Goal::All, _) => 1_000_000,
    })
}
