//! Moves the timeline at a chosen speed, a slice of each frame at most, so the page never freezes.

use queens_engine::trace::{Found, Target, Timeline, Trace};
use yew::Callback;

use crate::{
    platform::clock::{self, Frames},
    route::Search,
};

pub const FLAT_OUT: u32 = u32::MAX;
/// In steps a second.
pub const SPEEDS: [u32; 13] =
    [1, 2, 4, 8, 15, 30, 60, 250, 1000, 10_000, 100_000, 1_000_000, FLAT_OUT];

const SLICE_MS: f64 = 8.0;

pub struct Playback {
    timeline: Timeline,
    motion: Option<(Motion, Frames)>,
    on_frame: Callback<f64>,
}

#[derive(Clone, Copy)]
enum Motion {
    /// With the fraction of a step that is due but not yet taken.
    Playing(f64),
    /// Towards a target that one slice did not reach.
    Seeking(Target),
}

impl Playback {
    pub fn new(search: &Search, on_frame: Callback<f64>) -> Self {
        Self {
            timeline: Timeline::new(&search.start, search.order, search.goal),
            motion: None,
            on_frame,
        }
    }

    pub const fn trace(&self) -> &Trace {
        self.timeline.current()
    }

    pub const fn explored(&self) -> u64 {
        self.timeline.explored()
    }

    pub fn solutions(&self) -> &[Found] {
        self.timeline.solutions()
    }

    pub const fn is_paused(&self) -> bool {
        self.motion.is_none()
    }

    pub const fn is_seeking(&self) -> bool {
        matches!(self.motion, Some((Motion::Seeking(_), _)))
    }

    /// Play from the end starts again.
    pub fn toggle(&mut self) {
        if self.motion.take().is_none() {
            if self.trace().is_finished() {
                self.timeline.seek(Target::Step(0));
            }
            self.set_off(Motion::Playing(1.0));
        }
    }

    /// Goes to `target` and pauses there.
    pub fn go(&mut self, target: Target) {
        self.motion = None;
        if !self.work_towards(target) {
            self.set_off(Motion::Seeking(target));
        }
    }

    /// Returns whether there is anything new to show.
    pub fn on_frame(&mut self, milliseconds: f64, speed: u32) -> bool {
        let step = self.trace().step();
        let target = match &mut self.motion {
            None => return false,
            Some((Motion::Seeking(target), _)) => *target,
            Some((Motion::Playing(_), _)) if speed == FLAT_OUT => Target::End,
            Some((Motion::Playing(due), _)) => {
                *due += milliseconds * f64::from(speed) / 1000.0;
                let steps = *due as u64;
                *due -= steps as f64;
                Target::Step(step + steps)
            }
        };
        let arrived = self.work_towards(target);
        if (arrived && self.is_seeking()) || self.trace().is_finished() {
            self.motion = None;
        }
        self.trace().step() != step || self.is_paused()
    }

    fn set_off(&mut self, motion: Motion) {
        self.motion = Some((motion, Frames::start(self.on_frame.clone())));
    }

    /// Returns whether it got there within the slice.
    fn work_towards(&mut self, target: Target) -> bool {
        let deadline = clock::now() + SLICE_MS;
        // The count of rounds is a backstop for clocks that are coarse or stand still.
        for _ in 0..256 {
            if self.timeline.seek(target) {
                return true;
            } else if clock::now() > deadline {
                break;
            }
        }
        false
    }
}
