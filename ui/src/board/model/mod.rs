mod intent;
mod scene;

pub use intent::Intent;
pub use scene::{Light, Measure, Rule, Scene, Scores, Shape, Tone};
