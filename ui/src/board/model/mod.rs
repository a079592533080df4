mod colour;
mod floor;
mod intent;
mod scene;

pub use colour::Colour;
pub use floor::Floor;
pub use intent::{Gestures, Intent};
pub use scene::{Measure, Rule, Scene, Scores, Shape, Tone, exhausted};
