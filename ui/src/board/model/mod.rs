mod colour;
mod floor;
mod intent;
mod picture;
mod scene;

pub use colour::Colour;
pub use floor::Floor;
pub use intent::{Gestures, Intent};
pub use picture::{Picture, Sign, Stroke};
pub use scene::{Measure, Rule, Scene, Scores, Shape, Tone, exhausted};
