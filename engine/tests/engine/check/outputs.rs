//! Boards and counts.

use queens_engine::{
    board::{Position, Solution},
    check::{Cause::*, Defect, Finding, Options, Reading, Slope::*, check},
    notation::{MAX_OUTPUT_BYTES, ReadError},
    search::solutions_after,
};

use super::verdicts::{boards, causes, figures, report};
use crate::{
    oracle,
    support::{size, squares},
};

fn lists(solutions: impl Iterator<Item = Solution>) -> String {
    solutions.map(|solution| format!("{solution}\n")).collect()
}

fn claims(text: &str, n: u8) -> Vec<(u8, u64)> {
    let Finding::Counts(counts) = report(text, n).finding else { panic!("{text}") };
    counts.iter().map(|count| (count.size.get(), count.claimed)).collect()
}

#[test]
fn every_board_counts_and_a_wrong_one_has_its_line() {
    let text = "Solutions:\n[1,3,0,2]\n\n[0,1,2,3]\n[1,3,0,2]\n[0,1,2,3]";
    assert_eq!(figures(text, 0), [4, 1, 2, 1, 1]);
    let boards = boards(text, 0);
    let wrong: Vec<_> = boards.wrong.iter().map(|board| (board.line, board.queens)).collect();
    assert_eq!(wrong, [4, 6].map(|line| (line, squares("a4 b3 c2 d1"))));
    assert_eq!(boards.missing, [squares("c4 a3 d2 b1")]);
}

#[test]
fn the_batches_of_missing_solutions_are_the_rest_in_order() {
    let (text, mut options) =
        (lists(solutions_after(size(9), None).step_by(3)), Options::default());
    let mut listed = vec![];
    for from in [0, 90, 180] {
        (options.batch, options.missing_from) = (90, from);
        let Finding::Boards(boards) = check(&text, &options).unwrap().finding else { panic!() };
        listed.extend(boards.missing);
    }
    let all = oracle::completions(&Position::empty(size(9))).into_iter().enumerate();
    assert!(all.filter(|(index, _)| index % 3 > 0).map(|(_, queens)| queens).eq(listed));
}

#[test]
fn a_later_batch_of_wrong_boards_starts_where_it_is_asked_to() {
    let mut options = Options::default();
    options.wrong_from = 200;
    let text = "[1, 3, 0, 2]\n[0, 1, 2, 3]\n".repeat(250);
    let Finding::Boards(boards) = check(&text, &options).unwrap().finding else { panic!() };
    assert!(boards.wrong.iter().map(|board| board.line).eq((402..=500).step_by(2)));
}

#[test]
fn beyond_12_the_missing_solutions_are_only_counted() {
    let text = lists(solutions_after(size(13), None).take(3));
    assert_eq!(figures(&text, 0), [3, 3, 0, 0, 73_709]);
    assert_eq!(boards(&text, 0).missing, []);
}

#[test]
fn there_is_no_cause_without_evidence() {
    let all = || solutions_after(size(8), None);
    for text in [
        lists(all().take(1)),
        lists(all().take(45)),
        lists(all().take(12)),
        lists(all().skip(1).take(46)),
        lists(all().take(1)).repeat(10),
        lists(all().chain(all())),
        "[0, 0, 1, 0, 5, 2, 7, 7]".into(),
        "91".into(),
    ] {
        assert_eq!(causes(&text, 8), [], "{text}");
    }
    assert_eq!(causes(&lists(all().take(1)).repeat(92), 8), [NoCopy]);
}

#[test]
fn causes_that_share_their_evidence_are_all_listed() {
    // Each has one fault on a falling diagonal: two rows apart, and then between neighbours.
    assert_eq!(causes("[2, 4, 1, 3, 0, 5]", 0), [OneDiagonal(Falling), PreviousOnly]);
    assert_eq!(causes("[2, 3, 5, 0, 4, 1]", 0), [OneDiagonal(Falling)]);
}

