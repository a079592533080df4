use super::model::{Playhead, Speed};
use crate::words::{count, number};

pub const PLAYING: &str = "Playing.";
pub const SEEKING: &str = "The solver is still searching, flat out. Pause stops it.";

pub fn playhead(Playhead { step, total, .. }: Playhead) -> String {
    let total = total.map(|total| format!(" of {}", number(total)));
    format!("Step {}{}", number(step), total.unwrap_or_default())
}

pub fn speed(speed: Speed) -> String {
    match speed.is_flat_out() {
        true => "Flat out".into(),
        false => format!("{} a second", count(speed.steps_a_second().into(), "step")),
    }
}
