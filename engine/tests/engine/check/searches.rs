//! Searches written out for one rule each. A `;` stands for a line break.

use queens_engine::{
    board::Solution,
    check::{Action, Cause, Ending, Finding, Mistake, Options, Reading, check},
};

use super::verdicts::{causes, replay};
use crate::support::{size, square};

fn ending(moves: &str) -> Ending {
    replay(&moves.replace(';', "\n"), 4).ending
}

fn on_line(line: u32, quote: &str, mistake: Mistake) -> Ending {
    Ending::Mistake { mistake, line: Some(line), quote: quote.into() }
}

#[test]
fn it_stops_at_the_first_mistake_and_quotes_its_line() {
    let attacked = Mistake::BuildsOnAttacked { queen: square("b3"), attacker: square("a4") };
    assert_eq!(
        ending("go;place 0 0;place 1 1;place 2 3;remove 3 3"),
        on_line(4, "place 2 3", attacked)
    );
    let absent = Mistake::RemovesAbsent(square("c3"));
    assert_eq!(
        ending("place 0 0;place 1 2;remove 1 2;remove 1 2"),
        on_line(4, "remove 1 2", absent)
    );
    let lost = Mistake::GivesUp(Solution::from_columns(&[1, 3, 0, 2]).unwrap());
    assert_eq!(ending("place 0 1;place 1 3;remove 1 3;remove 0 1"), on_line(3, "remove 1 3", lost));
    assert_eq!(ending("place 0 1;place 1 3;place 0 2"), on_line(3, "place 0 2", lost));
    assert_eq!(ending("place 0 0;place 1 4"), on_line(2, "place 1 4", Mistake::OffBoard));
}

#[test]
fn what_only_looks_like_a_mistake_is_none() {
    let solve = "place 0 1;place 1 3;place 2 0;place 3 2";
    for moves in [
        format!("place 0 0;{solve}"),
        format!("place 0 0;place 1 0;remove 1 0;place 1 1;{solve}"),
        format!("{solve};remove 3 2;remove 2 0;remove 1 3;remove 0 1"),
        format!("{solve};remove 0 1;remove 1 3;remove 2 0;remove 3 2"),
        "place 2 0;place 0 1;place 3 2;place 1 3".into(),
        "place 0 1;place 0 2;remove 0 2;place 1 3;place 2 0;place 3 2".into(),
    ] {
        assert_eq!(ending(&moves), Ending::Stopped, "{moves}");
    }
}

#[test]
fn a_text_that_ends_early_is_not_blamed() {
    let moves = "place 0 0\nplace 1 2\nplace 2 4\nremove 2 4\nplace 2 5";
    let cut = replay(moves, 8);
    assert_eq!((cut.ending, cut.steps.len()), (Ending::CutShort, 5));
    assert_eq!(causes(moves, 8), []);
    assert_eq!(
        causes("place 0 0\nplace 1 2\nplace 2 4\nplace 3 1\nplace 4 3", 8),
        [Cause::NeverTakenBack, Cause::LoopStopsShort]
    );
}

#[test]
fn sentences_to_that_effect_are_the_same_moves() {
    let moves = [(true, 0, 0), (true, 1, 2), (false, 1, 2), (true, 1, 3)];
    for [place, remove] in [
        ["Placing queen at row R, col C", "Removing queen from row R, col C"],
        ["PLACE(R,C)", "UNPLACE(R,C)"],
        ["put column C row R", "undo column C row R"],
        ["[7] Queen placed at (R, C).", "[8] Queen removed from (R, C)."],
        ["placeQueen r=R c=C", "removeQueen r=R c=C"],
        ["Place queen R in column C", "Take back queen R from column C"],
        ["Placing queen 9 at (R, C)", "No room, lifting queen 9 at (R, C)"],
        ["step 12: add R C [0, 2, -1, -1]", "step 13: pop R C [0, -1, -1, -1]"],
        ["Trying [R][C]", "Backtrack from [R][C]"],
        ["Can I place R C?\nplace R C", "remove R C\nBacktracking to row 0, col 0"],
        ["place R C\nQ . . .\n. . Q .", "remove R C\nTime taken: 0 min 1 sec"],
    ] {
        let line = |(places, row, column): (bool, u8, u8)| {
            let words = if places { place } else { remove };
            let is_alone = |at: usize| {
                !words[at + 1..].starts_with(char::is_alphabetic)
                    && !words[..at].ends_with(char::is_alphabetic)
            };
            let fill = |(at, c)| match c {
                'R' if is_alone(at) => char::from(b'0' + row),
                'C' if is_alone(at) => char::from(b'0' + column),
                _ => c,
            };
            words.char_indices().map(fill).collect::<String>() + "\n"
        };
        let steps = replay(&moves.map(line).concat(), 4).steps;
        let read: Vec<_> =
            steps.iter().map(|it| (it.action == Action::Place, it.row, it.column)).collect();
        assert_eq!(read, moves, "{place}");
    }
}

#[test]
fn squares_may_be_counted_from_one_or_named() {
    for (moves, bases) in [
        ("place 0 1 place 1 3 place 2 0 place 3 2", Some([0, 0])),
        ("place 1 2\nplace 2 4\nplace 3 1\nplace 4 3", Some([1, 1])),
        ("place 1 1\nplace 2 3\nplace 3 0\nplace 4 2", Some([1, 0])),
        ("place b4\nplace d3\nplace a2\nplace c1", None),
    ] {
        let replay = replay(moves, 4);
        let columns: Vec<_> = replay.steps.iter().map(|step| (step.row, step.column)).collect();
        assert_eq!((replay.bases, columns), (bases, vec![(0, 1), (1, 3), (2, 0), (3, 2)]));
    }
}

#[test]
fn the_boards_between_the_moves_can_be_judged_instead() {
    let text = "place 0 1\nplace 1 3\nremove 1 3\n[0, 1, 2, 3]\nremove 0 1\n";
    let mut options = Options::default();
    options.size = Some(size(4));
    options.reading = check(text, &options).unwrap().others.first().copied();
    let report = check(text, &options).unwrap();
    assert_eq!(report.others.last(), Some(&Reading::Search));
    assert!(matches!(report.finding, Finding::Boards(boards) if boards.wrong[0].line == 4));
}
