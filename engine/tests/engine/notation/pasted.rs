//! Text as people and programs write it.

use queens_engine::{
    board::{Position, Solution},
    notation::{Format, read},
};

use super::reading;
use crate::{oracle, support::*};

const FIRST: &str = "c4 a3 d2 b1";
const SECOND: &str = "b4 d3 a2 c1";

#[track_caller]
fn assert_reads(format: Format, expected: &[Position], texts: &[&str]) {
    for text in texts {
        let reading = reading(text);
        assert_eq!((reading.format, &reading.positions[..]), (format, expected), "{text}");
    }
}

#[test]
fn square_lists() {
    let texts = [
        "\u{feff}C2,f7",
        "♛c2\t♕f7.",
        "c2\r\n\r\nf7",
        "['c2', 'f7']",
        "Queens on c2 f7",
        "c2 and then f7!",
        "see https://example.org/#/play?n=8&queens=c2%2Cf7.",
        "My try\n- c2\n- f7",
        "Queen 1: c2\nQueen 2: f7",
        "1. Qc2\n2. Qf7",
        "```text\nc2 f7\n```",
    ];
    assert_reads(Format::Squares, &[position(8, "c2 f7")], &texts);
    let texts = ["5×5: c2", "5x5 c2", "N = 5\nc2", "Board size: 5 x 5\nc2", "c2 (n=5)"];
    assert_reads(Format::Squares, &[position(5, "c2")], &texts);
    assert_reads(Format::Squares, &[position(17, "q4 a1")], &["q4 Qa1", "Qq4 a1"]);
    assert_eq!(read("c2", size(12)).unwrap().positions, [position(12, "c2")]);
    let texts = ["Try 1: a1 c2\nTry 2: a1 d2", "First\na1\nc2\nSecond\na1\nd2"];
    assert_reads(Format::Squares, &[position(8, "a1 c2"), position(8, "a1 d2")], &texts);
}

#[test]
fn fen() {
    let texts = [
        "2Q1/Q3/3Q/1Q2",
        " 2q1/q3/3Q/1Q2 b KQkq - 3 12\n",
        "FEN: 2Q1/Q3/3Q/1Q2",
        "[Date \"2020.01.02\"]\n[FEN \"2Q1/Q3/3Q/1Q2 w - - 0 1\"]",
    ];
    assert_reads(Format::Fen, &[position(4, FIRST)], &texts);
}

#[test]
fn index_lists() {
    let from_zero = [
        "2031",
        "// exported\n2.000e+00 0.000e+00 3.000e+00 1.000e+00",
        "{2;0;3;1}",
        "2\n0\n3\n1",
        "[\n  2,\n  0,\n  3,\n  1\n]",
        "array([2., 0., 3., 1.], dtype=float32)",
        "int q[4] = {2, 0, 3, 1};",
        "x = [2, 0, 3, 1]  # checked",
        "{\"n\": 4, \"solution\": [2, 0, 3, 1]}",
        "Run on 3/14/2020 at 10:11:12\n**Solution 1:** 2 0 3 1\nSteps: 2130",
        "Solution 1 -> 2031",
    ];
    let from_one = ["3142", "4\n3\t1\t4\t2\n1", "Answer: 3 1 4 2"];
    for (texts, counted_from_one) in [(&from_zero[..], false), (&from_one, true)] {
        assert_reads(Format::Indices, &[position(4, FIRST)], texts);
        assert!(texts.iter().all(|text| reading(text).counted_from_one == counted_from_one));
    }
}

#[test]
fn rows_without_a_queen() {
    let texts =
        ["[1, 3, -1, -1]", "[1, 3, None, None]", "[2, 4, _, _]", "{0: 1, 1: 3, 2: -1, 3: -1}"];
    assert_reads(Format::Indices, &[position(4, "b4 d3")], &texts);
}

#[test]
fn lists_with_nothing_between_them() {
    let texts = ["2 0 3 1 1 3 0 2", "[3 1 4 2; 2 4 1 3]", "3142 2413", "2\n0\n3\n1\n\n1\n3\n0\n2"];
    assert_reads(Format::Indices, &[position(4, FIRST), position(4, SECOND)], &texts);
}

#[test]
fn wrong_answers_load() {
    assert_reads(Format::Indices, &[position(4, "a1 a2 a3 a4")], &["[0, 0, 0, 0]"]);
    assert_reads(Format::Indices, &[position(4, "a4 b3 c2 d1")], &["0 1 2 3", "1234"]);
    let texts = ["QQ--\n----\n----\n---Q", "1100\n0000\n0000\n0001", "Q,Q,,\n,,,\n,,,\n,,,Q"];
    assert_reads(Format::Grid, &[position(4, "a4 b4 d1")], &texts);
    let both = [position(4, "b4 b3 c2 c1"), position(4, FIRST)];
    assert_reads(Format::Indices, &both, &["1 1 2 2\n2 0 3 1"]);
}

