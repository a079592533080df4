use std::collections::BTreeSet;

use fastrand::Rng;
use proptest::prelude::*;
use queens_engine::board::{
    Line, Position, PositionError, Size, Solution, Square, SquareSet, Symmetry,
};

use crate::{oracle, support::*};

#[test]
fn attacks_match_the_oracle_on_every_size() {
    let mut rng = Rng::with_seed(1);
    for size in Size::all() {
        for density in [2, 10, 40] {
            let mut some = || some_of(&mut rng, size.squares(), density);
            let (queens, blocked): (SquareSet, SquareSet) = (some(), some());
            let board = Position::new(size, SquareSet::EMPTY, blocked - queens).unwrap();
            let position = board.with_queens(queens).unwrap();
            let (list, safe): (Vec<_>, _) = (queens.iter().collect(), position.safe());
            let mut conflict_ends = 0;
            for square in size.squares().iter() {
                let expected = oracle::attackers(&list, square);
                assert_eq!(position.attackers(square), expected);
                let taken = queens.contains(square) || blocked.contains(square);
                assert_eq!(safe.contains(square), expected.is_empty() && !taken);
                conflict_ends += if queens.contains(square) { expected.len() } else { 0 };
            }
            assert_eq!(position.conflicts().len() * 2, conflict_ends);
        }
    }
}

#[test]
fn a_queen_stops_a_line() {
    let expected = [[square("a1"), square("d4")], [square("d4"), square("h8")]];
    assert_eq!(position(8, "a1 d4 h8").conflicts(), expected);
}

#[test]
fn exactly_92_of_the_40320_permutations_win() {
    let wins = (0..40_320).filter(|&index| {
        let (mut files, mut index): (Vec<u8>, usize) = ((0..8).collect(), index);
        let queens = (0..8).map(|rank| {
            let choice = index % files.len();
            index /= files.len();
            Square::new(files.remove(choice), rank).unwrap()
        });
        Position::empty(Size::CLASSIC).with_queens(queens.collect()).unwrap().is_solved()
    });
    assert_eq!(wins.count(), 92);
}

#[test]
fn a_win_needs_exactly_n_queens() {
    assert!(!position(4, "a2 b4 c1").is_solved());
    assert!(!position(4, "a2 b4 c1 d3 a1").is_solved());
    assert!(position(1, "a1").is_solved());
}

#[test]
fn a_line_with_no_queen_and_no_safe_square_is_dead() {
    assert_eq!(position(4, "a4 c3").dead_lines(), [Line::Row(1), Line::Column(3)]);
}

#[test]
fn positions_refuse_impossible_squares() {
    let board = Position::new(size(4), squares("a1"), squares("b2")).unwrap();
    let refusal = |queens| board.with_queens(squares(queens)).unwrap_err();
    assert_eq!(refusal("e1"), PositionError::OffBoard(square("e1"), size(4)));
    assert_eq!(refusal("a1"), PositionError::QueenOnGiven(square("a1")));
    assert_eq!(refusal("b2"), PositionError::QueenOnBlocked(square("b2")));
    let stored = r#"{"size":4,"queens":"e1","given":"","blocked":""}"#;
    assert!(serde_json::from_str::<Position>(stored).is_err());
}

#[test]
fn the_92_solutions_fall_into_12_families() {
    let families: BTreeSet<Solution> = oracle::completions(&position(8, ""))
        .iter()
        .map(|queens| position(8, &queens.to_string()).solution().unwrap().family())
        .collect();
    let mut sizes: Vec<_> = families.iter().map(|family| family.relatives().len()).collect();
    sizes.sort();
    assert_eq!(sizes, [4, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8]);
}

#[test]
fn a_quarter_turn_is_clockwise() {
    let solution = Solution::from_columns(&[0, 4, 7, 5, 2, 6, 1, 3]).unwrap();
    assert!(solution.transformed(Symmetry::QuarterTurn).queens().contains(square("h8")));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_list_of_squares_that_reads_is_written_back(text in "([a-zA-Zé][0-9]{0,3}[, ;]?){0,4}") {
        if let Ok(set) = text.parse::<SquareSet>() {
            prop_assert_eq!(set.to_string().parse(), Ok(set));
        }
    }
}

#[test]
fn a_line_of_sight_ends_on_the_first_queen_or_at_the_edge() {
    let expected = squares("b2 a4 a7 d6 d1 g1 f4 h8");
    assert_eq!(position(8, "a1 b2 d6 d8 f4 g4 d4").sight(square("d4")), expected);
    assert_eq!(position(3, "").sight(square("a1")), squares("a3 c1 c3"));
}
