//! The search that can be watched: a sentence for each step, and its panels.

pub mod compare;
pub mod how_it_works;
mod names;
pub mod panels;
pub mod quiz;
pub mod race;
mod steps;

pub use names::Names;
use queens_engine::trace::{Algorithm, Goal};
use queens_ui::controls::Keys;

use super::link::Panel;

pub use steps::sentence;

pub const TITLE: &str = "Watch the solver";
pub const INDICES: &str = "Count from 0, as the code does";

pub const KEYS: Keys = &[
    (&["Space", "K"], "Play or pause"),
    (&["←", "→"], "Step back, step (also Page Up and Page Down, or comma and full stop)"),
    (&["B", "S"], "Next backtrack, next solution"),
    (&["R", "E"], "Restart, skip to the end"),
    (&["-", "+"], "Slower, faster"),
    (&["[", "]"], "Scrub a twentieth back or on"),
    (&["N"], "Chess names or the program’s numbers"),
    (&["F", "Esc"], "The tree on the whole screen, and back"),
    (&["P", "B"], "Predict, and answer “Backtrack”"),
    (&["T"], "Take over"),
];

pub const fn order_name(order: Algorithm) -> &'static str {
    match order {
        Algorithm::Columns => "By columns",
        Algorithm::Rows => "By rows",
        Algorithm::Forward => "Forward checking",
        _ => "Fewest options first",
    }
}

pub const fn goal_name(goal: Goal) -> &'static str {
    match goal {
        Goal::First => "First solution",
        Goal::All => "All solutions",
    }
}

pub const fn panel_name(panel: Panel) -> &'static str {
    match panel {
        Panel::Code => "Code",
        Panel::Stack => "Stack",
        Panel::Tree => "Tree",
        Panel::Options => "Options",
        Panel::Solutions => "Solutions",
        Panel::Compare => "Compare",
    }
}
