//! The journey, which teaches one technique at a time.

use queens_engine::journey;

use crate::table::words::hints;

pub fn progress(solved: usize) -> String {
    format!("{solved} of {} solved", journey::levels().len())
}

pub fn next(level: Option<journey::Level>) -> String {
    level.map_or("You have walked the whole way.".into(), |level| {
        format!(
            "Next: level {}, {}",
            level.number(),
            hints::technique(level.technique()).to_ascii_lowercase()
        )
    })
}

pub fn level_label(number: u8, is_solved: bool) -> String {
    format!("Level {number}{}", if is_solved { ", solved" } else { "" })
}
