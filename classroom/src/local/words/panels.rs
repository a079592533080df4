//! The names of methods, settings and panels, and the captions in those.

use queens_engine::local::{Method, Setting};
use queens_ui::words::{count, number};

use crate::local::link::LocalPanel;

pub const TITLE: &str = "Local search";
pub const COST_OVER_TIME: &str = "Cost over time";
pub const TOO_FAST: &str = "The boards come back at 60 steps a second or less.";
pub const NO_CHILD_YET: &str = "Each step breeds one child of these boards.";
pub const RESTARTS: &str = "Random restarts";
pub const CHILD: &str = "Child";
pub const SEED: &str = "It gives the start, and decides every tie and chance.";

pub const fn method_name(method: Method) -> &'static str {
    match method {
        Method::Climb => "Steepest ascent",
        Method::Sideways => "Sideways moves",
        Method::Conflicts => "Min-conflicts",
        Method::Anneal => "Annealing",
        _ => "Genetic",
    }
}

pub const fn panel_name(panel: LocalPanel) -> &'static str {
    match panel {
        LocalPanel::Code => "Code",
        LocalPanel::Population => "Population",
        LocalPanel::Settings => "Settings",
        LocalPanel::Trials => "Trials",
    }
}

/// Its label, and what it does.
pub const fn setting(setting: Setting) -> (&'static str, &'static str) {
    match setting {
        Setting::Restarts => ("Most restarts", "How often it may start again when it is stuck."),
        Setting::Temperature => {
            ("Starting temperature", "The hotter, the likelier a worse move is taken.")
        }
        Setting::Halving => ("Halving time", "The steps in which the temperature halves."),
        Setting::Population => ("Population size", "The boards in each generation."),
        _ => ("Mutation rate", "The chance, in per cent, that a child has a queen moved."),
    }
}

pub fn large_size(queens: u32) -> String {
    format!("{} queens", number(queens.into()))
}

pub fn chart(costs: &[u16], lowest: u16) -> String {
    let (first, last) = (costs[0], costs[costs.len() - 1]);
    let steps = count(costs.len() as u64 - 1, "step");
    format!("{COST_OVER_TIME}: from {first} to {last} in {steps}, and {lowest} at its lowest.")
}

pub fn steps(steps: u64) -> String {
    count(steps, "step")
}

pub fn generation(generation: u64) -> String {
    format!("Generation {}, with each board’s fitness", number(generation))
}

pub fn children(bred: usize, of: usize) -> String {
    format!("Its children: {bred} of {of}")
}

pub fn board(index: usize) -> String {
    format!("Board {}", index + 1)
}

pub fn member(index: usize, fitness: u16) -> String {
    format!("{}, fitness {fitness}", board(index))
}

pub fn child(index: usize, fitness: u16) -> String {
    format!("Child {}, fitness {fitness}", index + 1)
}
