//! Local search against the book, and against a recount of every pair at every step.

use proptest::prelude::*;
use queens_engine::{
    board::{Square, SquareSet},
    local::{Columns, Ending, Event, Method, Move, Plan, Run, Setting, Settings, StartError},
};

use crate::support::{seeded, size, square, squares};

fn attack(a: Square, b: Square) -> bool {
    a.rank() == b.rank() || a.rank().abs_diff(b.rank()) == a.file().abs_diff(b.file())
}

fn naive_cost(queens: SquareSet) -> u16 {
    let queens: Vec<_> = queens.iter().collect();
    let later =
        |(index, &a): (usize, &Square)| queens[..index].iter().filter(|&&b| attack(a, b)).count();
    queens.iter().enumerate().map(later).sum::<usize>() as u16
}

fn naive_conflicts(queens: SquareSet, square: Square) -> u16 {
    queens.iter().filter(|&queen| queen.file() != square.file() && attack(queen, square)).count()
        as u16
}

fn moved(queens: SquareSet, to: Square) -> SquareSet {
    queens.iter().map(|queen| if queen.file() == to.file() { to } else { queen }).collect()
}

fn plan(n: u8, method: Method, seed: u64, settings: &[(Setting, u16)]) -> Plan {
    let mut plan = Plan::new(size(n), method, seed).unwrap();
    plan.settings = Settings::try_from(settings.to_vec()).unwrap();
    plan
}

fn finished(plan: &Plan) -> Run {
    let mut run = Run::new(plan);
    run.finish();
    run
}

#[test]
fn the_books_board_costs_17_and_has_eight_best_moves_of_12() {
    let board = Columns::new(size(8), squares("a4 b3 c2 d5 e4 f3 g2 h3")).unwrap();
    assert_eq!(board, Columns::textbook());
    assert_eq!((board.cost(), board.fitness()), (17, 11));
    assert_eq!(board.best_moves(), (12, squares("b6 b8 e1 e7 f6 f8 g1 g7")));
    let first_move = |seed| {
        let mut run = Run::new(&Plan::from_start(board, Method::Climb, seed));
        run.advance();
        (run.board().queens() - board.queens()).first().unwrap()
    };
    assert_eq!((0..100).map(first_move).collect::<SquareSet>(), board.best_moves().1);
}

#[test]
fn ten_thousand_starts_fare_as_the_book_says() {
    // The steps of the second are a tenth off the book's in other simulations too.
    for (method, percent, to_succeed, to_fail, slack) in
        [(Method::Climb, 14.0, 4.0, 3.0, 0.3), (Method::Sideways, 94.0, 21.0, 64.0, 6.0)]
    {
        let runs = (0..10_000).map(|seed| finished(&plan(8, method, seed, &[])));
        let (solved, failed): (Vec<_>, Vec<_>) = runs.partition(|run| run.board().cost() == 0);
        let mean =
            |runs: &[Run]| runs.iter().map(Run::step).sum::<u64>() as f64 / runs.len() as f64;
        let found = (solved.len() as f64 / 100.0, mean(&solved), mean(&failed));
        assert!((found.0 - percent).abs() <= 2.0, "{method}: {found:?}");
        assert!((found.1 - to_succeed).abs() <= slack, "{method}: {found:?}");
        assert!((found.2 - to_fail).abs() <= slack, "{method}: {found:?}");
    }
}

