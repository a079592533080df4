use proptest::prelude::*;
use queens_engine::{
    board::{Position, Size, SquareSet},
    game::{Game, Move},
    puzzle::Date,
};

use super::*;
use crate::{Attempt, Origin, Win};

const SAMPLE: &str = include_str!("../../samples/export-v1.json");

#[test]
fn the_frozen_export_opens_whole_on_a_new_device() {
    let backup = Backup::read(SAMPLE).unwrap();
    assert_eq!(backup.write(), SAMPLE);
    let mut device = Backup::default();
    device.merge(&backup);
    // What was last opened and asked belongs to the browser.
    device.preferences = backup.preferences;
    assert_eq!(device, backup);
}

#[test]
fn a_file_that_will_not_do_is_refused_for_its_reason() {
    let (damaged, newer) =
        (Refusal::Unreadable(Unreadable::Damaged), Refusal::Unreadable(Unreadable::Newer));
    for (text, refusal) in [
        ("", Refusal::Foreign),
        ("[1, 3, 0, 2]", Refusal::Foreign),
        (r#"{"game":"sudoku","version":1}"#, Refusal::Foreign),
        (&SAMPLE[..SAMPLE.len() / 2], damaged),
        (&SAMPLE.replace("\"records\"", "\"other\""), damaged),
        (&SAMPLE.replace("\"size\":4", "\"size\":5"), damaged),
        (r#"{"game":"eight-queens","version":2,"saves":[]}"#, newer),
        (&SAMPLE.replace("\"play\":{\"version\":1", "\"play\":{\"version\":2"), newer),
    ] {
        assert_eq!(Backup::read(text), Err(refusal), "{text}");
    }
}

fn day(number: u8) -> Date {
    Date::new(2026, 12, number + 1).unwrap()
}

/// A game on one of a few boards, with one of a few short histories.
fn game() -> impl Strategy<Value = Game> {
    (0..3u8, prop::collection::vec(0..3u8, 0..3)).prop_map(|(hole, queens)| {
        let size = Size::CLASSIC;
        let mut game = Game::new(
            Position::new(size, Default::default(), size.square(7, hole).into()).unwrap(),
        );
        for column in queens {
            game.play(Move::Place(size.square(0, column)));
        }
        game
    })
}

fn device() -> impl Strategy<Value = Backup> {
    let win =
        (0..6u8, 1..4u32, any::<[bool; 2]>()).prop_map(|(number, seconds, [assisted, late])| Win {
            id: 0,
            origin: Origin::Daily(day(number)),
            seconds,
            assisted,
            late,
        });
    let attempts = prop::collection::vec((0..2usize, game()), 0..5);
    (game(), attempts, prop::collection::vec(win, 0..5)).prop_map(|(play, attempts, wins)| {
        let mut device = Backup {
            play: FreePlay { game: play.into(), ..FreePlay::default() },
            ..Backup::default()
        };
        for (index, game) in attempts {
            let attempt = Attempt::new(Origin::Classic(index), game.position().cleared());
            let displaced = device.puzzles.get(attempt.origin).cloned();
            device.unfinished.exchange(
                &attempt,
                displaced.filter(|old| old.is_begun() && !old.is_same_puzzle(&attempt)),
            );
            device.puzzles.put(Attempt { game, ..attempt }.into());
        }
        device.records.take_in(&wins.into_iter().collect());
        device
    })
}

/// A device on which a daily has these queens, or else one cross.
fn with_daily(queens: &str, late: bool, assisted: bool) -> Backup {
    let mut attempt = Attempt {
        late,
        assisted,
        ..Attempt::new(Origin::Daily(day(0)), Position::empty(Size::CLASSIC))
    };
    let queens: SquareSet = queens.parse().unwrap();
    let stray = queens.is_empty().then(|| Move::Cross("h8".parse().unwrap()));
    queens
        .iter()
        .map(Move::Place)
        .chain(stray)
        .for_each(|change| assert!(attempt.game.play(change)));
    let mut device = Backup::default();
    device.puzzles.put(attempt.into());
    device
}

#[test]
fn the_further_copy_stands_with_the_earlier_start_and_any_help_and_the_other_is_kept() {
    for (late, assisted) in [(false, true), (true, false)] {
        let devices =
            [with_daily("a1 b5 c8 d6 e3", late, assisted), with_daily("", !late, !assisted)];
        for (here, there) in [(0, 1), (1, 0)] {
            let mut all = devices[here].clone();
            assert_eq!(all.merge(&devices[there]).disputed, 1);
            let standing = &all.puzzles.0[0];
            assert_eq!(
                (standing.game.position().queens().len(), standing.late, standing.assisted),
                (5, false, true)
            );
            assert_eq!(all.play.earlier.latest_first().next().unwrap().crosses().len(), 1);
        }
    }
}

#[test]
fn a_late_win_counts_for_its_day_if_the_other_device_began_in_time() {
    let win = Win { id: 0, origin: Origin::Daily(day(0)), seconds: 9, assisted: false, late: true };
    let devices = [
        Backup { records: Records::from_iter([win]), ..Backup::default() },
        with_daily("a1", false, true),
    ];
    for (here, there) in [(0, 1), (1, 0)] {
        let mut all = devices[here].clone();
        assert_eq!(all.merge(&devices[there]).puzzles, 0);
        assert_eq!(all.records.wins(), [Win { late: false, assisted: true, ..win }]);
    }
}

#[test]
fn full_lists_take_all_that_is_imported_with_its_pencil() {
    let [mut here, there] = [0, 1].map(|half| {
        let mut device = Backup::default();
        for hole in Size::CLASSIC.squares().iter().skip(1 + 20 * half).take(20) {
            let puzzle = Position::new(Size::CLASSIC, SquareSet::EMPTY, hole.into()).unwrap();
            let mut attempt = Attempt::new(Origin::Graded(day(0).daily_level()), puzzle);
            device.pencils.set(&puzzle, Some(attempt.game.clone().into()));
            attempt.game.play(Move::Place(puzzle.vacant().first().unwrap()));
            device.unfinished.0.push(attempt.into());
        }
        device
    });
    assert_eq!(here.merge(&there).puzzles, 20);
    assert_eq!((here.unfinished.0.len(), here.pencils.0.len()), (40, 40));

    here.unfinished.0 = vec![there.unfinished.0[0].clone(); Backup::MOST_GAMES + 1];
    assert_eq!(Backup::read(&here.write()), Err(Refusal::TooMany));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn importing_loses_nothing_and_twice_is_the_same_as_once(here in device(), there in device()) {
        let file = Backup::read(&there.write()).unwrap();
        let mut once = here.clone();
        once.merge(&file);
        let mut twice = once.clone();
        twice.merge(&file);
        prop_assert_eq!(&twice, &once);

        let kept: Vec<_> = once.puzzles.latest_first().chain(once.unfinished.latest_first()).collect();
        for source in [&here, &there] {
            for win in source.records.wins() {
                prop_assert!(once.records.standing(win).unwrap().rank() <= win.rank());
            }
            let attempts = source.puzzles.latest_first().chain(source.unfinished.latest_first());
            for attempt in attempts.filter(|attempt| attempt.is_in_progress()) {
                let copies: Vec<_> = kept.iter().filter(|kept| kept.is_same_puzzle(attempt)).collect();
                prop_assert!(copies.len() == 1 && !copies[0].is_behind(attempt));
            }
            let (mut games, played) = (once.play.offered().chain([&once.play.game]), &source.play.game);
            prop_assert!(!played.can_undo() || games.any(|game| game.follows(played)));
        }
    }
}
