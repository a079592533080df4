use std::{collections::HashSet, iter};

use fastrand::Rng;
use proptest::prelude::*;
use queens_engine::{
    board::{Position, Size, SquareSet, Symmetry},
    deduce::Deduction,
    puzzle::{
        CLASSICS, Date, Grade, Level, LevelError, daily, generate, generate_guess_proof, streak,
    },
};
use serde::Deserialize;

use crate::{
    deduce::{follow, naive},
    oracle,
    regions::naive::Notes,
    support::*,
};

fn levels() -> Vec<Level> {
    Level::sizes()
        .flat_map(|size| Grade::ALL.map(|grade| Level::new(size, grade).unwrap()))
        .collect()
}

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn dates_from(first: Date) -> impl Iterator<Item = Date> {
    iter::successors(Some(first), |date| Some(date.next()))
}

fn check_puzzle(puzzle: Position, level: Level) {
    assert_eq!(puzzle.size(), level.size());
    assert!(puzzle.queens().is_empty() && puzzle.given().len() <= 2);
    let easiest = Grade::ALL.into_iter().find(|&grade| naive::solves(&puzzle, grade));
    assert_eq!(easiest, Some(level.grade()), "{puzzle:?}");

    let (path, end) = follow(puzzle, SquareSet::EMPTY);
    assert_eq!(oracle::completions(&puzzle), [end.all_queens()], "{puzzle:?}");
    let what_ifs = path.iter().filter(|step| matches!(step, Deduction::WhatIf { .. })).count();
    let eliminations = path.len() - end.queens().len();
    assert!(what_ifs <= 3 && eliminations <= 9, "{puzzle:?}");
    assert!(level.grade() == Grade::Easy || eliminations >= 2, "{puzzle:?}");
}

/// Seed 0 is among them, so the generator's last resort is sound at every level.
#[test]
fn over_1000_puzzles_have_one_solution_a_true_grade_and_a_short_path() {
    let mut distinct = HashSet::new();
    for level in levels() {
        for seed in (0..59).chain([u64::MAX]) {
            let puzzle = generate(level, seed);
            check_puzzle(puzzle, level);
            distinct.insert(puzzle);
        }
    }
    assert!(distinct.len() > 1200);
}

#[test]
fn a_guess_finishes_no_guess_proof_puzzle_but_many_others() {
    let falls = |puzzle| Notes::new(&puzzle, SquareSet::EMPTY).falls_to_a_guess();
    let mut replaced = 0;
    for level in levels().into_iter().filter(|level| level.grade() == Grade::Hard) {
        for seed in 0..30 {
            let (puzzle, usual) = (generate_guess_proof(level, seed), generate(level, seed));
            check_puzzle(puzzle, level);
            assert!(!falls(puzzle), "{puzzle:?}");
            assert_eq!(puzzle != usual, falls(usual));
            replaced += u32::from(puzzle != usual);
        }
    }
    assert!(replaced > 20);
}

#[test]
fn the_dailies_never_change() {
    #[derive(Deserialize)]
    struct Frozen {
        date: Date,
        size: Size,
        grade: Grade,
        given: SquareSet,
        blocked: SquareSet,
    }
    let samples: Vec<Frozen> = serde_json::from_str(include_str!("dailies.json")).unwrap();
    assert!(samples.len() >= 9);
    for Frozen { date, size, grade, given, blocked } in samples {
        assert_eq!(date.daily_level(), Level::new(size, grade).unwrap());
        assert_eq!(daily(date), Position::new(size, given, blocked).unwrap());
        check_puzzle(daily(date), date.daily_level());
    }
}

