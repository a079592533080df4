//! Moves through a run of steps at a chosen speed, a slice of each frame at most, so that the page
//! never freezes.

use queens_engine::trace::{Target, Timeline};

/// A run of numbered steps, which may have to be worked out as it is played.
pub trait Steps: 'static {
    type Target: Copy + 'static;
    const END: Self::Target;
    /// What one step is called.
    const UNIT: &str = "step";

    fn at(step: u64) -> Self::Target;
    fn step(&self) -> u64;
    /// The furthest step reached.
    fn explored(&self) -> u64;
    /// The last step, once it is known.
    fn total(&self) -> Option<u64>;
    fn is_finished(&self) -> bool;
    /// Does a short slice of the work, and says whether it is there or at the end.
    fn seek(&mut self, target: Self::Target) -> bool;
}

impl Steps for Timeline {
    type Target = Target;
    const END: Target = Target::End;

    fn at(step: u64) -> Target {
        Target::Step(step)
    }

    fn step(&self) -> u64 {
        self.current().step()
    }

    fn explored(&self) -> u64 {
        self.explored()
    }

    fn total(&self) -> Option<u64> {
        self.total()
    }

    fn is_finished(&self) -> bool {
        self.current().is_finished()
    }

    fn seek(&mut self, target: Target) -> bool {
        self.seek(target)
    }
}

/// One of the speeds on offer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(usize);

impl Speed {
    const FLAT_OUT: u32 = u32::MAX;
    const ALL: [u32; 13] =
        [1, 2, 4, 8, 15, 30, 60, 250, 1000, 10_000, 100_000, 1_000_000, Self::FLAT_OUT];
    pub const TOP_NOTCH: usize = Self::ALL.len() - 1;

    pub fn at_notch(notch: usize) -> Self {
        Self(notch.min(Self::TOP_NOTCH))
    }

    /// The slowest that makes so many steps a second.
    pub fn at_least(steps: u32) -> Self {
        Self(Self::ALL.partition_point(|&speed| speed < steps))
    }

    pub const fn notch(self) -> usize {
        self.0
    }

    pub const fn steps_a_second(self) -> u32 {
        Self::ALL[self.0]
    }

    pub const fn is_flat_out(self) -> bool {
        self.steps_a_second() == Self::FLAT_OUT
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action<T> {
    /// Play from the end starts again.
    PlayOrPause,
    Step,
    StepBack,
    /// Goes there and pauses.
    Go(T),
    /// A twentieth of the explored steps on, or back.
    Scrub {
        forwards: bool,
    },
    /// Works out the steps up to this one, as far as there is time, and stays where it is.
    Explore(u64),
    /// Milliseconds since the last frame.
    Frame(f64, Speed),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion<T> {
    Paused,
    /// With the fraction of a step that is due but not yet taken.
    Playing(f64),
    /// Towards a target that one slice did not reach.
    Seeking(T),
}

#[derive(Debug, PartialEq)]
pub struct Effects {
    pub redraw: bool,
}

/// Where a playback stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playhead {
    pub step: u64,
    pub explored: u64,
    pub total: Option<u64>,
    pub is_finished: bool,
    pub is_paused: bool,
}

pub struct Playback<R: Steps> {
    steps: R,
    motion: Motion<R::Target>,
}

impl<R: Steps> Playback<R> {
    /// A backstop for clocks that are coarse or stand still.
    const MOST_SLICES: u32 = 256;

    pub const fn new(steps: R) -> Self {
        Self { steps, motion: Motion::Paused }
    }

    pub const fn steps(&self) -> &R {
        &self.steps
    }

    pub const fn motion(&self) -> Motion<R::Target> {
        self.motion
    }

    pub const fn is_paused(&self) -> bool {
        matches!(self.motion, Motion::Paused)
    }

    pub fn playhead(&self) -> Playhead {
        Playhead {
            step: self.steps.step(),
            explored: self.steps.explored(),
            total: self.steps.total(),
            is_finished: self.steps.is_finished(),
            is_paused: self.is_paused(),
        }
    }

    /// It works for as long as it `has_time`, and leaves the rest to later frames.
    pub fn update(&mut self, action: Action<R::Target>, has_time: &dyn Fn() -> bool) -> Effects {
        let (step, was_paused) = (self.steps.step(), self.is_paused());
        let (explored, stride) = (self.steps.explored(), self.steps.explored().div_ceil(20));
        match (action, self.motion) {
            (Action::PlayOrPause, Motion::Paused) => {
                if self.steps.is_finished() {
                    self.steps.seek(R::at(0));
                }
                self.motion = Motion::Playing(1.0);
            }
            (Action::PlayOrPause, _) => self.motion = Motion::Paused,
            (Action::Step, _) => self.go(R::at(step + 1), has_time),
            (Action::StepBack, _) => self.go(R::at(step.saturating_sub(1)), has_time),
            (Action::Scrub { forwards: true }, _) => {
                self.go(R::at(explored.min(step + stride)), has_time)
            }
            (Action::Scrub { forwards: false }, _) => {
                self.go(R::at(step.saturating_sub(stride)), has_time)
            }
            (Action::Go(target), _) | (Action::Frame(..), Motion::Seeking(target)) => {
                self.go(target, has_time)
            }
            (Action::Frame(milliseconds, speed), Motion::Playing(due)) => {
                let due = due + milliseconds * f64::from(speed.steps_a_second()) / 1000.0;
                let target = if speed.is_flat_out() { R::END } else { R::at(step + due as u64) };
                self.work_towards(target, has_time);
                self.motion = if self.steps.is_finished() {
                    Motion::Paused
                } else {
                    Motion::Playing(due.fract())
                };
            }
            (Action::Explore(furthest), _) => {
                self.work_towards(R::at(furthest), has_time);
                self.steps.seek(R::at(step));
            }
            (Action::Frame(..), Motion::Paused) => {}
        }
        let stood_still = (self.steps.step(), self.is_paused()) == (step, was_paused);
        Effects { redraw: !(stood_still && matches!(action, Action::Frame(..))) }
    }

    fn go(&mut self, target: R::Target, has_time: &dyn Fn() -> bool) {
        let arrived = self.work_towards(target, has_time);
        self.motion = if arrived { Motion::Paused } else { Motion::Seeking(target) };
    }

    /// Returns whether it got there.
    fn work_towards(&mut self, target: R::Target, has_time: &dyn Fn() -> bool) -> bool {
        (0..Self::MOST_SLICES)
            .take_while(|&slice| slice == 0 || has_time())
            .any(|_| self.steps.seek(target))
    }
}

#[cfg(test)]
mod tests;
