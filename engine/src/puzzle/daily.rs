//! One puzzle for each date, and the streak of those solved.

use super::{Date, Grade, Level, generate};
use crate::board::{Position, Size};

/// Sizes and grades from Monday to Sunday.
const WEEK: [(u8, Grade); 7] = [
    (8, Grade::Easy),
    (7, Grade::Medium),
    (8, Grade::Medium),
    (9, Grade::Medium),
    (8, Grade::Hard),
    (9, Grade::Hard),
    (10, Grade::Easy),
];

impl Date {
    /// The level of this date's puzzle: easy on Sunday and Monday, hard on Friday and Saturday,
    /// medium between, on boards from 7×7 to 10×10.
    pub fn daily_level(self) -> Level {
        let (n, grade) = WEEK[usize::from(self.weekday())];
        let level = Size::new(n).ok().and_then(|size| Level::new(size, grade).ok());
        level.expect("the week has only puzzle sizes")
    }
}

/// The puzzle of `date`, which is the same on every platform and in every version.
///
/// ```
/// use queens_engine::puzzle::{Date, daily};
///
/// let date: Date = "2026-12-25".parse()?;
/// assert_eq!(daily(date).size(), date.daily_level().size());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn daily(date: Date) -> Position {
    generate(date.daily_level(), date.number().cast_unsigned())
}

/// The longest run of consecutive `solved` dates that touches yesterday, today or tomorrow.
///
/// Tomorrow counts because travel west can put a solved date in the future. The dates may repeat
/// and come in any order.
///
/// ```
/// use queens_engine::puzzle::{Date, streak};
///
/// let today: Date = "2027-01-02".parse()?;
/// assert_eq!(streak(&["2027-01-01".parse()?, "2026-12-31".parse()?], today), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn streak(solved: &[Date], today: Date) -> u32 {
    // No such run reaches further from today than there are dates.
    let middle = solved.len() + 1;
    let mut calendar = vec![false; 2 * middle + 1];
    for date in solved {
        let index = usize::try_from(date.days_since(today) + middle as i64);
        if let Some(day) = index.ok().and_then(|index| calendar.get_mut(index)) {
            *day = true;
        }
    }
    let run_through = |index| {
        let (before, from) = calendar.split_at(index);
        let days = from.iter().take_while(|&&solved| solved).count();
        if days == 0 { 0 } else { days + before.iter().rev().take_while(|&&solved| solved).count() }
    };
    (middle - 1..=middle + 1).map(run_through).fold(0, usize::max) as u32
}
