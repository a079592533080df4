//! Texts that look like two of boards, counts and a search.

use queens_engine::check::{Cause, Ending, Finding, Mistake, Reading};

use super::verdicts::{causes, figures, other, replay, report};
use crate::support::square;

#[test]
fn numbered_boards_and_queens_are_no_table_of_counts() {
    let grids = "Solution 1 (after 26 tries)\n.Q..\n...Q\nQ...\n..Q.\n\n\
                 Solution 2 (after 41 tries)\n..Q.\nQ...\n...Q\n.Q..";
    let queens = "Queen 1 is in column 1\nQueen 2 is in column 3\nQueen 3 is in column 0\nQueen 4 is in column 2";
    for (text, expected) in [
        (queens, [1, 1, 0, 0, 1]),
        ("Solution 1: 2413\nSolution 2: 3142", [2, 2, 0, 0, 0]),
        ("Solution 1: 1234\nSolution 2: 1243", [2, 0, 2, 0, 2]),
        (grids, [2, 2, 0, 0, 0]),
        (&grids.replace("tries", "steps"), [2, 2, 0, 0, 0]),
    ] {
        assert_eq!([figures(text, 0), figures(text, 4)], [expected; 2], "{text}");
    }
    assert_eq!(other(queens, 0, |&it| it == Reading::Table).reading, Reading::Table);
}

#[test]
fn a_table_that_could_be_a_board_offers_it() {
    let text = "1 1\n2 0\n3 0\n4 2";
    assert_eq!(report(text, 0).reading, Reading::Table);
    assert!(matches!(other(text, 0, |_| true).finding, Finding::Boards(_)));
}

#[test]
fn a_table_may_name_its_sizes_in_any_way() {
    for name in ["NxN", "N x N board", "N-queens", "n = N"] {
        let line = |(n, count)| format!("{}: {count} in 15 ms\n", name.replace('N', n));
        let text = [("4", 2), ("5", 10), ("6", 4)].map(line).concat();
        let Finding::Counts(counts) = report(&text, 0).finding else { panic!("{text}") };
        assert_eq!(counts.iter().filter(|count| count.is_correct()).count(), 3, "{text}");
    }
}

#[test]
fn a_list_of_squares_is_no_move() {
    for text in [
        "Queens placed at: [(0, 1), (1, 3), (2, 0), (3, 2)]",
        "Set((0,1), (1,3), (2,0), (3,2))",
        "Placed queens at [[0, 1], [1, 3], [2, 0], [3, 2]]",
        "Queens placed at b4, d3, a2, c1",
        "Queens placed at: row 0 col 1, row 1 col 3, row 2 col 0, row 3 col 2",
    ] {
        assert_eq!([figures(text, 0), figures(text, 4)], [[1, 1, 0, 0, 1]; 2], "{text}");
    }
}

#[test]
fn a_move_may_be_followed_by_the_board() {
    let pairs = " [(0, 0), (1, 1), (2, 2)]\n";
    for (moves, board) in [
        (["0 1", "1 3", "2 0", "3 2"], pairs),
        (["(0, 1)", "(1, 3)", "(2, 0)", "(3, 2)"], pairs),
        (["b4", "d3", "a2", "c1"], " [a4, b3, c2]\n"),
    ] {
        let text = moves.map(|square| format!("place {square}{board}")).concat();
        assert_eq!(replay(&text, 4).ending, Ending::Stopped, "{text}");
    }
}

#[test]
fn a_title_is_no_move() {
    for title in [
        "Placing 4 queens on a 4 x 4 board",
        "Placing queens, 4 by 4",
        "Setting up 4 rows and 4 columns",
        "Placing queens on a board of 4, 4",
    ] {
        for verb in ["Placed", "place"] {
            let moves = ["0 0", "0 1", "1 3", "2 0", "3 2"].map(|it| format!("\n{verb} {it}"));
            assert_eq!(
                replay(&(title.to_owned() + &moves.concat()), 4).ending,
                Ending::Stopped,
                "{title}"
            );
        }
    }
    let once =
        "Putting queens from 0, 0\nPlaced 0 2\nPlaced 1 0\nPlaced 2 3\nPlaced 3 1\nRemoved 3 1";
    assert_eq!(replay(once, 4).solutions, [4]);
}

#[test]
fn one_enormous_line_is_read_to_its_end() {
    let line = format!("place 0 queen{}1{}", ":".repeat(1 << 18), "(".repeat(1 << 18));
    assert_eq!(replay(&line, 4).steps.len(), 1);
}

#[test]
fn a_queen_more_than_the_board_has_rows_is_judged() {
    let text =
        "n = 4\nplace 0 1\nplace 1 3\nplace 2 0\nplace 3 2\nplace 0 0\nremove 0 0\nremove 3 3";
    let Ending::Mistake { mistake, line, .. } = replay(text, 0).ending else { panic!() };
    assert_eq!((mistake, line), (Mistake::RemovesAbsent(square("d1")), Some(8)));
}

#[test]
fn wrong_lists_can_be_read_with_one_entry_a_column() {
    let text = "[0, 0, 0, 0]";
    let is_by_columns = |it: &Reading| matches!(it, Reading::Output(way) if way.by_columns);
    let swapped = other(text, 0, is_by_columns);
    assert_eq!(swapped.suspects[0].cause, Cause::Rows);
    assert!(swapped.others.iter().any(|it| !is_by_columns(it)));
    assert_eq!(report("[1, 3, 0, 2]", 0).others, []);
}

#[test]
fn boards_of_the_next_size_are_no_bound_that_is_off_by_one() {
    assert_eq!(causes("[1, 3, 0, 2]\n[2, 0, 3, 1]\n[0, 2, 4, 1, 3]", 4), []);
}
