use queens_engine::{
    board::SquareSet,
    review::{Cause, Log},
};

use crate::support::squares;

#[test]
fn two_taps_for_a_queen_are_one_entry() {
    let mut log = Log::default();
    for (time, queens, crosses) in
        [(10, "", "a1"), (20, "", "a1 b2"), (30, "b2", "a1"), (40, "a1 b2", "")]
    {
        log.record(time, Cause::Own, squares(queens), squares(crosses));
    }
    assert_eq!(log.to_string(), "10/m//a1 30/m/b2/ 40/m/a1/a1");
}

#[test]
fn a_piece_ends_when_its_queen_comes_to_stay() {
    let log: Log = "10/m/a1/ 30/m/b3/ 35/m/a1/ 50/a// 70/h/c5/ 100/m/a1/".parse().unwrap();
    let pieces: Vec<_> = log
        .pieces()
        .iter()
        .map(|it| (it.queen.to_string(), it.milliseconds, it.had_hint))
        .collect();
    assert_eq!(
        pieces,
        [("b3".into(), 30, false), ("c5".into(), 40, true), ("a1".into(), 30, false)]
    );
}

#[test]
fn queens_without_times_have_no_pace() {
    let paces =
        ["9/u//a1 30/m/b3/", "9/u/a1,c2/ 30/m/b3/"].map(|log| log.parse::<Log>().unwrap().pace());
    assert_eq!(paces.map(|pace| pace.map(|pieces| pieces.len())), [Some(1), None]);
}

#[test]
fn a_full_log_keeps_its_board_and_reads_back() {
    let mut log = Log::default();
    for time in 0..=2 * Log::LIMIT as u32 {
        log.record(time, Cause::Own, squares(["a1", "a1 b3"][time as usize % 2]), SquareSet::EMPTY);
    }
    assert_eq!((log.entries().len(), log.entries()[0].cause), (Log::LIMIT, Cause::Untimed));
    assert_eq!(log.board(), (squares("a1"), SquareSet::EMPTY));
    assert_eq!(log.to_string().parse(), Ok(log));
}

#[test]
fn what_is_no_log_is_refused() {
    let too_long = "1/m// ".repeat(Log::LIMIT + 1);
    for text in ["1/m/a1", "1/x//", "-1/m//", "2/m// 1/m//", "1/m/a0/", "1/m///", &too_long] {
        assert!(text.parse::<Log>().is_err(), "{text}");
    }
}