/// Holds the step from `before` to `after` to its method's rule, by the naive counts alone.
fn check_step(before: &Run, after: &Run) {
    let (old, new) = (before.board().queens(), after.board().queens());
    let (vacant, cost) = (before.board().size().squares() - old, naive_cost(old));
    let cheapest = || vacant.iter().map(|to| naive_cost(moved(old, to))).min().unwrap();
    let is_made = |made: Move| {
        old.contains(made.from) && made.from.file() == made.to.file() && moved(old, made.to) == new
    };
    assert_eq!(after.board().cost(), naive_cost(new));
    match after.event() {
        Event::Improve(made) => {
            assert!(is_made(made) && naive_cost(new) == cheapest() && cheapest() < cost)
        }
        Event::Sideways(made) => {
            assert!(is_made(made) && naive_cost(new) == cost && cheapest() == cost);
            assert!(after.sideways() == before.sideways() + 1 && after.sideways() <= 100);
        }
        Event::Restart => assert!(cheapest() >= cost && after.restarts() == before.restarts() + 1),
        Event::Repair(made) => {
            let column =
                before.board().size().squares().iter().filter(|it| it.file() == made.to.file());
            assert!(is_made(made) && naive_conflicts(old, made.from) > 0);
            assert_eq!(
                Some(naive_conflicts(old, made.to)),
                column.map(|it| naive_conflicts(old, it)).min()
            );
        }
        Event::Propose(it) => {
            assert_eq!(it.rise, naive_cost(moved(old, it.proposed.to)) as i16 - cost as i16);
            assert!(
                (it.chance - (-f64::from(it.rise) / it.temperature).exp().min(1.0)).abs() < 1e-12
            );
            assert!(vacant.contains(it.proposed.to) && after.temperature() < Some(it.temperature));
            assert!(if it.taken { is_made(it.proposed) } else { old == new && it.rise > 0 });
        }
        _ => {
            let population = after.population().unwrap();
            let birth = population.children().last().unwrap();
            let [first, second] = birth.parents.map(|parent| population.parents()[parent].queens());
            let crossed = first
                .iter()
                .take(birth.cut.into())
                .chain(second.iter().skip(birth.cut.into()))
                .collect();
            assert_eq!(birth.mutation.map_or(crossed, |mutation| moved(crossed, mutation.to)), new);
            assert!(
                (1..birth.child.size().get()).contains(&birth.cut) && birth.child == *after.board()
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_step_keeps_its_rule_and_its_cost(
        n in prop_oneof![4 => 4..=9u8, 1 => 10..=26u8],
        method in prop::sample::select(Method::ALL),
        seed: u64,
    ) {
        let mut run = Run::new(&plan(n, method, seed, &[(Setting::Restarts, 2), (Setting::Halving, 40)]));
        for _ in 0..if n > 9 { 8 } else { 300 } {
            let before = run.clone();
            if !run.advance() {
                break;
            }
            check_step(&before, &run);
        }
        let (board, queens) = (run.board(), run.board().queens());
        for square in size(n).squares().iter() {
            prop_assert_eq!(board.cost_with(square), naive_cost(moved(queens, square)));
            prop_assert_eq!(board.conflicts(square), naive_conflicts(queens, square));
        }
    }
}

#[test]
fn annealing_takes_worse_moves_as_often_as_their_chances_say() {
    let mut run = Run::new(&plan(
        26,
        Method::Anneal,
        1,
        &[(Setting::Temperature, 4), (Setting::Halving, 10_000)],
    ));
    let (mut expected, mut taken) = (0.0, 0.0);
    while run.advance() && run.step() < 20_000 {
        if let Event::Propose(it) = run.event()
            && it.rise > 0
        {
            (expected, taken) = (expected + it.chance, taken + f64::from(u8::from(it.taken)));
        }
    }
    assert!(
        expected > 3000.0 && (taken / expected - 1.0_f64).abs() < 0.04,
        "{taken} of {expected}"
    );
}

#[test]
fn a_run_that_fails_says_why() {
    let failure = |n, method, settings: &[_], ending| {
        let mut runs = (0..200).map(|seed| finished(&plan(n, method, seed, settings)));
        runs.find(|run| run.ending() == Some(ending)).unwrap()
    };
    assert_eq!(
        failure(8, Method::Climb, &[(Setting::Restarts, 3)], Ending::LocalMinimum).restarts(),
        3
    );
    assert_eq!(failure(8, Method::Sideways, &[], Ending::Plateau).sideways(), 100);
    assert_eq!(failure(8, Method::Conflicts, &[], Ending::OutOfSteps).step(), 1000);
    assert_eq!(failure(8, Method::Anneal, &[(Setting::Halving, 5)], Ending::Frozen).step(), 30);
    assert_eq!(
        failure(8, Method::Genetic, &[(Setting::Mutation, 0)], Ending::OutOfSteps).step(),
        20_000
    );
}

#[test]
fn bad_starts_and_settings_are_refused() {
    assert_eq!(Plan::new(size(1), Method::Climb, 1), Err(StartError::NoMove));
    assert_eq!(Plan::new(size(3), Method::Climb, 1), Err(StartError::NoSolution(size(3))));
    let start = |queens| Columns::new(size(4), squares(queens));
    assert_eq!(start("a1 b1 d1"), Err(StartError::Column { file: 2, queens: 0 }));
    assert_eq!(start("a1 a2 c1 d1"), Err(StartError::Column { file: 0, queens: 2 }));
    assert_eq!(start("a1 b1 c1 d5"), Err(StartError::OffBoard(square("d5"), size(4))));
    assert_eq!(Columns::textbook().with_queen(square("z26")), Columns::textbook());
    assert!(Settings::default().with(Setting::Population, 1).is_err());
    assert!(serde_json::from_str::<Settings>(r#"[["Halving", 0]]"#).is_err());
}

/// Links hold seeds, so these must never change. The browser's tests read the same file.
#[test]
fn seeds_give_the_runs_that_they_always_gave() {
    type Sample = (u8, Method, u64, Vec<(Setting, u16)>, u64, String);
    let samples: Vec<Sample> = serde_json::from_str(include_str!("local-runs.json")).unwrap();
    for (n, method, seed, settings, steps, queens) in samples {
        let run = finished(&plan(n, method, seed, &settings));
        assert_eq!(
            (run.step(), run.board().queens().to_string()),
            (steps, queens),
            "{method} {seed}"
        );
    }
}
