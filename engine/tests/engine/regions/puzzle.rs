use std::collections::HashSet;

use queens_engine::{
    board::{Position, Regions, Size, SquareSet},
    puzzle::Date,
    reason::{Hint, Technique},
    regions::{Grade, Level, LevelError, daily, daily_level, generate},
};
use serde::Deserialize;

use super::{
    hint::follow,
    naive::{self, CROSSING, Notes},
};
use crate::support::*;

fn levels() -> impl Iterator<Item = Level> {
    Level::sizes().flat_map(|size| Grade::all().map(move |grade| Level::new(size, grade).unwrap()))
}

fn days_from_2026(days: i64) -> impl Iterator<Item = Date> {
    (0..days).map(|day| Date::new(2026, 1, 1).unwrap().plus_days(day))
}

fn checksum(puzzles: impl Iterator<Item = Position>) -> u64 {
    let text: String = puzzles.map(|puzzle| puzzle.regions().unwrap().to_string()).collect();
    text.bytes().fold(0, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}

/// Checks every promise of the generator, and returns the solution.
fn check_puzzle(puzzle: Position, level: Level) -> SquareSet {
    let n = usize::from(level.size());
    assert_eq!(puzzle.vacant(), level.size().squares());
    for region in naive::regions(&puzzle) {
        assert!(naive::is_connected(&region), "{puzzle:?}");
        assert!((2..=2 * n + 1).contains(&region.len()), "{puzzle:?}");
    }

    let notes = Notes::new(&puzzle, SquareSet::EMPTY);
    let (below, own) = match level.grade() {
        Grade::Easy => (0, 2),
        Grade::Medium => (2, 3),
        Grade::Hard => (3, 5),
        _ => (5, 6),
    };
    let stuck = notes.exhausted(&CROSSING[..below]);
    assert!(!stuck.groups.is_empty() && stuck.is_solved_by(&CROSSING[..own]), "{puzzle:?}");
    assert!(level.grade() < Grade::Hard || !notes.falls_to_a_guess(), "{puzzle:?}");

    let path = follow(puzzle, SquareSet::EMPTY);
    let ((end, _, _), steps) = path.split_last().unwrap();
    assert_eq!(notes.completions(), [end.queens()], "{puzzle:?}");
    let technique = |(_, _, hint): &(_, _, Hint)| match hint {
        Hint::Deduced { deduction, .. } => deduction.technique(),
        _ => panic!("{hint:?} is no deduction, in {puzzle:?}"),
    };
    assert!(steps.iter().all(|step| technique(step) <= CROSSING[own - 1]), "{puzzle:?}");
    assert!(technique(&steps[0]) <= Technique::Starves, "no way into {puzzle:?}");
    assert!(steps.len() - n <= n + 4, "too much bookkeeping in {puzzle:?}");
    end.queens()
}

#[test]
fn a_thousand_puzzles_have_one_solution_a_true_grade_and_connected_regions() {
    let mut distinct = HashSet::new();
    for level in levels() {
        let puzzles: Vec<_> = (0..49).chain([u64::MAX]).map(|seed| generate(level, seed)).collect();
        let solutions: HashSet<_> = puzzles.iter().map(|&one| check_puzzle(one, level)).collect();
        assert!(solutions.len() > 20, "{level:?}");
        distinct.extend(puzzles);
    }
    assert_eq!(distinct.len(), 1000);
}

/// From the first daily to the end of 2037.
#[test]
#[ignore = "takes about a minute"]
fn the_dailies_hold_for_ten_years() {
    let puzzles: Vec<_> = days_from_2026(4383).map(daily).collect();
    for (date, &puzzle) in days_from_2026(4383).zip(&puzzles) {
        check_puzzle(puzzle, daily_level(date));
    }
    assert_eq!(puzzles.iter().collect::<HashSet<_>>().len(), puzzles.len());
    assert_eq!(checksum(puzzles.into_iter()), 7_504_189_459_791_304_755);
}

#[test]
fn the_dailies_never_change() {
    #[derive(Deserialize)]
    struct Frozen {
        date: Date,
        size: Size,
        grade: Grade,
        regions: Regions,
        solution: SquareSet,
    }
    let samples: Vec<Frozen> =
        serde_json::from_str(include_str!("../region-dailies.json")).unwrap();
    assert!(samples.len() >= 7);
    for Frozen { date, size, grade, regions, solution } in samples {
        assert_eq!(daily_level(date), Level::new(size, grade).unwrap());
        assert_eq!(daily(date), regions.into());
        assert_eq!(check_puzzle(regions.into(), daily_level(date)), solution);
    }
}

/// A small change to the choice of deduction alters only a few dailies, which samples would miss.
#[test]
fn a_year_of_dailies_keeps_its_checksum() {
    assert_eq!(checksum(days_from_2026(365).map(daily)), 6_815_658_491_647_344_444);
}

#[test]
fn the_ends_of_the_calendar_have_a_daily() {
    for end in [Date::new(i32::MIN, 1, 1).unwrap(), Date::new(i32::MAX, 12, 31).unwrap()] {
        check_puzzle(daily(end), daily_level(end));
    }
}

#[test]
fn levels_refuse_other_sizes_and_grades() {
    assert!(Level::sizes().map(Size::get).eq(7..=11));
    assert_eq!(Level::new(size(6), Grade::Easy), Err(LevelError));
    assert!(serde_json::from_str::<Level>(r#"{"size":12,"grade":"expert"}"#).is_err());
    for level in levels() {
        let stored = format!(r#"{{"size":{},"grade":"{}"}}"#, level.size().get(), level.grade());
        assert_eq!(serde_json::to_string(&level).unwrap(), stored);
        assert_eq!(serde_json::from_str::<Level>(&stored).unwrap(), level);
        assert_eq!(level.grade().to_string().to_uppercase().parse(), Ok(level.grade()));
    }
    let refusal = "fiendish".parse::<Grade>().unwrap_err().to_string();
    assert!(Grade::all().all(|grade| refusal.contains(&grade.to_string())));
}