#[test]
fn grids_in_any_marks_and_separators() {
    let marks = [
        ("Q", "."),
        ("q", "-"),
        ("X", "_"),
        ("*", "."),
        ("1", "0"),
        ("1", "."),
        ("♛", "·"),
        ("Q", "x"),
        ("Q", "*"),
        ("X", "0"),
        ("True", "False"),
        ("1.", "0."),
        ("1E+00", "0E+00"),
        ("'Q'", "'.'"),
    ];
    for (queen, empty) in marks {
        for separator in ["", " ", ", ", ";", "\t", " | ", "\u{a0}"] {
            if separator.is_empty() && queen.chars().count() > 1 {
                continue;
            }
            let row =
                |at| [0, 1, 2, 3].map(|i| if i == at { queen } else { empty }).join(separator);
            let rows = [2, 0, 3, 1].map(row);
            let nested = format!("[[{}]]", rows.join("], ["));
            let texts: [&str; 3] = [&rows.join("\n"), &rows.join("\r\n\r\n"), &nested];
            assert_reads(Format::Grid, &[position(4, FIRST)], &texts);
        }
    }
}

#[test]
fn grids_with_frames_and_labels() {
    let texts = [
        "..Q./Q.../...Q/.Q..",
        "0 0 1 0 1 0 0 0 0 0 0 1 0 1 0 0",
        "0 0 1 0\n2 0 0 0\n0 0 0 3\n0 4 0 0",
        "xxQx\nQxx.\n.xxQ\nxQxx",
        "******\n*..Q.*\n*Q...*\n*...Q*\n*.Q..*\n******",
        "[..Q., Q..., ...Q, .Q..]",
        "..Q.\nQ…\n…Q\n.Q..",
        "  a b c d\n4 . . Q . 4\n3 Q . . . 3\n2 . . . Q 2\n1 . Q . . 1\n  a b c d",
        "   0  1  2  3\n0  0  0  1  0\n1  1  0  0  0\n2  0  0  0  1\n3  0  1  0  0",
        "Row 0: . . Q .\nRow 1: Q . . .\nRow 2: . . . Q\nRow 3: . Q . .",
        "┌────┐\n│..Q.│\n│Q...│\n│...Q│\n│.Q..│\n└────┘",
        "+-+-+-+-+\n| | |Q| |\n+-+-+-+-+\n|Q| | | |\n+-+-+-+-+\n| | | |Q|\n+-+-+-+-+\n| |Q| | |",
        "| |a|b|c|d|\n|-|-|-|-|-|\n|4| | |Q| |\n|3|Q| | | |\n|2| | | |Q|\n|1| |Q| | |",
        "4 | | |Q| | 4\n3 |Q| | | | 3\n2 | | | |Q| 2\n1 | |Q| | | 1",
        "[ ][ ][Q][ ]\n[Q][ ][ ][ ]\n[ ][ ][ ][Q]\n[ ][Q][ ][ ]",
        "My board;;;\n;;;\n;;x;\nx;;;\n;;;x\n;x;;",
        ",a,b,c,d\n4,,,Q,\n3,Q,,,\n2,,,,Q\n1,,Q,,",
        ",,Q,,\nQ,,,,\n,,,Q,\n,Q,,,",
        ",,1,\n1,,,\n,,,1\n,1,,",
        "[[' ', ' ', 'Q', ' '], ['Q', ' ', ' ', ' '], [' ', ' ', ' ', 'Q'], [' ', 'Q', ' ', ' ']]",
        "int b[4][4] = {\n {0,0,1,0},\n {1,0,0,0},\n {0,0,0,1},\n {0,1,0,0}\n};",
    ];
    assert_reads(Format::Grid, &[position(4, FIRST)], &texts);
}

#[test]
fn several_grids() {
    assert_reads(Format::Grid, &[position(1, "a1")], &["[[\"Q\"]]"]);
    let texts = [
        "Input: n = 4\nOutput: [[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"],[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]",
        "--Q-\nQ---\n---Q\n-Q--\n----\n-Q--\n---Q\nQ---\n--Q-\n----",
        "..Q.  .Q..\nQ...  ...Q\n...Q  Q...\n.Q..  ..Q.",
        "0 0 1 0 | 0 1 0 0\n1 0 0 0 | 0 0 0 1\n0 0 0 1 | 1 0 0 0\n0 1 0 0 | 0 0 1 0",
        "1\n..Q.\nQ...\n...Q\n.Q..\n2\n.Q..\n...Q\nQ...\n..Q.",
    ];
    assert_reads(Format::Grid, &[position(4, FIRST), position(4, SECOND)], &texts);
}

#[test]
fn spreadsheet_cells() {
    let texts = ["R1C3 R2C1 R3C4 R4C2", "Queens: r0c2, r1c0, r2c3, r3c1."];
    assert_reads(Format::Indices, &[position(4, FIRST)], &texts);
}

