use proptest::{
    collection::vec,
    prelude::*,
    sample::{select, subsequence},
};
use queens_engine::board::Size;

use super::*;

fn empty(n: u8) -> Position {
    Position::empty(Size::new(n).unwrap())
}

/// Returns the clock and the places there.
fn reach(race: &mut Race, target: Target) -> (u64, Vec<Option<usize>>) {
    while !race.seek(target) {}
    (race.step(), race.entrants().iter().map(|entrant| race.place(entrant)).collect())
}

#[test]
fn plain_backtracking_wins_on_8x8() {
    let mut race = Race::new(&empty(8), Algorithm::ALL, Goal::First);
    assert_eq!(reach(&mut race, Target::Check(875)), (875, vec![None; 4]));
    assert_eq!(reach(&mut race, Target::NextFinish), (876, vec![Some(1), Some(1), None, None]));
    assert_eq!(reach(&mut race, Target::NextFinish), (966, vec![Some(1), Some(1), Some(3), None]));
    assert_eq!(reach(&mut race, Target::End), (4260, vec![Some(1), Some(1), Some(3), Some(4)]));
    let shares: Vec<_> = race.entrants().iter().map(|entrant| race.share(entrant)).collect();
    assert_eq!(shares, [876.0, 876.0, 966.0, 4260.0].map(|checks| checks / 4260.0));
}

#[test]
fn plain_backtracking_is_left_standing_on_22x22() {
    let mut race = Race::new(&empty(22), &[Algorithm::Rows, Algorithm::Fewest], Goal::First);
    assert_eq!(reach(&mut race, Target::NextFinish), (17_336, vec![None, Some(1)]));
    assert!(!race.seek(Target::End) && race.step() < 100_000, "one seek is one short slice");
    // A140450.
    assert_eq!(reach(&mut race, Target::NextFinish), (38_217_905, vec![Some(2), Some(1)]));
    assert!(race.is_finished());
}

#[test]
fn a_start_with_a_conflict_is_a_tie_before_the_first_check() {
    let start = empty(8).with_queens("a1 b2".parse().unwrap()).unwrap();
    let mut race = Race::new(&start, Algorithm::ALL, Goal::All);
    assert!(race.is_finished());
    assert_eq!(reach(&mut race, Target::NextFinish), (0, vec![Some(1); 4]));
    assert_eq!(race.share(&race.entrants()[0]), 0.0);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(60))]

    #[test]
    fn wherever_the_clock_goes_each_order_has_done_what_it_pays_for(
        n in 1..=8u8,
        goal in select(&Goal::ALL),
        orders in subsequence(Algorithm::ALL, 2..=4),
        targets in vec(prop_oneof![
            (0..2000u64).prop_map(Target::Check),
            (0..90_000u64).prop_map(Target::Check),
            select(&[Target::NextFinish, Target::End]),
        ], 6),
    ) {
        let history = |&order: &Algorithm| {
            let mut trace = Trace::with_algorithm(&empty(n), order, goal);
            let mut checks = vec![0];
            while trace.advance(1) == 1 {
                checks.push(trace.counters().checks());
            }
            checks
        };
        let histories: Vec<Vec<u64>> = orders.iter().map(history).collect();
        let ends: Vec<u64> = histories.iter().map(|checks| checks[checks.len() - 1]).collect();
        let last = *ends.iter().max().unwrap();
        let (mut race, mut clock) = (Race::new(&empty(n), &orders, goal), 0);
        for target in targets {
            clock = match target {
                Target::Check(check) => check.min(last),
                Target::NextFinish => ends.iter().copied().filter(|&end| end > clock).min().unwrap_or(last),
                Target::End => last,
            };
            let place = |&own| (own <= clock).then(|| 1 + ends.iter().filter(|&&end| end < own).count());
            prop_assert_eq!(reach(&mut race, target), (clock, ends.iter().map(place).collect()));
            for (entrant, checks) in race.entrants().iter().zip(&histories) {
                let step = checks.iter().rposition(|&checks| checks <= clock);
                prop_assert_eq!(Some(entrant.trace().step() as usize), step);
            }
        }
    }
}
