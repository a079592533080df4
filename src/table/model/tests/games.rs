//! Links, the solver, the clock and the pencil.

use super::*;

#[test]
fn my_game_comes_back_after_any_number_of_moves_and_a_reload() {
    let mut world = World::free();
    world.tap("a1 c2").cross("h8");
    let mine = world.table.session().board();
    world.send(Action::Visit(position(6, "b4"))).send(Action::Visit(position(5, "")));
    for _ in 0..=Game::UNDO_LIMIT {
        world.tap("a1");
    }
    world.reload().send(Action::BackToMyGame);
    assert_eq!(world.saved.board(), mine);
    assert_eq!(world.earlier(), ["a1"], "the other is kept");
    assert_eq!(world.press(&[Action::Undo, Action::Undo]).queens(), squares("a1"));
}

#[test]
fn the_offer_ends_when_the_player_starts_a_game_of_their_own_and_its_games_are_kept() {
    for start in [Action::KeepThisBoard, Action::Clear, Action::Open(position(9, ""))] {
        let mut world = World::free();
        world.tap("a1").send(Action::Visit(position(6, "b4"))).tap("f5");
        world.send(Action::Visit(position(4, "a2"))).send(start);
        assert_eq!(
            (world.saved.my_game(), world.earlier()),
            (None, vec!["b4,f5".into(), "a1".into()])
        );
    }
}

#[test]
fn the_board_that_going_back_leaves_is_kept_in_turn() {
    let mut world = World::free();
    world.tap("a1 b5 c8").send(Action::Undo).send(Action::Visit(position(10, "d4")));
    assert_eq!(world.tap("a2 b7").send(Action::BackToMyGame).queens(), squares("a1 b5"));
    assert_eq!(world.earlier(), ["a2,b7,d4"]);
}

#[test]
fn a_solution_with_queens_from_a_link_was_found_with_help() {
    for (handed, helped) in [("a2", true), ("a1", false)] {
        let mut world = World::free();
        world.send(Action::Visit(position(4, handed))).tap(handed).tap("a2 b4 c1 d3");
        assert_eq!(world.finds, [helped]);
    }
}

#[test]
fn a_game_played_on_from_a_link_is_set_aside_in_its_turn() {
    let mut world = World::free();
    world.tap("a1").send(Action::Visit(position(6, "b4"))).tap("f5");
    world.send(Action::Visit(position(4, "")));
    assert_eq!(world.send(Action::BackToMyGame).queens(), squares("b4 f5"));
    assert_eq!(world.send(Action::BackToMyGame).queens(), squares("a1"));
    assert_eq!(world.press(&[Action::Redo, Action::Redo]).queens(), squares("b4 f5"));
}

#[test]
fn there_is_no_way_back_to_a_bare_board_or_to_the_one_on_show() {
    assert_eq!(World::free().send(Action::Visit(position(6, "b4"))).saved.my_game(), None);
    let visit = [Action::Visit(position(6, "b4")), Action::Undo];
    assert_eq!(World::free().tap("a1").press(&visit).saved.my_game(), None);
}

#[test]
fn a_solution_that_was_shown_is_no_win() {
    let solved = Rc::new(CLASSICS[0].position().with_queens(squares(NAUCK)).unwrap());
    let start = Rc::new(solved.cleared());
    for showing in [
        [Action::Solve, Action::SkipToEnd],
        [Action::Watch, Action::TakeOver { start, reached: solved, searched: true }],
    ] {
        let mut world = World::puzzle();
        world.cross("a1").press(&showing);
        assert!(world.table.position().is_solved() && !world.attempt().won);
        world.send(Action::Undo).tap("a6").send(Action::Elapsed(5000)).send(Action::Leave).reload();
        assert_eq!((world.queens(), world.table.game().crosses()), (squares("a6"), squares("a1")));
        assert_eq!(
            (world.attempt().milliseconds, world.wins.len(), world.finds.len()),
            (5000, 0, 0)
        );
        world.tap("c1 e8 f2 g7 h3");
        assert!(matches!(world.wins[..], [Win { assisted: true, seconds: 5, .. }]));
    }
}

#[test]
fn taking_over_keeps_the_crosses_and_is_one_step() {
    let start = Rc::new(CLASSICS[0].position());
    let reached = Rc::new(start.with_queens(squares("a6 c1")).unwrap());
    let mut world = World::puzzle();
    world.cross("a1 c1").send(Action::TakeOver { start, reached, searched: true });
    let taken = world.table.session().board();
    assert_eq!((world.queens(), taken.1), (squares("a6 c1"), squares("a1")));
    assert!(world.attempt().assisted);
    assert_eq!(world.send(Action::Undo).table.game().crosses(), squares("a1 c1"));
    assert_eq!(world.send(Action::Redo).table.session().board(), taken);
}

