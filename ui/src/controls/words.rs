use std::ops::RangeInclusive;

use crate::words::number;

pub const COPIED: &str = "Copied";
pub const SELECT_THE_TEXT: &str = "No clipboard: select the text";
pub const USE_THE_ADDRESS_BAR: &str = "No clipboard: use the address bar";

/// A button's tooltip.
pub fn with_shortcut(label: &str, key: &str) -> String {
    format!("{label} ({key})")
}

pub fn out_of_range(label: &str, range: &RangeInclusive<u64>) -> String {
    let (least, most) = (number(*range.start()), number(*range.end()));
    format!("{label} must be a whole number from {least} to {most}.")
}
