use queens_engine::{
    board::Size,
    count::{Batch, LARGEST, Tally, batches},
    published,
};

use crate::support::size;

fn tallies(n: u8) -> impl Iterator<Item = Tally> {
    batches(size(n)).unwrap().into_iter().map(Batch::count)
}

fn assert_published(n: u8) {
    let tally = tallies(n).sum::<Tally>();
    assert_eq!(tally.solutions(), published::solutions(size(n)), "solutions of {n}×{n}");
    assert_eq!(tally.families(), published::families(size(n)), "families of {n}×{n}");
}

#[test]
fn counts_to_17_match_the_published_numbers() {
    (1..=17).for_each(assert_published);
}

#[test]
#[ignore = "takes minutes even with --profile fast"]
fn counts_from_18_match_the_published_numbers() {
    (18..=LARGEST.get()).for_each(assert_published);
}

/// The sizes whose lists must be divided to fit a block's width, with overflow checks on.
#[test]
fn a_few_batches_of_the_largest_boards_find_about_their_share() {
    for n in 18..=LARGEST.get() {
        let share =
            published::solutions(size(n)) as f64 * 8.0 / batches(size(n)).unwrap().len() as f64;
        let found = tallies(n).take(8).sum::<Tally>().solutions() as f64;
        assert!((0.5..2.0).contains(&(found / share)), "{n}×{n} found {found} for {share}");
    }
}

#[test]
fn the_released_sizes_keep_their_batches() {
    let counts = (13..=18).map(|n| batches(size(n)).unwrap().len());
    assert!(counts.eq([1, 4, 16, 64, 192, 512]));
}

#[test]
fn only_sizes_up_to_the_largest_have_batches() {
    for size in Size::all() {
        assert_eq!(batches(size).is_some_and(|all| !all.is_empty()), size <= LARGEST);
    }
    assert_eq!(batches(size(21)), None);
}

#[test]
fn solutions_so_far_keep_pace_with_the_batches_done() {
    for n in [15, 16] {
        let tallies: Vec<_> = tallies(n).collect();
        let total = published::solutions(size(n)) as f64;
        for done in 0..=tallies.len() {
            let found = tallies[..done].iter().copied().sum::<Tally>().solutions() as f64;
            let lead = found / total - done as f64 / tallies.len() as f64;
            assert!(lead.abs() < 0.05, "{n}×{n} is off by {lead} after {done} batches");
        }
    }
}

#[test]
fn a_batch_of_no_count_is_refused() {
    assert!(serde_json::from_str::<Batch>("[8,0]").is_ok());
    for text in ["[8,1]", "[21,0]", "[0,0]", "[18,65535]"] {
        assert!(serde_json::from_str::<Batch>(text).is_err(), "{text}");
    }
}
