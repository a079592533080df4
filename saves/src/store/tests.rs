//! The times of moves, the counts of hints and shared puzzles, in a store.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use queens_engine::{
    board::{Position, Size, SquareSet},
    game::Move,
    puzzle::Date,
    regions::Grade,
    review::{Cause, Log},
};

use crate::{
    Attempt, Backlog, Backup, Help, Kind, Level, Notes, Origin, Records, Solves, Storage, Store,
    Win, format::Saved,
};

const SAMPLES: [(&str, &str); 7] = [
    ("shared-puzzles", include_str!("../../samples/v1/shared-puzzles.json")),
    ("shared-records", include_str!("../../samples/v1/shared-records.json")),
    ("captions", include_str!("../../samples/v1/captions.json")),
    ("drafts", include_str!("../../samples/v1/drafts.json")),
    ("notes", include_str!("../../samples/v1/notes.json")),
    ("solves", include_str!("../../samples/v1/solves.json")),
    ("help-counts", include_str!("../../samples/v1/help-counts.json")),
];

#[derive(Clone, Default)]
struct Disk(Rc<RefCell<BTreeMap<String, String>>>);

impl Storage for Disk {
    fn read(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn write(&self, key: &str, text: &str) -> bool {
        self.0.borrow_mut().insert(key.into(), text.into());
        true
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
}

impl Disk {
    fn open(&self) -> Store {
        Store::open(Box::new(self.clone()), Backlog::default(), || {})
    }
}

fn day(number: i64) -> Date {
    Date::new(2026, 1, 1).unwrap().plus_days(number)
}

/// One of 676 boards.
fn board(number: usize) -> Position {
    let hole = Size::MAX.squares().iter().nth(number).unwrap();
    Position::new(Size::MAX, SquareSet::EMPTY, hole.into()).unwrap()
}

fn won(attempt: Attempt, seconds: u32) -> Attempt {
    Attempt { won: true, milliseconds: 1000 * seconds, ..attempt }
}

#[test]
fn the_frozen_samples_open_whole_and_travel_in_an_export() {
    let (there, here) = (Disk::default(), Disk::default());
    for (key, text) in SAMPLES {
        there.write(&format!("eight-queens/{key}"), text.trim());
    }
    let file = Backup::read(&there.open().backup().write()).unwrap();
    let store = here.open();
    for _ in 0..2 {
        store.import(&file).unwrap();
        assert_eq!(here.0, there.0);
    }
    let (attempt, win) = (store.attempt(Origin::Shared(7)).unwrap(), store.records().wins()[0]);
    assert_eq!(store.notes.get().get(&attempt).beat, Some(188));
    assert!(store.captions.get().of(attempt.origin).unwrap().ends_with("&title=For+Ada"));
    assert_eq!(store.drafts.get().latest_first().count(), 2);
    assert_eq!(store.help_counts.get().of(&win), Help { hints: 3, applied: 1, has_more: false });
    assert_eq!(store.solves.get().get(win.id, win.seconds).unwrap().log.pieces().len(), 4);
}

#[test]
fn no_key_or_part_of_an_export_that_a_release_reads_names_a_shared_puzzle() {
    let disk = Disk::default();
    let store = disk.open();
    for number in 0..30 {
        let mut attempt = Attempt::shared(board(number));
        attempt.game.play(Move::Place("z26".parse().unwrap()));
        attempt.won = number > 2;
        store.note_opened(attempt.origin);
        if attempt.won {
            store.record(&attempt, &Notes::default(), 0);
        }
        store.save_puzzle(attempt.into(), None, Notes { beat: Some(9), ..Notes::default() }.into());
    }
    assert_eq!((store.attempts().len(), store.records().wins().len()), (3 + 20, 27));
    let is_new =
        |name: &str| SAMPLES.iter().any(|(key, _)| name.trim_end_matches('"').ends_with(key));
    let file = store.backup().write();
    let parts = file.lines().filter_map(|line| line.split_once(':'));
    for (name, text) in disk.0.borrow().iter().map(|(key, text)| (&**key, &**text)).chain(parts) {
        assert_eq!(text.contains("\"shared\""), is_new(name), "{name}");
    }
}

#[test]
fn a_replay_or_the_same_board_from_a_link_counts_no_second_time() {
    let store = Disk::default().open();
    let graded =
        Attempt::new(Level::near(Kind::Blocks, Size::CLASSIC, Grade::Easy).into(), board(0));
    for (attempt, seconds) in [(graded.clone(), 90), (graded, 20), (Attempt::shared(board(0)), 10)]
    {
        store.record(&won(attempt, seconds), &Notes::default(), 5);
    }
    assert!(matches!(store.records().wins(), [Win { seconds: 90, .. }]));
    let solves: Vec<_> =
        store.solves.get().latest_first().map(|it| (it.win.seconds, it.is_replay)).collect();
    assert_eq!(solves, [(10, true), (20, true), (90, false)]);
}

#[test]
fn a_daily_whose_solution_was_seen_elsewhere_is_won_with_help() {
    let store = Disk::default().open();
    let [seen, solved] = [0, 1].map(|day| {
        Attempt::new(Origin::Daily(format!("2026-12-2{day}").parse().unwrap()), board(day))
    });
    store.save_attempt(seen.clone().into());
    store.note_solution_seen(&board(0));
    assert!(store.attempt_on(&board(0)).is_some_and(|it| it.origin == seen.origin && it.assisted));
    store.record(&won(Attempt::shared(board(1)), 90), &Notes::default(), 5);
    store.record(&won(solved.clone(), 10), &Notes::default(), 6);
    assert!(store.records().of(solved.origin).is_some_and(|win| win.assisted && !win.late));
}

#[test]
fn two_tabs_agree_on_the_latest_solves() {
    let [mut one, mut other] = [0, 1].map(|tab| {
        let store = Disk::default().open();
        for number in (tab..60).step_by(2) {
            store.record(
                &won(Attempt::shared(board(number)), number as u32),
                &Notes::default(),
                number as u64,
            );
        }
        (*store.solves.get()).clone()
    });
    assert!(one.take_in(&other) && !one.take_in(&other));
    other.take_in(&one);
    assert_eq!(one, other);
    assert!(one.latest_first().map(|solve| solve.win.seconds).eq((20..60).rev()));
}

#[test]
fn the_usual_is_the_median_of_three_or_more_other_wins_without_help() {
    let win = |number, seconds, assisted| Win {
        id: 0,
        origin: Origin::DailyRegions(day(number)),
        seconds,
        assisted,
        late: false,
    };
    let latest = win(35, 1, false);
    let mut wins =
        vec![latest, win(0, 300, false), win(7, 100, false), win(14, 5, true), win(1, 5, false)];
    wins.push(Win { origin: Origin::Daily(day(21)), ..latest });
    for (next, usual) in
        [(win(21, 120, false), None), (win(28, 140, false), Some(120)), (latest, Some(130))]
    {
        assert_eq!(Records::from_iter(wins.clone()).usual(&latest), usual);
        wins.push(next);
    }
}

#[test]
fn the_longest_streak_counts_a_day_once_and_a_late_win_never() {
    let win = |number, kind, late| Win {
        id: 0,
        origin: Origin::daily(kind, day(number)),
        seconds: 9,
        assisted: false,
        late,
    };
    let days = [9, 2, 1, 3, 5, 6].map(|number| win(number, Kind::Regions, false));
    let records = Records::from_iter(
        days.into_iter().chain([win(2, Kind::Blocks, false), win(4, Kind::Blocks, true)]),
    );
    assert_eq!([records.longest_streak(), Records::default().longest_streak()], [3, 0]);
}

/// Both dailies of each day, all with hints, and the latest with every square crossed out by itself.
#[test]
fn ten_years_of_dailies_take_under_two_megabytes() {
    let (disk, mut earlier) = (Disk::default(), Backup::default());
    let origins: Vec<_> = (0..3653)
        .flat_map(|number| Kind::ALL.map(|kind| Origin::daily(kind, day(number))))
        .collect();
    let (old, new) = origins.split_at(origins.len() - Solves::MOST);
    let help = Help { hints: 12, applied: 10, has_more: false };
    let win = |(&origin, id)| Win { id, origin, seconds: 1000, assisted: true, late: false };
    earlier.records = old.iter().zip(4_000_000_000..).map(win).collect();
    earlier.help_counts.0 =
        earlier.records.wins().iter().map(|win| (win.id, win.seconds, help)).collect();
    let (mut log, mut crosses) = (Log::default(), SquareSet::EMPTY);
    for square in Size::new(11).unwrap().squares().iter() {
        crosses.insert(square);
        log.record(log.milliseconds() + 8000, Cause::Own, SquareSet::EMPTY, crosses);
    }
    let (recent, notes) = (Disk::default().open(), Notes { log, help, ..Notes::default() });
    for (number, &origin) in new.iter().enumerate() {
        let attempt = Attempt { assisted: true, ..won(Attempt::new(origin, board(number)), 1000) };
        recent.record(&attempt, &notes, 0);
        recent.save_puzzle(attempt.into(), None, notes.clone().into());
    }
    let store = disk.open();
    for backup in [earlier, recent.backup()] {
        store.import(&backup).unwrap();
    }
    assert_eq!(
        (store.records().longest_streak(), store.solves.get().latest_first().count()),
        (3653, Solves::MOST)
    );
    // A browser may count two bytes a character.
    let bytes: usize = disk.0.borrow().iter().map(|(key, text)| 2 * (key.len() + text.len())).sum();
    assert!(bytes < 2_000_000, "{bytes}");
}

#[test]
fn imported_drafts_go_behind_the_one_in_hand() {
    let [here, there] = [["a", "b"], ["a", "c"]].map(|drafts| {
        let store = Disk::default().open();
        drafts.iter().for_each(|&draft| store.drafts.update(|all| all.add(draft.into())));
        store
    });
    assert_eq!([0, 1].map(|_| here.import(&there.backup()).unwrap().drafts), [1, 0]);
    assert_eq!(here.drafts.get().latest_first().collect::<Vec<_>>(), ["b", "a", "c"]);
}
