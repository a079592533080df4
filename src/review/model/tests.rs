use proptest::prelude::*;
use queens_engine::{journey, review::review};
use queens_saves::{Attempt, Origin, Win};

use super::*;

/// Level 17 with a wrong queen, and then a long think before its first step.
fn replay() -> Replay {
    let puzzle = journey::level(17).unwrap().position();
    let solution = queens_engine::search::complete(&puzzle).unwrap().queens() - puzzle.given();
    let wrong = (puzzle.safe() - solution).first().unwrap();
    let moves =
        solution.iter().zip(100..).map(|(queen, seconds)| format!(" {seconds}000/m/{queen}/"));
    let log =
        format!("1000/m/{wrong}/ 21000/m/{wrong}/{}", moves.collect::<String>()).parse().unwrap();
    let (win, moments) =
        (Win::of(&Attempt::new(Origin::Journey(17), puzzle)), review(&puzzle, &log));
    Replay::new(Solve { win, won_at: 0, is_replay: false, puzzle, log }.into(), moments)
}

#[test]
fn the_replay_stops_at_each_moment_and_then_at_the_end() {
    let (mut replay, mut stops) = (replay(), vec![]);
    while replay.stage != Stage::End {
        (0..9).for_each(|_| replay.update(Action::Tick));
        if let Some(moment) = replay.moment() {
            stops.push((moment.kind, replay.played));
            replay.update(Action::Next);
        }
    }
    assert_eq!(stops[..2], [(Kind::WrongQueen, 1), (Kind::Think, 2)]);
    assert!(replay.board().0.is_solved());
}

#[test]
fn show_me_goes_through_the_steps_to_the_players_queen_and_starts_again() {
    let mut replay = replay();
    replay.update(Action::Visit(1));
    let moment = replay.moment().unwrap().clone();
    let mut show = || {
        replay.update(Action::Show);
        let Stage::Moment(_, Some(showing)) = &replay.stage else { panic!("nothing is shown") };
        showing.clone()
    };
    let (first, last) =
        (show(), std::iter::repeat_with(&mut show).find(|it| it.is_last(&moment)).unwrap());
    assert_eq!(first.game.board(), (moment.position, moment.crosses));
    assert!(
        matches!(&last.advice.hint, queens_engine::reason::Hint::Deduced { deduction, .. } if deduction.queen() == Some(moment.square))
    );
    assert_eq!(show(), first);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: prop::test_runner::RngSeed::Fixed(8), ..ProptestConfig::default() })]

    #[test]
    fn any_actions_leave_a_board_of_the_solve_on_show(choices in prop::collection::vec(0..12usize, 0..40)) {
        let simple = [Action::Tick, Action::Next, Action::StepBack, Action::Step, Action::Show, Action::Show, Action::Stop];
        let mut replay = replay();
        for choice in choices {
            replay.update(simple.get(choice).copied().unwrap_or_else(|| Action::Visit(choice - simple.len())));
            prop_assert_eq!(replay.scene(false).position.cleared(), replay.solve.puzzle);
            prop_assert!(replay.moment().is_none_or(|moment| place_of(moment) == replay.played));
        }
    }
}
