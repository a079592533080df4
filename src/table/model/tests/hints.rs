//! Mistakes, and reasons that are shown a step at a time.

use queens_engine::search;

use super::*;

fn advice(world: &World) -> &Advice {
    let Mode::Hinting(advice) = world.table.mode() else { panic!("no hint is on show") };
    advice
}

#[test]
fn a_mistake_is_the_earliest_wrong_move_and_the_hint_goes_back_to_before_it() {
    let puzzle = journey::level(11).unwrap().position();
    let solution = search::complete(&puzzle).unwrap().queens();
    let [right, wrong] = [solution, puzzle.vacant() - solution]
        .map(|set| set.iter().map(|it| it.to_string()).collect::<Vec<_>>());
    let mut world = World::at(Origin::Journey(11), puzzle);
    // A mistake that was mended is none.
    world.tap(&wrong[0]).tap(&wrong[0]).tap(&right[0]).press(&[Action::Hint]);
    assert!(advice(&world).is_right && advice(&world).mistake.is_none());

    world.cross(&right[5]).tap(&right[1]).tap(&wrong[30]).press(&[Action::Hint]);
    let square = right[5].parse().unwrap();
    assert_eq!(
        advice(&world).mistake,
        Some(Mistake { square, is_queen: false, moves_back: 3, steps_back: 3 })
    );
    assert!(scene(&world.table, LOOK).marks.is_empty(), "the first press does not say which");
    world.press(&[Action::Hint, Action::ApplyHint]);
    assert_eq!((world.queens(), world.table.game().crosses()), (squares(&right[0]), squares("")));
}

#[test]
fn a_dead_end_shows_one_queen_at_a_time_and_each_way_ends_with_no_square() {
    for queens in ["a1 b8 c5 d2", "a5 b2 g1 h6"] {
        let mut world = World::free();
        world.tap(queens).press(&[Action::Hint, Action::Hint]);
        let (steps, mut shown) = (advice(&world).trials.len(), squares(queens));
        assert!(steps > 2);
        for _ in 0..steps {
            let (scene, trial) = (scene(&world.table, LOOK), advice(&world).trial().unwrap());
            assert!((scene.drawn_queens() - shown).len() <= 1);
            assert_eq!(
                (scene.floor().lit & scene.position.squares_of(trial.next)).len(),
                trial.room
            );
            assert!(trial.room == 0 || !advice(&world).is_at_last_step());
            assert!(world.table.mode().offer().is_some());
            shown = scene.drawn_queens();
            world.send(Action::NextStep);
        }
        assert_eq!((advice(&world).step, world.queens()), (0, squares(queens)));
    }
}

#[test]
fn going_back_does_not_stop_half_way_through_the_taps_that_crossed_a_right_queen() {
    let puzzle = journey::level(11).unwrap().position();
    let queens: Vec<_> = search::complete(&puzzle).unwrap().queens().iter().collect();
    let mut world = World::at(Origin::Journey(11), puzzle);
    world.press(&[queens[0], queens[1]].map(Intent::Toggle).map(Action::Board));
    world.press(&[queens[0]; 2].map(Intent::Cycle).map(Action::Board));
    assert_eq!(advice(world.press(&[Action::Hint, Action::Hint])).mistake.unwrap().steps_back, 1);
    assert_eq!(world.send(Action::ApplyHint).queens(), queens[..2].iter().copied().collect());
}