#[test]
fn a_tap_while_solve_runs_lands_on_the_board_that_is_seen() {
    let mut world = World::free();
    world.press(&[Action::Solve, Action::Frame(2400.0)]);
    let seen = scene(&world.table, LOOK).position.queens();
    assert_eq!(seen, squares("a8 c7"));
    assert_eq!(world.tap("a8").queens(), squares("c7"));
    assert!(!world.table.needs_frames());
}

#[test]
fn solve_resumes_where_it_paused_and_its_sentence_goes_with_the_next_move() {
    let mut world = World::free();
    world.press(&[Action::Solve, Action::Frame(2400.0)]);
    let running = world.table.clone();
    world.press(&[Action::PauseOrResume, Action::Frame(500.0), Action::Solve]);
    assert_eq!(world.table, running);
    world.send(Action::Frame(20_000.0));
    assert!(matches!(world.table.mode(), Mode::Playing(LastEvent::SolverArrived(_))));
    assert_eq!(
        *world.tap("a8").table.mode(),
        Mode::Playing(LastEvent::Made(Move::Lift(squares("a8"))))
    );
}

#[test]
fn time_in_two_windows_counts_once() {
    let (mut left, mut right) = (World::puzzle(), World::puzzle());
    for queen in ["a6", "c1", "e8"] {
        left.send(Action::Elapsed(10_000)).tap(queen);
        right.send(Action::Elapsed(10_000)).send(Action::Saved(left.saved.clone()));
        std::mem::swap(&mut left, &mut right);
    }
    assert_eq!([left.attempt().milliseconds, right.attempt().milliseconds], [30_000; 2]);

    // A window that opens later hears of the time that has run.
    let late = left.send(Action::Elapsed(60_000)).saved.clone();
    assert_eq!(left.send(Action::Saved(late)).saved.attempt().unwrap().milliseconds, 90_000);
}

#[test]
fn a_replay_has_its_own_time_and_help() {
    let mut world = World::puzzle();
    world.send(Action::Elapsed(90_000)).press(&[Action::Hint]).tap(NAUCK);
    world.send(Action::Clear).send(Action::Elapsed(20_000)).tap(NAUCK);
    let results: Vec<_> =
        world.wins.iter().map(|win| (win.id, win.seconds, win.assisted)).collect();
    assert_eq!(results, [(results[0].0, 90, true), (results[0].0, 20, false)]);
}

#[test]
fn what_is_pencilled_is_kept_or_wiped_in_one_press_even_after_a_reload() {
    let pencil = |world: &mut World| {
        world.tap("a6").send(Action::PickUpPencil).tap("c1 e8").cross("h1").reload();
        assert_eq!(scene(&world.table, LOOK).pencilled, squares("c1 e8 h1"));
    };
    let (mut kept, mut wiped) = (World::puzzle(), World::puzzle());
    pencil(&mut kept);
    pencil(&mut wiped);
    assert_eq!(kept.send(Action::KeepPencilled).queens(), squares("a6 c1 e8"));
    assert_eq!(wiped.send(Action::WipePencilled).queens(), squares("a6"));
    assert!(wiped.table.game().crosses().is_empty());
    assert_eq!([kept.saved.pencilled(), wiped.saved.pencilled()], [None, None]);
}

#[test]
fn only_an_undo_past_the_pencil_puts_it_down() {
    let mut world = World::puzzle();
    world.tap("a6").send(Action::PickUpPencil).cross("h1").press(&[Action::Undo, Action::Redo]);
    world.tap("c1").press(&[Action::Solve, Action::Undo]);
    assert_eq!(world.saved.pencilled(), Some(squares("c1 h1")));
    assert!(world.press(&[Action::Undo, Action::Undo]).saved.pencilled().is_some());
    assert_eq!(world.send(Action::Undo).saved.pencilled(), None);
}

#[test]
fn an_answer_for_another_board_is_not_taken() {
    for ask in [Action::Hint, Action::Solve, Action::Insight(true)] {
        let mut world = World::free();
        let stale = world.send(ask.clone()).answers();
        world.send(Action::Board(Intent::Toggle(Square::new(0, 0).unwrap()))).send(ask);
        assert_eq!(world.send(stale[0].clone()).answers().len(), 1);
    }
}

#[test]
fn in_play_a_lift_and_a_cross_on_one_square_are_two_steps() {
    let mut world = World::free();
    world.tap("d4").tap("d4").cross("d4").send(Action::Undo);
    assert_eq!(world.saved.board(), (*position(8, ""), SquareSet::EMPTY));
}

#[test]
fn the_solver_is_help_during_a_pause_too() {
    for showing in [Action::Watch, Action::Solve] {
        assert!(World::puzzle().press(&[Action::PauseOrResume, showing]).saved.had_help());
    }
}
