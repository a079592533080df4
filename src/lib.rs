//! The game. It is built as two modules, so that a first visit downloads only what its first move needs:
//! [`App`] has Play and the puzzles, and [`Extras`] has Review, Practice, the editor and the solutions.
//!
//! Each folder here has some of the same parts: `link`, `model`, `words`, `view` and `styles`.

mod app;
#[cfg(test)]
mod architecture;
mod extras;
mod make;
mod play;
mod practice;
mod puzzles;
mod review;
mod route;
mod solutions;
mod table;

pub use app::App;
pub use extras::Extras;
