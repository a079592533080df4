use proptest::prelude::*;
use queens_engine::{
    board::{Position, Solution, Square, Symmetry},
    game::{Collection, Find, Game, Move, Novelty},
};

use crate::support::*;

fn game_after(n: u8, placed: &str) -> Game {
    let mut game = Game::new(position(n, ""));
    for queen in squares(placed).iter() {
        assert!(game.play(Move::Place(queen)));
    }
    game
}

#[test]
fn given_queens_and_blocked_squares_cannot_be_changed() {
    let mut game = Game::new(Position::new(size(4), squares("a1"), squares("b2")).unwrap());
    game.play(Move::Place(square("c4")));
    for fixed in ["a1", "b2", "e5"].map(square) {
        assert!(!game.play(Move::Place(fixed)));
        assert!(!game.play(Move::Lift(fixed.into())));
        assert!(!game.play(Move::Cross(fixed.into())));
        assert!(!game.play(Move::Slide(square("c4"), fixed)));
    }
    game.play(Move::Clear);
    assert_eq!(game.position().all_queens(), squares("a1"));
}

#[test]
fn only_a_solution_that_the_player_made_is_their_own() {
    let mut game = game_after(4, "a1 a2 b4 c1 d3");
    game.play(Move::Lift(squares("a1")));
    assert!(game.own_solution().is_some());

    let handed = position(4, "a3 b1 c4 d2");
    for arrival in [Move::Solve(handed.queens()), Move::Open(Box::new(handed))] {
        let mut game = game_after(4, "");
        game.play(arrival);
        game.play(Move::Lift(squares("a3")));
        game.play(Move::Place(square("a3")));
        assert!(game.position().is_solved() && game.own_solution().is_none());
    }
}

#[test]
fn help_outlasts_undo_but_not_starting_over() {
    let mut game = game_after(8, "a1 b3");
    game.note_help();
    game.undo();
    assert!(game.had_help());
    game.play(Move::Clear);
    assert!(!game.had_help());
    game.undo();
    assert!(game.had_help());
}

#[test]
fn the_oldest_moves_give_way_at_the_undo_limit() {
    let mut game = game_after(8, "a1");
    game.play(Move::Clear);
    game.note_help();
    game.play(Move::Place(square("b3")));
    for _ in 0..Game::UNDO_LIMIT {
        game.play(Move::Cross(squares("h8")));
    }
    let mut undone = 0;
    while game.undo() {
        undone += 1;
    }
    assert_eq!((undone, game.position().queens()), (Game::UNDO_LIMIT, squares("b3")));
    assert!(game.had_help());
}

#[test]
fn a_stored_game_that_does_not_replay_is_refused() {
    let stored = serde_json::to_string(&game_after(4, "a1 b3")).unwrap();
    for (good, bad) in [("b3", "a1"), ("b3", "h8"), ("\"played\":2", "\"played\":3")] {
        assert!(serde_json::from_str::<Game>(&stored.replace(good, bad)).is_err(), "{bad}");
    }
}

#[test]
fn a_collection_tells_new_from_relative_from_repeat() {
    let first = Solution::from_columns(&[0, 4, 7, 5, 2, 6, 1, 3]).unwrap();
    let other = Solution::from_columns(&[0, 5, 7, 2, 6, 3, 1, 4]).unwrap();
    let turned = first.transformed(Symmetry::HalfTurn);
    let (mut ours, mut theirs) = (Collection::default(), Collection::default());
    assert_eq!(ours.add(Find { solution: first, helped: true }), Novelty::New);
    assert_eq!(ours.add(Find { solution: turned, helped: true }), Novelty::Relative);
    assert_eq!(ours.add(Find { solution: first, helped: true }), Novelty::Repeat);

    theirs.add(Find { solution: first, helped: false });
    theirs.add(Find { solution: other, helped: false });
    assert!(ours.merge(&theirs) && !ours.merge(&theirs));
    assert_eq!((ours.finds(size(8)).count(), ours.families(size(8)).len()), (3, 2));
    assert!(!ours.get(&first).unwrap().helped && ours.get(&turned).unwrap().helped);
}

fn any_move() -> impl Strategy<Value = Move> {
    let square = || (0..6u8, 0..6u8).prop_map(|(file, rank)| Square::new(file, rank).unwrap());
    prop_oneof![
        4 => square().prop_map(Move::Place),
        2 => square().prop_map(|square| Move::Lift(square.into())),
        2 => square().prop_map(|square| Move::Cross(square.into())),
        2 => (square(), square()).prop_map(|(from, to)| Move::Slide(from, to)),
        1 => square().prop_map(|square| Move::Solve(square.into())),
        1 => (1..7u8).prop_map(|n| Move::Open(Box::new(position(n, "")))),
        1 => Just(Move::Clear),
    ]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn undo_and_redo_retrace_every_move_across_a_save(moves in prop::collection::vec(any_move(), 0..40)) {
        let look = |game: &Game| (*game.position(), game.crosses());
        let mut game = game_after(5, "");
        let mut seen = vec![look(&game)];
        for change in moves {
            if game.play(change) {
                seen.push(look(&game));
            }
        }
        for state in seen.iter().rev() {
            prop_assert_eq!(look(&game), *state);
            game.undo();
        }
        game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        for state in &seen {
            prop_assert_eq!(look(&game), *state);
            game.redo();
        }
    }
}

#[test]
fn returning_to_an_earlier_game_keeps_the_later_moves_where_it_can() {
    let earlier = game_after(8, "a1 c2");
    let mut game = earlier.clone();
    game.play(Move::Open(Box::new(position(6, "b4"))));
    game.play(Move::Place(square("f5")));
    game.return_to(&earlier);
    assert_eq!(game.position(), earlier.position());
    assert_eq!(game.last_move(), Some(&Move::Place(square("c2"))));
    assert!(game.redo() && game.redo());
    assert_eq!(game.position().queens(), squares("b4 f5"));

    let mut other = game_after(8, "h8");
    assert!(game.passed_through(&earlier) && !other.passed_through(&earlier));
    other.return_to(&earlier);
    assert_eq!(other, earlier);
}
