//! One region puzzle for each date.

use super::{Grade, Level, generate};
use crate::{
    board::{Position, Size},
    puzzle::Date,
};

/// Sizes and grades from Monday to Sunday.
const WEEK: [(u8, Grade); 7] = [
    (7, Grade::Easy),
    (8, Grade::Easy),
    (8, Grade::Medium),
    (9, Grade::Medium),
    (8, Grade::Hard),
    (9, Grade::Hard),
    (10, Grade::Expert),
];

/// Keeps the dates' seeds apart from the small ones, and from those of the blocks daily, whose
/// solution the same seed would give away.
const FIRST_SEED: u64 = 1 << 62;

/// The level of the region puzzle of `date`, rising from an easy 7×7 on Monday to an expert 10×10
/// on Sunday.
pub fn daily_level(date: Date) -> Level {
    let (n, grade) = WEEK[usize::from(date.weekday())];
    let level = Size::new(n).ok().and_then(|size| Level::new(size, grade).ok());
    level.expect("the week has only puzzle sizes")
}

/// The region puzzle of `date`, which is the same on every platform and in every version.
///
/// ```
/// use queens_engine::regions::{Grade, daily, daily_level};
///
/// let monday = "2026-12-21".parse()?;
/// assert_eq!((daily(monday).size().get(), daily_level(monday).grade()), (7, Grade::Easy));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn daily(date: Date) -> Position {
    generate(daily_level(date), FIRST_SEED.wrapping_add_signed(date.number()))
}
