use fastrand::Rng;
use queens_engine::{
    board::{Position, Size, Solution, Square, SquareSet},
    search::{Repair, complete, insight, repair, solutions_after},
};

use crate::{oracle, support::*};

/// Up to `count` more queens for the player, each on a random safe square.
pub fn with_safe_queens(rng: &mut Rng, mut position: Position, count: u8) -> Position {
    for _ in 0..count {
        let safe = position.safe();
        let Some(queen) = safe.iter().nth(rng.u32(..safe.len().max(1) as u32) as usize) else {
            break;
        };
        position = position.with_queens(position.queens() | queen.into()).unwrap();
    }
    position
}

/// A position that may have given queens, blocked squares, conflicts, or a queen on every square.
pub fn any_position(rng: &mut Rng, size: Size) -> Position {
    let (given, blocked) = (rng.u8(..3), [0, 0, 5, 25][rng.u8(..4) as usize]);
    let given = with_safe_queens(rng, Position::empty(size), given).queens();
    let blocked = some_of(rng, size.squares() - given, blocked);
    let count = rng.u8(..size.get());
    let position = with_safe_queens(rng, Position::new(size, given, blocked).unwrap(), count);
    let strays = [0, 0, 0, 0, 0, 3, 10, 20, 50, 100][rng.u8(..10) as usize];
    position.with_queens(position.queens() | some_of(rng, position.vacant(), strays)).unwrap()
}

pub fn assert_completes(position: &Position, solution: Solution) {
    let queens = solution.queens();
    assert_eq!(queens.len(), usize::from(position.size()));
    assert!(queens.iter().all(|a| queens.iter().all(|b| !oracle::in_line(a, b))));
    assert!((position.all_queens() - queens).is_empty(), "{position:?}");
    assert!((position.blocked() & queens).is_empty(), "{position:?}");
}

fn checked_repair(position: &Position) -> Option<Repair> {
    let repair = repair(position)?;
    assert_eq!(repair.lift, position.queens() - repair.solution.queens());
    assert_completes(&position.cleared(), repair.solution);
    Some(repair)
}

fn fewest_to_lift(position: &Position, solutions: &[SquareSet]) -> Option<usize> {
    solutions.iter().map(|&solution| (position.queens() - solution).len()).min()
}

/// Every conflict-free way to put `count` queens on 8×8.
fn placements(count: usize) -> Vec<Position> {
    (0..count).fold(vec![position(8, "")], |positions, _| {
        let extend = |position: &Position| {
            let (position, last) = (*position, position.queens().iter().last());
            let later = position.safe().iter().filter(move |&square| Some(square) > last);
            later.map(move |queen| position.with_queens(position.queens() | queen.into()).unwrap())
        };
        positions.iter().flat_map(extend).collect()
    })
}

#[test]
fn completion_repair_and_insight_match_the_oracle() {
    let mut rng = Rng::with_seed(1);
    for n in (1..=9).cycle().take(1800) {
        let position = any_position(&mut rng, size(n));
        let completions = oracle::completions(&position);
        match complete(&position) {
            Some(solution) => assert!(completions.contains(&solution.queens()), "{position:?}"),
            None => assert_eq!(completions, [], "{position:?}"),
        }

        let fewest = fewest_to_lift(&position, &oracle::completions(&position.cleared()));
        let repaired = checked_repair(&position).map(|repair| (repair.lift.len(), repair.fewest));
        assert_eq!(repaired, fewest.map(|count| (count, true)), "{position:?}");

        let insight = insight(&position);
        let passing = |square| completions.iter().filter(|queens| queens.contains(square)).count();
        let through = position.safe().iter().map(|square| (square, passing(square) as u64));
        assert_eq!((insight.solutions, insight.exact), (completions.len() as u64, true));
        assert_eq!(insight.through, through.collect::<Vec<_>>());
    }
}

#[test]
fn the_fewest_to_lift_is_exact_up_to_12() {
    let mut rng = Rng::with_seed(2);
    for n in 10..=12 {
        let board = position(n, "");
        let solutions = oracle::completions(&board);
        for round in 0..40 {
            let position = match round % 2 {
                0 => with_safe_queens(&mut rng, board, n),
                _ => board.with_queens(some_of(&mut rng, board.vacant(), round * 2)).unwrap(),
            };
            let repair = checked_repair(&position).unwrap();
            assert!(repair.fewest);
            assert_eq!(Some(repair.lift.len()), fewest_to_lift(&position, &solutions));
        }
    }
}

#[test]
fn large_boards_are_repaired_even_when_the_proof_is_cut_short() {
    let board = position(26, "");
    let dark = board.vacant().iter().filter(|at| (at.file() + at.rank()) % 2 == 0).collect();
    assert!(!checked_repair(&board.with_queens(dark).unwrap()).unwrap().fewest);

    let full = checked_repair(&board.with_queens(board.vacant()).unwrap()).unwrap();
    assert_eq!((full.lift.len(), full.fewest), (26 * 25, true));
}

