//! What holds whatever is pressed.

use proptest::prelude::*;

use super::*;

fn action() -> impl Strategy<Value = Action> {
    use Action::*;
    let square = || (0..9u8, 0..9u8).prop_map(|(file, rank)| Square::new(file, rank).unwrap());
    let board = || (4..8u8, "(a2)?").prop_map(|(n, queens)| position(n, &queens));
    let rare = [
        Clear,
        Solve,
        PauseOrResume,
        SkipToEnd,
        Stop,
        Watch,
        BackToMyGame,
        KeepThisBoard,
        PickUpPencil,
        KeepPencilled,
        WipePencilled,
        RefuteTrial,
        NextStep,
    ];
    prop_oneof![
            3 => square().prop_map(|square| Board(Intent::Toggle(square))),
            2 => (0..2u8).prop_map(|file| Board(Intent::Cycle(Square::new(file, 0).unwrap()))),
    1 => square().prop_map(|square| Board(Intent::Cross(square.into()))),
            1 => (square(), square()).prop_map(|(from, to)| Board(Intent::Slide(from, to))),
            16 => prop::sample::select(vec![Hint, ApplyHint, ApplyHint]),
            2 => prop::sample::select(vec![Undo, Redo]),
            3 => prop::sample::select(rare.to_vec()),
            1 => prop_oneof![board().prop_map(Open), board().prop_map(Visit), any::<bool>().prop_map(Insight)],
            2 => prop_oneof![(0.0..4000.0).prop_map(Frame), (0..9000u32).prop_map(Elapsed)],
        ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]

    #[test]
    fn whatever_is_pressed_the_table_keeps_its_promises(
        kind in 0..3,
        actions in prop::collection::vec((action(), prop::bool::weighted(0.9)), 0..200),
    ) {
        let mut world = match kind {
            0 => World::free(),
            1 => World::puzzle(),
            _ => World::at(Origin::Journey(11), journey::level(11).unwrap().position()),
        };
        for (action, is_answered) in actions {
            let (before, wins) = (world.table.clone(), world.wins.len());
            if is_answered { world.press(std::slice::from_ref(&action)) } else { world.send(action.clone()) };
            let (table, game) = (&world.table, world.table.game());

            prop_assert_eq!(world.saved.game(), game, "every move is saved");
            prop_assert_eq!(world.saved.my_game(), table.session().my_game());
            let (seen, shown) = (scene(&before, LOOK).position.queens() , scene(table, LOOK));
            if let Action::Board(Intent::Toggle(square)) = action {
                prop_assert!(((seen ^ shown.position.queens()) - square.into()).is_empty());
            }
            if !shown.marks.is_empty() && !game.position().is_solved() {
                prop_assert!(world.saved.had_help(), "help on show is noted");
            }
            if let Some(advice::Remedy::Play(offer)) = table.mode().offer() {
                prop_assert!(game.clone().play(offer));
            }
            if let Some(attempt) = table.session().attempt() {
                let earlier = before.session().attempt().unwrap();
                prop_assert!(attempt.is_same_puzzle(earlier));
                prop_assert_eq!(world.saved.pencilled(), table.session().pencilled());
                if action == Action::Clear && earlier.won {
                    continue;
                }
                prop_assert!(attempt.assisted >= earlier.assisted);
                prop_assert!(!earlier.won || attempt.milliseconds == earlier.milliseconds);
                prop_assert_eq!(world.wins.len() - wins, usize::from(attempt.won && !earlier.won));
                prop_assert!(world.wins.len() == wins || game.own_solution().is_some());
            }
        }
    }
}
