//! One folder for each screen. Screens never import one another.

mod annexed;
mod check;
mod local;
mod play;
mod puzzles;
mod solutions;
mod watch;

pub use annexed::Annexed;
pub use check::Check;
pub use local::{Large, Local};
pub use play::Play;
pub use puzzles::Puzzles;
pub use solutions::Solutions;
pub use watch::Watch;
