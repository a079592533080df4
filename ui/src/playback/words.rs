use super::model::{Playhead, Speed};
use crate::words::{capitalised, count, number};

pub const PLAYING: &str = "Playing.";
pub const SEEKING: &str = "The solver is still searching, flat out. Pause stops it.";

pub fn playhead(Playhead { step, total, .. }: Playhead, unit: &str) -> String {
    let total = total.map(|total| format!(" of {}", number(total)));
    capitalised(format!("{unit} {}{}", number(step), total.unwrap_or_default()))
}

pub fn speed(speed: Speed, unit: &str) -> String {
    match speed.is_flat_out() {
        true => "Flat out".into(),
        false => format!("{} a second", count(speed.steps_a_second().into(), unit)),
    }
}
