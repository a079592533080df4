//! How keys, buttons, the wheel and fingers move the camera.

use queens_worker::large::Columns;

use crate::local::model::camera::{Camera, Point, between, distance};

/// The zoom of one press.
const STEP: f64 = 4.0;
/// How far an arrow pans, as a share of the picture.
const NUDGE: f64 = 0.2;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    ZoomIn,
    ZoomOut,
    OneQueen,
    WholeBoard,
    /// So many nudges to the right and down.
    Pan(f64, f64),
}

impl Command {
    pub fn of_key(key: &str) -> Option<Self> {
        Some(match key {
            "+" | "=" => Self::ZoomIn,
            "-" => Self::ZoomOut,
            "End" => Self::OneQueen,
            "Home" => Self::WholeBoard,
            "ArrowLeft" => Self::Pan(-1.0, 0.0),
            "ArrowRight" => Self::Pan(1.0, 0.0),
            "ArrowUp" => Self::Pan(0.0, -1.0),
            "ArrowDown" => Self::Pan(0.0, 1.0),
            _ => return None,
        })
    }
}

struct Flight {
    from: Camera,
    elapsed_ms: f64,
}

pub struct Steering {
    columns: Columns,
    /// Where the camera is, or will be after its flight.
    goal: Camera,
    flight: Option<Flight>,
    pointers: Vec<(i32, Point)>,
}

impl Steering {
    pub fn new(columns: Columns) -> Self {
        Self { goal: Camera::whole(columns.size()), columns, flight: None, pointers: vec![] }
    }

    pub const fn goal(&self) -> Camera {
        self.goal
    }

    pub fn camera(&self) -> Camera {
        self.flight.as_ref().map_or(self.goal, |flight| {
            let time = self.share_flown(flight);
            flight.from.towards(self.goal, time * time * (3.0 - 2.0 * time))
        })
    }

    pub const fn is_flying(&self) -> bool {
        self.flight.is_some()
    }

    /// A deeper zoom takes longer, so that its scale can be felt.
    fn share_flown(&self, flight: &Flight) -> f64 {
        flight.elapsed_ms / (150.0 + 220.0 * (flight.from.span / self.goal.span).ln().abs())
    }

    pub fn fly(&mut self, milliseconds: f64) {
        let flown =
            |flight: Flight| Flight { elapsed_ms: flight.elapsed_ms + milliseconds, ..flight };
        self.flight = self.flight.take().map(flown).filter(|flight| self.share_flown(flight) < 1.0);
    }

    pub fn obey(&mut self, command: Command, is_animated: bool) {
        let (from, goal) = (self.camera(), self.goal);
        self.goal = match command {
            Command::ZoomIn => goal.stepped(&self.columns, STEP),
            Command::ZoomOut => goal.stepped(&self.columns, 1.0 / STEP),
            Command::OneQueen => goal.stepped(&self.columns, goal.size),
            Command::WholeBoard => Camera::whole(self.columns.size()),
            Command::Pan(right, down) => goal.dragged((right * NUDGE, down * NUDGE), (0.0, 0.0)),
        };
        // A held arrow would restart its flight before that has gathered speed.
        let flies = is_animated && !matches!(command, Command::Pan(..));
        self.flight = flies.then_some(Flight { from, elapsed_ms: 0.0 });
    }

    pub fn zoom(&mut self, factor: f64, around: Point) {
        self.jump(self.camera().zoomed(&self.columns, factor, around));
    }

    fn jump(&mut self, camera: Camera) {
        (self.goal, self.flight) = (camera, None);
    }

    pub fn press(&mut self, pointer: i32, at: Point) {
        self.release(pointer);
        self.pointers.push((pointer, at));
    }

    /// One pointer pans, and two pinch.
    pub fn drag(&mut self, pointer: i32, to: Point) {
        let other = self.pointers.iter().find(|(id, _)| *id != pointer).map(|&(_, at)| at);
        let Some((_, at)) = self.pointers.iter_mut().find(|(id, _)| *id == pointer) else { return };
        let from = std::mem::replace(at, to);
        let grip = |at| other.map_or(at, |other| between(at, other, 0.5));
        self.jump(self.camera().dragged(grip(from), grip(to)));
        if let Some(other) = other {
            let apart = |at| distance(at, other).max(0.01);
            // Squared, or the way down to one queen would take a dozen pinches.
            self.zoom((apart(to) / apart(from)).powi(2), grip(to));
        }
    }

    pub fn release(&mut self, pointer: i32) {
        self.pointers.retain(|(id, _)| *id != pointer);
    }
}
