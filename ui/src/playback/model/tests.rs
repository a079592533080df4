use proptest::prelude::*;
use queens_engine::{
    board::{Position, Size},
    trace::{Goal, Order, Trace},
};

use super::*;

fn start(n: u8) -> Position {
    Position::empty(Size::new(n).unwrap())
}

fn playback(n: u8) -> Playback<Timeline> {
    Playback::new(Timeline::new(&start(n), Order::Rows, Goal::All))
}

#[test]
fn a_second_of_frames_takes_the_speeds_steps() {
    let mut playback = playback(8);
    playback.update(Action::PlayOrPause, &|| true);
    let frame = Action::Frame(125.0, Speed::at_least(4));
    let redraws = (0..8).filter(|_| playback.update(frame, &|| true).redraw).count();
    // The first step comes at once.
    assert_eq!((playback.steps().step(), redraws), (5, 5));
}

#[test]
fn a_far_target_is_reached_over_several_frames() {
    let mut playback = playback(10);
    playback.update(Action::Go(Target::End), &|| false);
    assert_eq!(playback.motion(), Motion::Seeking(Target::End));
    while !playback.is_paused() {
        playback.update(Action::Frame(16.0, Speed::at_notch(0)), &|| false);
    }
    assert_eq!(playback.steps().current().counters().solutions, 724);
    playback.update(Action::PlayOrPause, &|| false);
    assert_eq!(playback.steps().step(), 0);
}

#[test]
fn exploring_finds_the_solutions_ahead_and_moves_nothing() {
    let mut playback = playback(10);
    playback.update(Action::Go(Target::Step(40)), &|| false);
    while playback.steps().total().is_none() {
        playback.update(Action::Explore(u64::MAX), &|| false);
        assert!(playback.is_paused() && playback.steps().step() == 40);
    }
    assert_eq!(playback.steps().solutions().len(), 724);
}

fn action() -> impl Strategy<Value = Action<Target>> {
    let targets = vec![Target::NextBacktrack, Target::NextSolution, Target::End];
    prop_oneof![
        prop::sample::select(vec![Action::PlayOrPause, Action::Step, Action::StepBack]),
        prop::sample::select(targets).prop_map(Action::Go),
        (0..2000u64).prop_map(|step| Action::Go(Target::Step(step))),
        (0..2000u64).prop_map(Action::Explore),
        any::<bool>().prop_map(|forwards| Action::Scrub { forwards }),
        (0.0..100.0, 0..20usize).prop_map(|(ms, notch)| Action::Frame(ms, Speed::at_notch(notch))),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]

    #[test]
    fn whatever_is_pressed_the_step_shown_is_the_searchs_own(
        n in 1..7u8,
        actions in prop::collection::vec((action(), any::<bool>()), 0..40),
    ) {
        let mut playback = playback(n);
        for (action, has_time) in actions {
            let (before, was_paused) = (playback.steps().step(), playback.is_paused());
            let Effects { redraw } = playback.update(action, &|| has_time);
            let step = playback.steps().step();
            let mut fresh = Trace::new(&start(n), Order::Rows, Goal::All);
            fresh.advance(step);
            prop_assert_eq!(playback.steps().current().event(), fresh.event());
            prop_assert_eq!(playback.steps().current().counters(), fresh.counters());
            prop_assert!(redraw || step == before);
            prop_assert!(playback.is_paused() || !fresh.is_finished());
            if let Action::Frame(..) = action {
                prop_assert!(step >= before && (step == before || !was_paused));
            }
        }
    }
}
