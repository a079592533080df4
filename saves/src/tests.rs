//! `samples/` holds frozen saves of each format version. They are never edited.

use std::rc::Rc;

use proptest::prelude::*;
use queens_engine::{
    board::{Position, Size},
    game::{Collection, Game, Move},
    puzzle::Date,
    regions::Grade,
};

use super::*;
use crate::{
    Kind, Level, Origin,
    aside::Pencils,
    attempt_list::AttemptList,
    format::{Saved, Unreadable, decode, encode},
    free_play::{Offers, Regional},
    settings::{Preferences, Settings},
};

const SETTINGS: &str = include_str!("../samples/v1/settings.json");
const PLAY: &str = include_str!("../samples/v1/play.json");
const PUZZLES: &str = include_str!("../samples/v1/puzzles.json");
const DAILIES: &str = include_str!("../samples/v1/dailies.json");
const RECORDS: &str = include_str!("../samples/v1/records.json");
const COLLECTION: &str = include_str!("../samples/v1/collection.json");

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

/// Opens a sample, and checks that saving it again loses nothing.
fn open<T: Saved>(sample: &str) -> T {
    let value = decode(sample).unwrap();
    assert_eq!(encode(&value), sample.trim());
    value
}

#[test]
fn version_1_opens_whole() {
    assert_eq!(
        open::<Settings>(SETTINGS),
        Settings { threats: false, insight: true, timer: false, speed: 250 }
    );

    let game: Game = open(PLAY);
    assert_eq!(game.position().all_queens().to_string(), "a7,c2,d5");
    assert!(game.can_undo() && game.can_redo() && !game.crosses().is_empty());

    let nauck = open::<AttemptList>(PUZZLES).get(Origin::Classic(0)).cloned().unwrap();
    assert!(nauck.assisted && nauck.is_in_progress() && nauck.milliseconds == 61_000);
    assert!(open::<AttemptList>(DAILIES).get(Origin::Daily(date("2026-12-25"))).is_some());

    let records: Records = open(RECORDS);
    assert_eq!(records.best(Level::near(Kind::Blocks, Size::CLASSIC, Grade::Hard)), Some(151));
    assert_eq!(records.best(Level::Blocks(date("2026-12-24").daily_level())), None);
    assert_eq!(records.streak(date("2026-12-25")), 1);
    assert_eq!(open::<Collection>(COLLECTION).finds(Size::CLASSIC).count(), 1);
}

#[test]
fn the_keys_that_the_first_release_does_not_know_open_whole() {
    let preferences: Preferences = open(include_str!("../samples/v1/preferences.json"));
    assert_eq!((preferences.letter_keys, preferences.opened), (false, Some(Origin::Journey(6))));
    let regional: Option<Regional> = open(include_str!("../samples/v1/more-play.json"));
    assert!(
        regional.is_some_and(|Regional { game, over }| game.has_regions() && !over.has_regions())
    );
    let puzzles: AttemptList = open(include_str!("../samples/v1/more-puzzles.json"));
    assert!(puzzles.get(Origin::Daily(date("2026-03-02"))).is_some_and(|attempt| attempt.late));
    let level = puzzles.get(Origin::Journey(6)).unwrap().puzzle();
    assert!(open::<Pencils>(include_str!("../samples/v1/pencils.json")).get(&level).is_some());
    let records: Records = open(include_str!("../samples/v1/more-records.json"));
    assert_eq!((records.wins().len(), records.streak(date("2026-12-26"))), (4, 1));
    assert_ne!(open::<Offers>(include_str!("../samples/v1/set-aside.json")), Offers::default());
    assert_eq!(
        open::<Unfinished>(include_str!("../samples/v1/unfinished.json")).latest_first().count(),
        1
    );
}

#[test]
fn the_puzzle_settings_open_whole_and_travel_in_an_export() {
    let puzzle_settings: PuzzleSettings = open(include_str!("../samples/v1/puzzle-settings.json"));
    let mut here = Backup::default();
    here.merge(&Backup::read(&Backup { puzzle_settings, ..Backup::default() }.write()).unwrap());
    let expected = PuzzleSettings { first_tap: FirstTap::Queen, letters: true, has_crossed: false };
    assert_eq!(here.puzzle_settings, expected);
}

#[test]
fn the_earlier_boards_and_the_theme_open_whole_and_the_boards_travel_in_an_export() {
    assert_eq!(open::<Theme>(include_str!("../samples/v1/theme.json")), Theme::Dark);
    let earlier: EarlierBoards = open(include_str!("../samples/v1/earlier-boards.json"));
    assert_eq!(earlier.latest_first().len(), 1);
    let there = Backup {
        play: FreePlay { earlier: earlier.into(), ..FreePlay::default() },
        ..Backup::default()
    };
    let mut here = Backup::default();
    assert_eq!(here.merge(&Backup::read(&there.write()).unwrap()).boards, 1);
    assert_eq!(here, there);
}

#[test]
fn a_daily_is_late_only_if_it_is_begun_after_its_day() {
    let (day, after) = (date("2026-12-24"), date("2026-12-26"));
    let fresh = Attempt::new(Origin::Daily(day), Position::empty(Size::CLASSIC));
    let mut begun = fresh.clone();
    begun.game.play(Move::Place("a1".parse().unwrap()));
    assert!(fresh.clone().opened_on(after, false).late);
    for (attempt, today, was_won) in [
        (&fresh, day, false),
        (&fresh, day.previous(), false),
        (&begun, after, false),
        (&fresh, after, true),
    ] {
        assert!(!attempt.clone().opened_on(today, was_won).late);
    }
}