#[test]
fn given_queens_that_conflict_leave_no_solution() {
    assert_eq!(repair(&Position::new(size(8), squares("a1 h8"), squares("")).unwrap()), None);
}

#[test]
fn every_empty_board_but_two_is_completed() {
    for size in Size::all() {
        let solution = complete(&Position::empty(size));
        assert_eq!(solution.is_some(), size.is_solvable());
        solution.inspect(|&solution| assert_completes(&Position::empty(size), solution));
    }
}

#[test]
fn the_known_8_by_8_positions_come_out_as_published() {
    assert_eq!(complete(&position(8, "a8 c7")), None);
    assert_eq!(insight(&position(8, "b4 d5")).solutions, 2);
    assert_eq!(repair(&position(8, "a8 c7 e6 g5 d3")).unwrap().lift, squares("a8"));
    assert_eq!(repair(&position(8, "a8 c7 e6 b5 d2")).unwrap().lift.len(), 3);
}

#[test]
fn the_share_of_dead_ends_on_8_by_8_matches_brute_force() {
    for (queens, percent) in [(2, 18.0), (3, 61.0), (4, 83.0), (5, 89.0)] {
        let positions = placements(queens);
        let dead = positions.iter().filter(|position| complete(position).is_none()).count();
        assert_eq!((100.0 * dead as f64 / positions.len() as f64).round(), percent);
    }
}

#[test]
fn the_46736_five_queen_positions_need_as_many_lifted_as_brute_force_says() {
    let mut needing = [0; 4];
    for position in placements(5) {
        needing[repair(&position).unwrap().lift.len()] += 1;
    }
    assert_eq!(needing, [5072, 17_464, 21_256, 2944]);
}

#[test]
fn insight_is_exact_on_12_and_a_lower_bound_on_16() {
    let (twelve, sixteen) = (insight(&position(12, "")), insight(&position(16, "")));
    assert_eq!((twelve.solutions, twelve.exact), (14_200, true));
    assert!(!sixteen.exact && sixteen.through.is_empty());
    assert!((1..14_772_512).contains(&sixteen.solutions));
}

#[test]
fn the_largest_empty_board_that_insight_counts_whole_is_13() {
    let (thirteen, fourteen) = (insight(&position(13, "")), insight(&position(14, "")));
    assert_eq!((thirteen.solutions, thirteen.exact), (73_712, true));
    assert_eq!(thirteen.through.iter().map(|&(_, count)| count).sum::<u64>(), 13 * 73_712);
    assert!(!fourteen.exact && fourteen.through.is_empty());
    assert!((1..365_596).contains(&fourteen.solutions));
}

#[test]
fn solutions_are_listed_in_order_from_any_of_them() {
    for n in 1..=9 {
        let all: Vec<_> = solutions_after(size(n), None).collect();
        let queens: Vec<_> = all.iter().map(Solution::queens).collect();
        assert_eq!(queens, oracle::completions(&position(n, "")));
        for (index, &solution) in all.iter().enumerate() {
            let next = solutions_after(size(n), Some(solution)).next();
            assert_eq!(next.as_ref(), all.get(index + 1));
        }
    }
}

#[test]
fn every_size_lists_a_page() {
    for size in Size::all().skip(6) {
        let page: Vec<_> = solutions_after(size, None).take(24).collect();
        assert!(page.len() == 24 && page.is_sorted_by(|a, b| a < b));
        page.iter().for_each(|&solution| assert_completes(&Position::empty(size), solution));
    }
}

#[test]
fn a_solution_of_another_size_is_compared_as_an_index_list() {
    for other in [5, 10] {
        let after = solutions_after(size(other), None).nth(3).unwrap();
        let later = solutions_after(size(8), None).filter(|own| own.columns() > after.columns());
        assert!(solutions_after(size(8), Some(after)).eq(later));
    }
}

#[test]
#[ignore = "needs the reference data"]
fn reference_verdicts_on_excluded_diagonals_agree() {
    let folder = std::env::var("QUEENS_REFERENCE").expect("QUEENS_REFERENCE names the folder");
    let table = std::fs::read_to_string(format!("{folder}/excluded-diagonals.tsv")).unwrap();
    assert_eq!(table.lines().skip(1).count(), 600);
    for record in table.lines().skip(1) {
        let [id, n, verdict, grid] = record.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not four fields: {record}")
        };
        let size: Size = n.parse().unwrap();
        let rows: Vec<_> = grid.split('/').map(str::as_bytes).collect();
        let is_blocked = |square: &Square| {
            rows[usize::from(size.row_of(*square))][usize::from(square.file())] == b'#'
        };
        let blocked = size.squares().iter().filter(is_blocked).collect();
        let board = Position::new(size, SquareSet::EMPTY, blocked).unwrap();
        let solution = complete(&board);
        assert_eq!(solution.is_some(), verdict == "solvable", "{id}");
        solution.inspect(|&solution| assert_completes(&board, solution));
    }
}