/// A small change to the choice of deduction alters only a few dailies, which samples would miss.
#[test]
fn three_years_of_dailies_keep_their_checksum() {
    let puzzles = dates_from(date("2027-01-01")).take(1096).map(daily);
    let text: String = puzzles.map(|day| format!("{}/{};", day.given(), day.blocked())).collect();
    let checksum =
        text.bytes().fold(0_u64, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(checksum, 14_048_173_909_422_554_364);
}

#[test]
fn the_calendar_repeats_after_400_years_and_the_levels_after_a_week() {
    let dates: Vec<_> = dates_from(date("-200-01-01")).take(146_097 + 1).collect();
    assert_eq!(dates.last(), Some(&date("0200-01-01")));
    for week in dates.windows(8) {
        assert!(week[0] < week[1] && week[1].previous() == week[0]);
        assert_eq!(week[0].daily_level(), week[7].daily_level());
        assert!(
            Grade::ALL
                .iter()
                .all(|&grade| week.iter().any(|day| day.daily_level().grade() == grade))
        );
    }
}

#[test]
fn days_are_counted_across_leap_days_and_cycles() {
    let monday = date("0001-01-01");
    for (days, day) in (-146_097..).zip(dates_from(date("-399-01-01")).take(2 * 146_097 + 1)) {
        assert_eq!((day.days_since(monday), monday.plus_days(days)), (days, day));
        assert_eq!(i64::from(day.weekday()), days.rem_euclid(7));
    }
    assert_eq!(date("2026-12-25").weekday(), 4);
    assert_eq!(date("2000-03-01").days_since(date("1970-01-01")), 11_017);
}

#[test]
fn adding_days_stops_at_the_ends_of_the_calendar() {
    let [first, last] = [date("-2147483648-01-01"), date("2147483647-12-31")];
    assert_eq!(first.plus_days(last.days_since(first) - 1), date("2147483647-12-30"));
    assert_eq!(last.plus_days(first.days_since(last) + 1), date("-2147483648-01-02"));
    for start in [first, date("2026-12-25"), last] {
        assert_eq!([start.plus_days(i64::MIN), start.plus_days(i64::MAX)], [first, last]);
    }
}

#[test]
fn only_real_dates_are_read() {
    for text in [
        "",
        "2026-02-29",
        "2100-02-29",
        "2026-13-01",
        "2026-00-10",
        "2026-04-31",
        "2026-1-5",
        "26-12-25",
        "2026-12-25T00:00",
        "é-é-é",
    ] {
        assert!(text.parse::<Date>().is_err(), "{text}");
    }
    assert_eq!(serde_json::to_string(&Date::new(2000, 2, 29)).unwrap(), r#""2000-02-29""#);
}

#[test]
fn the_ends_of_the_calendar_have_a_daily_and_a_streak() {
    let ends = [Date::new(i32::MIN, 1, 1).unwrap(), Date::new(i32::MAX, 12, 31).unwrap()];
    assert_eq!([ends[0].previous(), ends[1].next()], ends);
    for end in ends {
        assert_eq!(date(&end.to_string()), end);
        assert_eq!(streak(&ends, end), 1);
        check_puzzle(daily(end), end.daily_level());
    }
}

#[test]
fn a_streak_survives_a_day_and_travel_but_not_a_gap() {
    let solved = ["2026-12-31", "2099-01-01", "2026-12-30", "2027-01-01", "2026-12-31"].map(date);
    let streaks: Vec<_> =
        dates_from(date("2026-12-28")).take(7).map(|today| streak(&solved, today)).collect();
    assert_eq!(streaks, [0, 3, 3, 3, 3, 3, 0]);
    let decade: Vec<_> = dates_from(date("2020-01-01")).take(3653).collect();
    assert_eq!(streak(&decade, date("2030-01-01")), 3653);
}

#[test]
fn levels_refuse_other_sizes_and_grades() {
    assert!(Level::sizes().map(Size::get).eq(6..=12));
    assert_eq!(Level::new(size(5), Grade::Easy), Err(LevelError));
    assert!(serde_json::from_str::<Level>(r#"{"size":13,"grade":"hard"}"#).is_err());
    for level in levels() {
        let stored = format!(r#"{{"size":{},"grade":"{}"}}"#, level.size().get(), level.grade());
        assert_eq!(serde_json::to_string(&level).unwrap(), stored);
        assert_eq!(serde_json::from_str::<Level>(&stored).unwrap(), level);
        assert_eq!(level.grade().to_string().to_uppercase().parse(), Ok(level.grade()));
    }
    let refusal = "fiendish".parse::<Grade>().unwrap_err().to_string();
    assert!(Grade::ALL.iter().all(|grade| refusal.contains(&grade.to_string())));
}

#[test]
fn classics_have_as_many_solutions_as_they_say() {
    for classic in CLASSICS {
        assert_eq!(oracle::completions(&classic.position()).len(), usize::from(classic.solutions));
    }
    assert_eq!((CLASSICS[0].id, CLASSICS[0].position().given()), ("nauck", squares("b4 d5")));
    assert_eq!(HashSet::from(CLASSICS.map(|classic| classic.id)).len(), CLASSICS.len());
}

#[test]
fn the_half_turn_classic_is_the_same_upside_down() {
    let classic = CLASSICS.iter().find(|classic| classic.id == "half-turn").unwrap();
    let queens = oracle::completions(&classic.position())[0];
    let solution = Position::empty(Size::CLASSIC).with_queens(queens).unwrap().solution().unwrap();
    assert_eq!(solution.transformed(Symmetry::HalfTurn), solution);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn deduction_finishes_a_puzzle_after_any_correct_queens_and_crosses(
        level in prop::sample::select(levels()),
        seed: u64,
    ) {
        let (puzzle, mut rng) = (generate(level, seed), Rng::with_seed(seed));
        let solved = follow(puzzle, SquareSet::EMPTY).1;
        for (queens, crosses) in [(0, 3), (0, 10), (0, 40), (10, 0), (10, 10), (30, 30)] {
            let start = puzzle.with_queens(some_of(&mut rng, solved.queens(), queens)).unwrap();
            let excluded = some_of(&mut rng, puzzle.vacant() - solved.queens(), crosses);
            prop_assert_eq!(follow(start, excluded).1, solved);
        }
    }

    #[test]
    fn a_streak_is_the_longest_run_beside_today(days in prop::collection::vec(0..15_usize, 0..20)) {
        let calendar: Vec<_> = dates_from(date("2028-02-22")).take(15).collect();
        let solved: Vec<_> = days.iter().map(|&day| calendar[day]).collect();
        let runs = (0..=8).flat_map(|first| (first.max(6)..15).map(move |last| first..last + 1));
        let whole = runs.filter(|run| run.clone().all(|day| days.contains(&day)));
        prop_assert_eq!(streak(&solved, calendar[7]) as usize, whole.map(|run| run.len()).max().unwrap_or(0));
    }
}
