use std::collections::HashSet;

use proptest::prelude::*;
use queens_engine::local::large::{Error, Search, Tally, is_solution};

use crate::support::seeded;

type Queen = (u32, u32);

fn attacks(a: Queen, b: Queen) -> bool {
    a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1)
}

fn attackers(queens: &[Queen], square: Queen) -> usize {
    queens.iter().filter(|&&queen| attacks(queen, square)).count()
}

fn attacking_pairs(queens: &[Queen]) -> usize {
    (0..queens.len()).map(|last| attackers(&queens[..last], queens[last])).sum()
}

fn by_column(search: &Search) -> Vec<Queen> {
    let mut queens: Vec<_> = search.queens().collect();
    queens.sort_by_key(|queen| queen.1);
    queens
}

fn solve(size: u32, seed: u64) -> (Tally, Vec<u32>) {
    let mut search = Search::new(size, seed).unwrap();
    while search.step() {}
    (search.tally(), search.into_solution().unwrap())
}

/// Holds every step against a recount, and returns the last tally.
fn audit(size: u32, seed: u64) -> Tally {
    let mut search = Search::new(size, seed).unwrap();
    let (mut before, mut repairs) = (vec![], 0);
    while search.step() {
        let (queens, tally) = (by_column(&search), search.tally());
        assert_eq!(queens.len(), tally.placed as usize);
        assert!(queens.is_sorted_by(|a, b| a.1 < b.1), "a column has two queens");
        assert!(queens.iter().all(|queen| queen.0 < size && queen.1 < size));
        assert_eq!(attacking_pairs(&queens), tally.attacking_pairs as usize);
        if tally.repairs > repairs {
            assert_is_repair(&before, &queens);
        }
        (before, repairs) = (queens, tally.repairs);
    }
    search.tally()
}

/// At most one queen has moved: one that was attacked, to a best square of its column.
fn assert_is_repair(before: &[Queen], after: &[Queen]) {
    let moved: Vec<_> = before.iter().zip(after).filter(|(from, to)| from != to).collect();
    assert!(moved.len() <= 1);
    for (&from, &to) in moved {
        let others: Vec<_> = before.iter().copied().filter(|&queen| queen != from).collect();
        let fewest = (0..before.len() as u32).map(|row| attackers(&others, (row, from.1))).min();
        assert!(attackers(&others, from) > 0);
        assert_eq!(Some(attackers(&others, to)), fewest);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn kept_costs_equal_a_recount_at_every_step(size in 27u32..140, seed: u64) {
        prop_assert_eq!(audit(size, seed).attacking_pairs, 0);
    }
}

#[test]
fn a_start_that_is_stuck_is_followed_by_another() {
    let seed = (0..5000).find(|&seed| solve(27, seed).0.restarts > 0).unwrap();
    let tally = audit(27, seed);
    assert!(tally.repairs >= Search::REPAIRS_PER_START);
    assert_eq!((tally.placed, tally.attacking_pairs), (27, 0));
}

#[test]
fn every_small_size_is_solved() {
    for size in 27..600 {
        let queens: Vec<_> = (0..).zip(solve(size, size.into()).1).collect();
        assert_eq!((queens.len(), attacking_pairs(&queens)), (size as usize, 0));
    }
}

#[test]
fn each_seed_gives_a_board_of_its_own() {
    let seeds = (0..50).flat_map(|seed| [seed, (seed + 1) << 32]);
    assert_eq!(seeds.map(|seed| solve(100, seed).1).collect::<HashSet<_>>().len(), 100);
}

/// Links promise these. The browser's tests hold the same figures.
#[test]
fn seeds_give_the_boards_that_they_always_have() {
    let checksum = |(size, seed)| {
        let (tally, columns) = solve(size, seed);
        assert_eq!(is_solution(&columns), Ok(true));
        let mix = |sum: u32, &column: &u32| sum.wrapping_mul(31).wrapping_add(column);
        (tally.repairs, columns.iter().fold(0, mix))
    };
    let links = [(27, 1), (1000, u64::MAX), (100_000, 7), (1_000_000, 1), (3_000_000, 2)];
    let frozen =
        [(28, 1828172233), (12, 1061857666), (23, 2439153120), (52, 2722242228), (41, 10007358)];
    assert_eq!(links.map(checksum), frozen);
}

#[test]
fn other_sizes_are_refused() {
    for size in [0, 26, 3_000_001, u32::MAX] {
        assert_eq!(Search::new(size, 1).err(), Some(Error::Size(size)));
    }
}

#[test]
fn an_unfinished_search_has_no_solution() {
    assert_eq!(Search::new(27, 1).unwrap().into_solution(), None);
}

#[test]
fn the_check_agrees_with_a_comparison_of_all_pairs() {
    // Every list of up to six columns, where the last value is off the board.
    for size in 0..=6u32 {
        for code in 0..(size + 1).pow(size) {
            let column = |row| code / (size + 1).pow(row) % (size + 1);
            let columns: Vec<_> = (0..size).map(column).collect();
            let queens: Vec<_> = (0..).zip(columns.iter().copied()).collect();
            let is_right = !columns.contains(&size) && attacking_pairs(&queens) == 0;
            assert_eq!(is_solution(&columns), Ok(is_right), "{columns:?}");
        }
    }
}

#[test]
fn the_check_finds_one_wrong_queen_among_many() {
    let (_, solution) = solve(1000, 1);
    for row in [0, 500, 999] {
        for column in (0..1000).chain([u32::MAX]) {
            let mut columns = solution.clone();
            columns[row] = column;
            assert_eq!(is_solution(&columns), Ok(column == solution[row]));
        }
    }
}
