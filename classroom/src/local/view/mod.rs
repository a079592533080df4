mod chart;
mod figures;
mod how_it_works;
mod large;
mod population;
mod screen;
mod settings;
mod setup;
mod trials;

pub use large::Large;
pub use screen::Local;
