//! Local search: five methods on Watch's board and transport, and min-conflicts on very large boards.

mod chart;
mod figures;
mod large;
mod lesson;
mod population;
mod screen;
mod settings;
mod setup;
mod trials;

pub use large::Large;
pub use screen::Local;
