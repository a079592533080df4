//! Text that must be refused, with its cause.

use queens_engine::{
    board::Size,
    notation::{MAX_TEXT_BYTES, ReadError, read},
};

#[track_caller]
fn assert_refuses(cases: &[(&str, &str)]) {
    for (text, cause) in cases {
        let message = read(text, Size::CLASSIC).map_err(|error| error.to_string());
        assert!(message.as_ref().is_err_and(|m| m.contains(cause)), "{text}\ngave {message:?}");
    }
}

#[test]
fn mistakes_are_named() {
    assert_refuses(&[
        (" \n\t", "nothing to read"),
        ("No solution for n = 3", "not a position"),
        ("c2 C2", "c2 is given twice"),
        ("5x5: f1", "f1 is off the 5×5 board"),
        ("5x6: a1", "not 5×6"),
        ("n = 5\n2 0 3 1", "both 5×5 and 4×4"),
        ("4/1K2/4/4", "other than queens"),
        ("4/1Q3/4/4", "row 2 has 5 squares where 4"),
        ("..Q\nQ...\n...Q\n.Q..", "row 1 has 3 squares where 4"),
        ("..Q.\nQ...\n...Q", "4 wide but 3 high"),
        ("..Q.\nQ...\n...Q\n\n.Q..\n.Q..\n...Q\nQ...\n..Q.", "4 wide but 3 high"),
        ("  Q \nQ   \n   Q", "4 wide but 3 high"),
        ("2 0 7 1", "column 7 on line 1"),
        ("NaN,0,3,1", "“NaN” on line 1"),
        ("2 O 3 1", "“O” on line 1"),
        ("2 0 4 1", "both 0 and 4"),
        ("[2, 0, -3, 1]", "“-3” on line 1"),
        ("n = 4\n(0, 1) (1, 7)", "“1, 7” on line 2 is off the 4×4 board"),
        ("(0, 1) (2, 2) (0, 1)", "second time"),
    ]);
}

#[test]
fn ambiguity_is_never_guessed() {
    assert_refuses(&[
        ("2 1 3 1", "neither 0 nor 4"),
        ("Solution 1 2 0 3 1", "put a colon"),
        ("1,2,0,3,1\n2,1,3,0,2", "numbering"),
        ("x.Q.\nQ...\n...Q\n.Q..", "“Q” or “X”"),
        ("Queens: a1 b3\nBlocked: c2", "blocked squares"),
        ("1 3 0 2\n..Q.\nQ...\n...Q\n.Q..", "lines 1 and 2"),
    ]);
}

#[test]
fn damaged_data_is_never_skipped() {
    assert_refuses(&[
        ("2 0 3 1\n1 3 0", "line 2 has length 3"),
        ("2 0 3 1\n3", "“3” on line 2"),
        ("2 0 3 1\n1 3 a 2", "“a” on line 2"),
        ("2 0 3 1\nSolution 2: [1, oops, 0, 2]", "“oops” on line 2"),
        ("Solution 1: 3142\nSolution 2: 2419", "column 9 on line 2"),
        ("Solution 1: 3142\nSolution 2: 241", "line 2"),
        ("3142\n24l3", "“24l3” on line 2"),
        ("15863724\n1683742S", "“1683742S” on line 2"),
        ("cc2 f7", "“cc2”"),
        ("0,1\nn/a,3\n2,0\n3,2", "“3” on line 2"),
        ("[(0, 1), (1, 3), (2", "“2” on line 1"),
        (",Q,,\n,,,Q,note\nQ,,,,note\n,,Q,,note", "“Q” on line 2"),
        ("Solution 1: 0\n1     Q\n2  Q\n3 Q\nSolution 2: 0\n1\n2\n3  Q", "line 2"),
        ("c2\n7f", "“7f”"),
        ("..Q.\nQ.K.\n...Q\n.Q..", "“Q.K.” on line 2"),
    ]);
}

#[test]
fn limits_are_named() {
    let at_limit = "a1".to_owned() + &" ".repeat(MAX_TEXT_BYTES - 2);
    assert!(read(&at_limit, Size::CLASSIC).is_ok());
    assert_eq!(read(&(at_limit + " "), Size::CLASSIC), Err(ReadError::TooLong));
    let grid = (".".repeat(27) + "\n").repeat(27);
    for text in ["a27", "27x27: a1", &["27"; 27].join("/"), &"0 2 ".repeat(14), &grid] {
        assert_refuses(&[(text, "26×26")]);
    }
}
