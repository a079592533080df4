//! Which dailies can be played, and the weeks and months that they stand in.

use queens_engine::puzzle::Date;

/// Why a date has no daily.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Closed {
    TooEarly,
    TooFarAhead,
}

pub fn first_day() -> Date {
    Date::new(2026, 1, 1).expect("the calendar has this day")
}

/// The first day's daily is number 1.
pub fn number_of(date: Date) -> i64 {
    date.days_since(first_day()) + 1
}

/// Tomorrow is open, since it has already come for a friend further east.
pub fn closed(date: Date, today: Date) -> Option<Closed> {
    if date > today.next() {
        Some(Closed::TooFarAhead)
    } else {
        (date < first_day().min(today)).then_some(Closed::TooEarly)
    }
}

/// From Monday to Sunday.
pub fn week_of(date: Date) -> [Date; 7] {
    std::array::from_fn(|weekday| date.plus_days(weekday as i64 - i64::from(date.weekday())))
}

pub fn month_of(date: Date) -> Vec<Date> {
    (1..=31).filter_map(|day| Date::new(date.year(), date.month(), day)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn date(text: &str) -> Date {
        text.parse().unwrap()
    }

    #[test]
    fn every_day_from_the_first_to_tomorrow_is_open() {
        let verdicts = ["2025-12-31", "2026-01-01", "2026-12-27", "2026-12-28"]
            .map(|day| closed(date(day), date("2026-12-26")));
        assert_eq!(verdicts, [Some(Closed::TooEarly), None, None, Some(Closed::TooFarAhead)]);
    }

    #[test]
    fn weeks_begin_on_monday_and_months_know_leap_years() {
        let week = week_of(date("2027-01-01"));
        assert_eq!([week[0], week[6]], [date("2026-12-28"), date("2027-01-03")]);
        assert_eq!(month_of(date("2028-02-10")).len(), 29);
    }
}
