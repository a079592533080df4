//! Taps, pauses, trials and lessons.

use super::*;

fn cycle<'a>(world: &'a mut World, name: &str, taps: usize) -> &'a mut World {
    world.press(&vec![Action::Board(Intent::Cycle(name.parse().unwrap())); taps])
}

fn board(world: &World) -> (SquareSet, SquareSet) {
    (world.queens(), world.table.game().crosses())
}

#[test]
fn taps_go_cross_queen_empty_and_are_one_move_however_slow() {
    for start in 0..3 {
        for taps in 1..=4 {
            let mut world = World::puzzle();
            cycle(&mut world, "a6", start).cross("h1");
            let before = world.table.game().clone();
            for _ in 0..taps {
                cycle(&mut world, "a6", 1).send(Action::Elapsed(60_000));
            }
            let (queens, crosses) = [("", "h1"), ("", "a6 h1"), ("a6", "h1")][(start + taps) % 3];
            let after = (squares(queens), squares(crosses));
            assert_eq!(board(&world), after);
            if taps == 3 {
                assert_eq!(*world.table.game(), before);
                continue;
            }
            assert_eq!(
                board(world.send(Action::Undo)),
                (before.position().queens(), before.crosses())
            );
            assert_eq!(board(world.send(Action::Redo)), after);
        }
    }
}

#[test]
fn a_paused_puzzle_takes_no_time_and_no_moves() {
    let mut world = World::puzzle();
    world.tap("a6").press(&[
        Action::PauseOrResume,
        Action::Elapsed(5000),
        Action::Hint,
        Action::Undo,
    ]);
    world.tap("c1").press(&[Action::PauseOrResume, Action::Elapsed(700)]);
    assert_eq!((world.queens(), world.attempt().milliseconds), (squares("a6"), 700));
    assert!(!world.attempt().assisted);
}

#[test]
fn one_press_brings_a_wiped_trial_back() {
    for back in [Action::Undo, Action::Redo] {
        let mut world = World::puzzle();
        world.cross("h8").send(Action::PickUpPencil).tap("c1").cross("h1");
        world.press(&[Action::WipePencilled, back]);
        assert_eq!(board(&world), (squares("c1"), squares("h1 h8")));
        assert_eq!(world.saved.pencilled(), Some(squares("c1 h1")));
    }
}

#[test]
fn a_trial_at_a_dead_end_can_cross_out_its_first_queen() {
    let mut world = World::puzzle();
    world.send(Action::PickUpPencil).tap("h8");
    assert_eq!(world.saved.refuted_queen(), None);
    world.tap("a6 c1").send(Action::RefuteTrial);
    assert_eq!((board(&world), world.saved.pencilled()), ((squares(""), squares("h8")), None));
    assert!(!world.attempt().assisted);
}

fn lesson(level: journey::Level) -> Rc<Lesson> {
    Lesson::of_level(level.number(), &level.worked_step().into()).into()
}

fn make_step(world: &mut World, lesson: &Lesson) {
    lesson.exercise.step.ruled_out().iter().for_each(|square| {
        cycle(world, &square.to_string(), 1);
    });
    lesson.exercise.step.queen().into_iter().for_each(|square| {
        cycle(world, &square.to_string(), 2);
    });
}

#[test]
fn a_lesson_has_no_clock_survives_stray_taps_and_ends_with_the_players_own_move() {
    for level in journey::levels() {
        let (lesson, mut world) =
            (lesson(level), World::at(Origin::Journey(level.number()), level.position()));
        let step =
            lesson.exercise.step.ruled_out() | lesson.exercise.step.queen().into_iter().collect();
        world.press(&[Action::Teach(lesson.clone()), Action::Elapsed(9000), Action::ApplyHint]);
        for _ in lesson.rules {
            let before = world.table.clone();
            make_step(&mut world, &lesson);
            assert_eq!(
                world.press(&[Action::PickUpPencil, Action::Undo]).table,
                before,
                "a rule stays on show"
            );
            world.send(Action::NextStep);
        }
        cycle(
            &mut world,
            &(level.position().size().squares()
                - lesson.exercise.solution
                - lesson.exercise.ruled_out())
            .first()
            .unwrap()
            .to_string(),
            2,
        );
        assert!(matches!(world.table.mode(), Mode::Teaching(lesson) if lesson.flaw.is_some()));
        assert!(!world.saved.game().is_begun());

        make_step(&mut world, &lesson);
        assert_eq!(*world.table.mode(), Mode::Playing(LastEvent::Learned));
        assert_eq!((world.attempt().assisted, world.attempt().milliseconds), (false, 0));
        assert!((step - world.table.game().crosses() - world.queens()).is_empty());

        let mine =
            world.press(&[Action::Hint, Action::Hint, Action::ApplyHint]).table.game().clone();
        world
            .send(Action::TeachAgain(lesson.clone()))
            .press(&vec![Action::NextStep; lesson.rules.len()]);
        make_step(&mut world, &lesson);
        assert_eq!(*world.table.game(), mine);
        for _ in 0..60 {
            world.press(&[Action::Hint, Action::Hint, Action::ApplyHint]);
        }
        assert_eq!(world.wins.len(), 1, "level {}", level.number());
        assert_eq!(world.finds.len(), usize::from(level.position().regions().is_none()));
    }
}

#[test]
fn each_rule_is_taught_in_the_first_level_that_needs_it() {
    type Test = fn(&Position) -> bool;
    let needs: [(Rule, Test); 3] = [
        (Rule::Holes, |board| !board.blocked().is_empty()),
        (Rule::GivenQueens, |board| !board.given().is_empty()),
        (Rule::Regions, |board| board.regions().is_some()),
    ];
    for (rule, is_needed) in needs {
        let first = journey::levels().find(|level| is_needed(&level.position())).unwrap();
        assert!(Rule::new_in(first.number()).contains(&rule), "{rule:?}");
    }
}
