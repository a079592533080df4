//! Whether queens come and go so fast that their shade would flash: over three times a second.

use queens_engine::trace::Algorithm;
use queens_ui::playback::model::Speed;

const MOST_MOVES_A_SECOND: u32 = 3;

/// Whether playing at `speed` can be too fast.
pub fn is_hurried(order: Algorithm, speed: Speed) -> bool {
    // Elsewhere a test, a dead end or a solution comes between any two moves.
    let fewest_steps_a_move = if order == Algorithm::Forward { 1 } else { 2 };
    speed.steps_a_second() > MOST_MOVES_A_SECOND * fewest_steps_a_move
}

/// The pace of moves that no speed sets: those of a held key, or of a dragged timeline.
#[derive(Default)]
pub struct Pace {
    last_move: Option<f64>,
    is_hurried: bool,
}

impl Pace {
    /// How long the search must stand still before the shade comes back.
    pub const REST_MS: u32 = 500;

    /// The queens have changed at this time, in milliseconds.
    pub fn moved(&mut self, now: f64) {
        let too_soon = |last| (now - last) * f64::from(MOST_MOVES_A_SECOND) < 1000.0;
        self.is_hurried |= self.last_move.replace(now).is_some_and(too_soon);
    }

    /// Returns whether that changes anything.
    pub fn rest(&mut self) -> bool {
        std::mem::take(&mut self.is_hurried)
    }

    pub const fn is_hurried(&self) -> bool {
        self.is_hurried
    }
}