#[test]
fn a_queen_off_the_board_makes_it_wrong() {
    let boards = boards("[1, 3, 0, 2]\n[1, 4, 0, 3]", 4);
    assert_eq!(
        boards.wrong.iter().map(|it| it.defect).collect::<Vec<_>>(),
        [Some(Defect::OffBoard(1))]
    );
    assert_eq!(causes("[0, 4, 7, 5, 2, 6, 1, 3]", 4), []);
}

#[test]
fn the_size_is_asked_for_when_the_text_does_not_tell() {
    for (text, guess) in [
        ("92", Some(8)),
        ("No solution", None),
        ("[[], [], [], []]", Some(6)),
        ("place 0 1\nplace 1 3\nremove 1 3", Some(4)),
    ] {
        assert_eq!(report(text, 0).finding, Finding::NeedsSize(guess.map(size)), "{text}");
    }
}

#[test]
fn counts_are_read_with_their_sizes() {
    assert_eq!(claims("14,200", 12), [(12, 14_200)]);
    assert_eq!(claims("$ python queens.py\nn = 8\n92 solutions\nTime: 0.02 s", 0), [(8, 92)]);
    assert_eq!(claims("n=4: 24\nn=5: 120\nn=6: 720", 0), [(4, 24), (5, 120), (6, 720)]);
    assert_eq!(causes("n=4: 24\nn=5: 120\nn=6: 720", 0), [BothDiagonals]);
    assert_eq!(claims("1 1\n2 0\n3 0\n4 2", 0), [(1, 1), (2, 0), (3, 0), (4, 2)]);
    assert_eq!(figures("1 2\n2 4\n3 1\n4 3", 0), [1, 1, 0, 0, 1]);
    assert_eq!(causes("[0, 4, 7, 5, 2, 6, 1, 3]\nTotal: 5242", 0), [PreviousOnly]);
}

#[test]
fn a_count_gets_its_cause_up_to_10() {
    assert_eq!(causes("3628800", 10), [BothDiagonals]);
    assert_eq!(causes("479306", 10), [PreviousOnly]);
    assert_eq!(causes("4834872", 10), [Columns]);
    assert_eq!(causes("911642", 8), [PreviousOnly]);
}

#[test]
fn digits_that_could_be_a_count_or_a_board_offer_both() {
    let (first, mut options) = (report("2413", 0), Options::default());
    let mut findings = vec![first.finding];
    for other in first.others {
        options.reading = Some(other);
        findings.push(check("2413", &options).unwrap().finding);
    }
    assert!(
        findings
            .iter()
            .any(|it| matches!(it, Finding::Boards(boards) if boards.tally.correct == 1))
    );
    assert!(findings.iter().any(|it| matches!(it, Finding::NeedsSize(_))));
}

#[test]
fn a_sentence_for_each_queen_is_a_board_that_can_be_read_as_a_search() {
    let sentences = |columns: [u8; 4]| -> String {
        (0..)
            .zip(columns)
            .map(|(row, column)| format!("Queen placed at ({row}, {column})\n"))
            .collect()
    };
    assert_eq!(report(&sentences([1, 3, 0, 2]), 0).others.last(), Some(&Reading::Search));
    assert_eq!(
        figures(&(sentences([1, 3, 0, 2]) + "\n" + &sentences([2, 0, 3, 1])), 0),
        [2, 2, 0, 0, 0]
    );
}

#[test]
fn all_of_12_by_12_fits_as_grids_and_more_than_the_limit_is_refused() {
    let row = |&column: &u8| {
        (0..12).map(|at| if at == column { " Q " } else { " . " }).collect::<String>() + "\n"
    };
    let grid = |solution: Solution| solution.columns().iter().map(row).collect::<String>() + "\n";
    let text: String = solutions_after(size(12), None).map(grid).collect();
    assert_eq!(figures(&text, 0), [14_200, 14_200, 0, 0, 0]);
    let refusal = check(&" ".repeat(MAX_OUTPUT_BYTES + 1), &Options::default());
    assert_eq!(refusal, Err(ReadError::OutputTooLong));
}
