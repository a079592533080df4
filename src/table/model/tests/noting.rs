//! The times of the moves, and the count of hints.

use queens_saves::{Help, Notes};

use super::*;

fn notes(world: &World) -> &Notes {
    let Session::Puzzle { notes, .. } = &world.saved else { panic!("no puzzle") };
    notes
}

fn log(world: &World) -> String {
    notes(world).log.to_string()
}

#[test]
fn each_move_is_noted_by_the_puzzles_clock_and_undo_erases_none() {
    let mut world = World::puzzle();
    world.send(Action::Elapsed(700)).tap("a6").press(&[
        Action::PauseOrResume,
        Action::Elapsed(60_000),
        Action::PauseOrResume,
    ]);
    world.send(Action::Elapsed(300)).cross("h1").reload().send(Action::Undo).tap("b4");
    assert_eq!(log(&world), "700/m/a6/ 1000/m//h1 1000/m//h1");
}

#[test]
fn a_trial_is_noted_from_taking_up_the_pencil_to_putting_it_down() {
    let mut world = World::puzzle();
    world.send(Action::PickUpPencil).tap("h8").press(&[
        Action::WipePencilled,
        Action::Undo,
        Action::KeepPencilled,
    ]);
    assert_eq!(log(&world), "0/m// 0/t/h8/ 0/e/h8/ 0/t/h8/ 0/e//");
    world.tap("h8").send(Action::PickUpPencil).tap(NAUCK);
    assert!(log(&world).ends_with("0/t/g7/ 0/e/h3/"), "a win ends the trial");
}

#[test]
fn a_hint_counts_once_for_its_board_and_other_help_is_told_from_it() {
    let mut world = World::puzzle();
    world.press(&[Action::ApplyHint, Action::Hint, Action::Stop, Action::Hint, Action::ApplyHint]);
    assert_eq!(notes(&world).help, Help { hints: 1, applied: 0, has_more: false });
    world.press(&[Action::ApplyHint, Action::Hint]);
    assert_eq!(notes(&world).help, Help { hints: 2, applied: 1, has_more: false });
    world.press(&[Action::Solve, Action::Undo]).tap(NAUCK);
    assert!(notes(&world).help.has_more);
}

#[test]
fn what_an_earlier_release_did_is_noted_as_untimed() {
    let mut attempt = Attempt {
        milliseconds: 9000,
        assisted: true,
        ..Attempt::new(Origin::Classic(0), CLASSICS[0].position())
    };
    attempt.game.play(Move::Place("a6".parse().unwrap()));
    let mut world =
        World::new(Session::Puzzle { attempt: attempt.into(), pencil: None, notes: Rc::default() });
    world.tap("c1");
    assert_eq!((log(&world), notes(&world).help.has_more), ("9000/u/a6/ 9000/m/c1/".into(), true));
}

#[test]
fn a_replay_starts_its_notes_afresh() {
    let mut world = World::puzzle();
    world.press(&[Action::Hint]).tap(NAUCK).send(Action::Clear);
    assert_eq!(*notes(&world), Notes { is_replay: true, ..Notes::default() });
}