#[test]
fn boards_of_one_square() {
    let one = position(1, "a1");
    let lists = ["1. [0]", "- (1)", "Solution 1: [0]", "-----\n[1]\n1", "0\nDone in 0.1 s"];
    assert_reads(Format::Indices, &[one], &lists);
    assert_reads(Format::Indices, &[one, one], &["0\n0", "x = [1]\nx = [1]\nTotal: 2"]);
    assert_reads(Format::Grid, &[one, one], &["Board 1\nQ\nBoard 2\nQ"]);
    assert_reads(Format::Fen, &[one], &["Q w - - 0 1"]);
}

#[test]
fn titles_and_labels_on_the_line_of_a_row() {
    let texts = [
        "Solution 1 \"xxQx\", \"Qxxx\", \"xxxQ\", \"xQxx\"",
        "Row 0: . . Q ./Row 1: Q . . ./Row 2: . . . Q/Row 3: . Q . .",
        "4 ..Q./3 Q.../2 ...Q/1 .Q..",
        "- 0 (0;0;1;0)\n1 (1;0;0;0)\n2 (0;0;0;1)\n3 (0;1;0;0)",
        "- |  , ,Q,  |\n| Q, , ,  |\n|  , , ,Q |\n|  ,Q, ,  |",
    ];
    assert_reads(Format::Grid, &[position(4, FIRST)], &texts);
    let rows =
        ["..Q.", "Q...", "...Q", ".Q.."].map(|row| row.replace('.', "x ").replace('Q', "Q "));
    let styles: [fn(usize, &str) -> String; 3] = [
        |at, row| format!("Row {at}: ({row})\n"),
        |at, row| format!("{}|{{{row}}},\n", 4 - at),
        |at, row| format!("{}|| {} |\n", 4 - at, row.trim().replace(' ', ", ")),
    ];
    for style in styles {
        let grid: String = rows.iter().enumerate().map(|(at, row)| style(at, row)).collect();
        let text = format!("1: {grid}2: {grid}3: {grid}");
        assert_reads(Format::Grid, &[position(4, FIRST); 3], &[&text]);
    }
    let joined = "1: x x x Q/Q x x x/x x x x/x x x x";
    assert_reads(Format::Grid, &[position(4, "d4 a3")], &[joined]);
}

#[test]
fn empty_rows_are_told_from_rules() {
    let text = "----\n--Q-\n----\n----\n----\nQ---\n----\n---Q";
    assert_reads(Format::Grid, &[position(4, "c3"), position(4, "a3 d1")], &[text]);
    let ruled = "--Q-\nQ---\n---Q\n-Q--\n----\n".repeat(4);
    assert_reads(Format::Grid, &[position(4, FIRST); 4], &[&ruled]);
    let framed = "Q .\n+---+\n. Q\n\n".repeat(3);
    assert_reads(Format::Grid, &[position(2, "a2 b1"); 3], &[&framed]);
    assert_reads(Format::Grid, &[position(2, "b2 a1")], &["1. [01]\n+--+\n[10]"]);
}

#[test]
fn whole_outputs_of_programs() {
    let board = position(8, "");
    let solved = |queens| board.with_queens(queens).unwrap();
    let expected: Vec<_> = oracle::completions(&board).into_iter().map(solved).collect();
    let all: Vec<_> = expected.iter().map(|position| position.solution().unwrap()).collect();
    assert_eq!(expected.len(), 92);

    fn grid(solution: &Solution, queen: &str, empty: &str) -> String {
        let row =
            |&at: &u8| empty.repeat(at.into()) + queen + &empty.repeat(7 - at as usize) + "\n";
        solution.columns().iter().map(row).collect()
    }
    let bodies: [fn(&Solution) -> String; 7] = [
        |solution| format!("{solution}\n"),
        |solution| {
            solution.columns().iter().map(|c| format!("{} ", c + 1)).collect::<String>() + "\n"
        },
        |solution| solution.columns().iter().map(u8::to_string).collect::<String>() + "\n",
        |solution| format!("{}\n", solution.queens()),
        |solution| grid(solution, "Q ", ". "),
        |solution| grid(solution, "1 ", "0 "),
        |solution| format!("{solution}\n{}", grid(solution, "1 ", "0 ")),
    ];
    let titles = [
        "",
        "\n",
        "Solution @: ",
        "Solution #@\n\n",
        "@: ",
        "@) ",
        "#@\n",
        "@.\n",
        "--- No. @ of 92 ---\n",
        "-----\n",
    ];
    let footers = ["", "Total: 92", "92", "Found 92 solutions in 0.013 s", "Time: 1234 ms\nDone."];
    for body in bodies {
        for title in titles {
            let entry =
                |(n, solution): (u8, _)| title.replace('@', &n.to_string()) + &body(solution);
            let entries: String = (1..).zip(&all).map(entry).collect();
            for footer in footers {
                let text = format!("Solving the 8-queens problem...\n{entries}{footer}");
                assert!(reading(&text).positions == expected, "{text}");
            }
        }
    }
}
