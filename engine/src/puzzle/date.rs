//! Dates of the Gregorian calendar, with no time and no zone.

use std::{fmt, str::FromStr};

use chrono::{Datelike, NaiveDate};
use serde_with::{DeserializeFromStr, SerializeDisplay};

// chrono has far fewer years than an `i32`. The calendar repeats, so one cycle stands for them all.
const CYCLE_YEARS: i32 = 400;
const CYCLE_DAYS: i64 = 146_097;

/// A calendar date, written and stored as `2026-12-25`. Earlier dates order first.
///
/// ```
/// use queens_engine::puzzle::Date;
///
/// let date: Date = "2028-02-28".parse()?;
/// assert_eq!(Some(date.next()), Date::new(2028, 2, 29));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr,
)]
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
    const FIRST: Self = Self { year: i32::MIN, month: 1, day: 1 };
    const LAST: Self = Self { year: i32::MAX, month: 12, day: 31 };

    /// The date, if the calendar has it. Months and days count from 1.
    pub fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        Some(Self { year, month, day }).filter(|date| date.twin().is_some())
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

    /// The day of the week, from 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u8 {
        self.number().rem_euclid(7) as u8
    }

    /// How many days this date is after `other`. Negative if it is before.
    pub fn days_since(self, other: Self) -> i64 {
        self.number() - other.number()
    }

    /// The date `days` later, or earlier if that is negative. It stops at the calendar's ends, in
    /// the years `i32::MIN` and `i32::MAX`.
    ///
    /// ```
    /// use queens_engine::puzzle::Date;
    ///
    /// let friday: Date = "2027-01-01".parse()?;
    /// let monday = friday.plus_days(-i64::from(friday.weekday()));
    /// assert_eq!((monday, friday.days_since(monday)), ("2026-12-28".parse()?, 4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn plus_days(self, days: i64) -> Self {
        let end = if days < 0 { Self::FIRST } else { Self::LAST };
        self.number().checked_add(days).and_then(Self::from_number).unwrap_or(end)
    }

    /// The day before. The first date of the year `i32::MIN` stays as it is.
    pub fn previous(self) -> Self {
        self.plus_days(-1)
    }

    /// The day after. The last date of the year `i32::MAX` stays as it is.
    pub fn next(self) -> Self {
        self.plus_days(1)
    }

    /// The days since 0001-01-01, which is a Monday.
    pub(crate) fn number(self) -> i64 {
        let cycles = i64::from(self.year.div_euclid(CYCLE_YEARS));
        let twin = self.twin().expect("only real dates are made");
        cycles * CYCLE_DAYS + i64::from(twin.num_days_from_ce()) - 1
    }

    fn from_number(number: i64) -> Option<Self> {
        let twin = NaiveDate::from_num_days_from_ce_opt(number.rem_euclid(CYCLE_DAYS) as i32 + 1)?;
        let year = number.div_euclid(CYCLE_DAYS) * i64::from(CYCLE_YEARS) + i64::from(twin.year());
        Some(Self { year: year.try_into().ok()?, month: twin.month() as u8, day: twin.day() as u8 })
    }

    /// The same day of the cycle that starts with the year 0, if there is such a day.
    fn twin(self) -> Option<NaiveDate> {
        let year = self.year.rem_euclid(CYCLE_YEARS);
        NaiveDate::from_ymd_opt(year, self.month.into(), self.day.into())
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
