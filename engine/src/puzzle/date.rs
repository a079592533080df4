//! Dates of the Gregorian calendar, with no time and no zone.

use std::{fmt, str::FromStr};

/// A calendar date, written and stored as `2026-12-25`. Earlier dates order first.
///
/// ```
/// use queens_engine::puzzle::Date;
///
/// let date: Date = "2028-02-28".parse()?;
/// assert_eq!(Some(date.next()), Date::new(2028, 2, 29));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: i32,
    month: u8,
    day: u8,
}

/// Text that is not a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a date such as 2026-12-25")]
pub struct DateError;

impl Date {
    /// The date, if the calendar has it. Months and days count from 1.
    pub fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        let exists = (1..=12).contains(&month) && (1..=days_in(year, month)).contains(&day);
        exists.then_some(Self { year, month, day })
    }

    /// The year.
    pub const fn year(self) -> i32 {
        self.year
    }

    /// The month, from 1 for January.
    pub const fn month(self) -> u8 {
        self.month
    }

    /// The day of the month, from 1.
    pub const fn day(self) -> u8 {
        self.day
    }

    /// The day before. The first date of the year `i32::MIN` stays as it is.
    pub fn previous(self) -> Self {
        let Self { year, month, day } = self;
        Self::new(year, month, day - 1)
            .or_else(|| Self::new(year, month - 1, days_in(year, month - 1)))
            .or_else(|| Self::new(year.checked_sub(1)?, 12, 31))
            .unwrap_or(self)
    }

    /// The day after. The last date of the year `i32::MAX` stays as it is.
    pub fn next(self) -> Self {
        let Self { year, month, day } = self;
        Self::new(year, month, day + 1)
            .or_else(|| Self::new(year, month + 1, 1))
            .or_else(|| Self::new(year.checked_add(1)?, 1, 1))
            .unwrap_or(self)
    }

    /// The days since 0001-01-01, which is a Monday.
    pub(super) fn number(self) -> i64 {
        let years = i64::from(self.year) - 1;
        let leap_days = years.div_euclid(4) - years.div_euclid(100) + years.div_euclid(400);
        let months: i64 = (1..self.month).map(|month| i64::from(days_in(self.year, month))).sum();
        years * 365 + leap_days + months + i64::from(self.day) - 1
    }
}

const fn days_in(year: i32, month: u8) -> u8 {
    match month {
        2 if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// Reads exactly what [`Date`] writes.
impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let read = || {
            let (rest, day) = text.rsplit_once('-')?;
            let (year, month) = rest.rsplit_once('-')?;
            Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
        };
        read().filter(|date| date.to_string() == text).ok_or(DateError)
    }
}

crate::serde_as_text!(Date);