#[test]
fn truncated_and_out_of_range_saves_are_damaged() {
    for length in 0..PLAY.trim().len() {
        assert_eq!(decode::<Game>(&PLAY[..length]), Err(Unreadable::Damaged));
    }
    for (good, bad) in
        [("\"version\":1", "\"version\":0"), ("\"size\":4", "\"size\":27"), ("h1", "i1")]
    {
        assert_eq!(decode::<Game>(&PLAY.replace(good, bad)), Err(Unreadable::Damaged), "{bad}");
    }
    assert!(decode::<AttemptList>(&PUZZLES.replace("nauck", "other")).is_err());
    assert!(decode::<Collection>(&COLLECTION.replace("1,3,0,2", "0,1,2,3")).is_err());
}

#[test]
fn a_newer_save_is_known_by_its_version_whatever_its_data() {
    for text in [r#"{"version":2}"#, r#"{"data":[1.5,null],"version":300}"#] {
        assert_eq!(decode::<Game>(text), Err(Unreadable::Newer));
    }
}

#[test]
fn escapes_in_a_save_are_read() {
    assert_eq!(decode::<AttemptList>(&PUZZLES.replace("nauck", "n\\u0061uck")), decode(PUZZLES));
}

#[test]
fn records_from_two_tabs_merge_and_a_daily_counts_once() {
    let win = |id, origin| Win { id, origin, seconds: 60, assisted: false, late: false };
    let (daily, graded) =
        (Origin::Daily(date("2026-12-25")), Origin::Graded(date("2026-12-25").daily_level()));
    let ours = Records::from_iter([win(1, daily), win(2, graded)]);
    let mut theirs = Records::from_iter([win(3, daily), win(4, graded)]);
    assert!(theirs.take_in(&ours) && !theirs.take_in(&ours));
    assert_eq!(theirs.wins().len(), 3);
}

#[test]
fn old_dailies_go_unless_they_are_in_progress_or_may_be_open_in_another_tab() {
    let attempt = |day| Attempt::new(Origin::Daily(date(day)), Position::empty(Size::CLASSIC));
    let (mut list, mut begun) = (AttemptList::default(), attempt("2026-12-01"));
    begun.game.play(Move::Place("a1".parse().unwrap()));
    [begun.clone(), attempt("2026-12-02"), attempt("2026-12-03"), attempt("2026-12-25")]
        .into_iter()
        .for_each(|each| list.put(each.into()));
    assert!(list.latest_first().map(Rc::as_ref).eq([
        &attempt("2026-12-25"),
        &attempt("2026-12-03"),
        &begun
    ]));
}

#[test]
fn moves_that_two_tabs_save_at_once_both_survive() {
    let after = |index: usize, queens: &[&str]| {
        let mut attempt = Attempt::new(Origin::Classic(index), Position::empty(Size::CLASSIC));
        queens
            .iter()
            .for_each(|queen| assert!(attempt.game.play(Move::Place(queen.parse().unwrap()))));
        Rc::new(attempt)
    };
    let list = |attempts: [&Rc<Attempt>; 2]| {
        let mut list = AttemptList::default();
        attempts.into_iter().for_each(|attempt| list.put(attempt.clone()));
        list
    };
    let [mine, mine_later] = [after(0, &["a1"]), after(0, &["a1", "b3"])];
    let [theirs, theirs_later] = [after(1, &[]), after(1, &["h8"])];
    let (ours, mut merged) = (list([&theirs, &mine_later]), list([&mine, &theirs_later]));
    assert!(merged.take_in(&ours) && !merged.take_in(&ours));
    assert_eq!(merged, list([&theirs_later, &mine_later]));

    // A tab that shortens the game that it is playing means it.
    assert!(!list([&theirs, &mine]).take_in(&ours));
}

#[test]
fn the_last_twenty_unfinished_puzzles_are_kept() {
    let origin = Origin::Graded(date("2026-12-25").daily_level());
    let attempts: Vec<_> = Size::CLASSIC
        .squares()
        .iter()
        .map(|hole| Position::new(Size::CLASSIC, Default::default(), hole.into()).unwrap())
        .map(|puzzle| Rc::new(Attempt::new(origin, puzzle)))
        .collect();
    let mut unfinished = Unfinished::default();
    attempts.windows(2).for_each(|pair| _ = unfinished.exchange(&pair[1], Some(pair[0].clone())));
    assert!(unfinished.latest_first().eq(attempts[43..63].iter().rev()));

    unfinished.exchange(&attempts[43], Some(attempts[63].clone()));
    assert!(unfinished.latest_first().eq(attempts[44..].iter().rev()));
}

/// Whatever is accepted must be a value that saves and opens again as itself.
fn is_refused_or_sound<T: Saved>(text: &str) -> bool {
    decode::<T>(text).ok().is_none_or(|value| decode(&encode(&value)) == Ok(value))
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(5000))]

    #[test]
    fn any_damage_is_refused_or_harmless(
        sample in prop::sample::select(&[SETTINGS, PLAY, PUZZLES, DAILIES, RECORDS, COLLECTION, ""][..]),
        at in any::<prop::sample::Index>(),
        removed in 0..6usize,
        inserted in r#"[0-9a-z]{0,2}|[0-9]{25}|[\[\]{}",:\\-]{1,4}|\PC{0,30}"#,
    ) {
        let at = at.index(sample.len() + 1);
        let text = format!("{}{inserted}{}", &sample[..at], sample.get(at + removed..).unwrap_or(""));
        prop_assert!(is_refused_or_sound::<Settings>(&text) && is_refused_or_sound::<Game>(&text));
        prop_assert!(is_refused_or_sound::<AttemptList>(&text) && is_refused_or_sound::<Records>(&text));
        prop_assert!(is_refused_or_sound::<Collection>(&text));
    }
}
