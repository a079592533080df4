//! What is handed in when a program does not run to its end, or is not run at all.

use std::process::Command;

use queens_engine::{
    check::{Options, check},
    notation::ReadError,
};

use super::verdicts::{causes, figures, report};

const BOARDS: &str = "[1, 3, 0, 2]\n[2, 0, 3, 1]\n";

/// Each quotes source that would pass for a board or a count. With it goes what its message says.
const FAILING: [(&str, &str, &str, &str); 6] = [
    ("python3", "bound.py", "board = [[0]]\nboard[0][4] = 1", "IndexError"),
    ("python3", "deep.py", "def f(b): f(b)\nf([0, 0, 0, 0])", "RecursionError"),
    ("python3", "open.py", "board = [0, 0, 0, 0\nn = 8", "SyntaxError"),
    ("node", "bound.js", "const b = [];\nb[4][0] = [0, 0, 0, 0];", "TypeError"),
    ("g++", "typo.cpp", "int main() {\n  int b[4] = {0, 0, 0, 0}\n}", "error: "),
    (
        "java",
        "Bound.java",
        "class Bound { public static void main(String[] a) { a[8] = null; } }",
        "ArrayIndexOutOfBounds",
    ),
];

fn refusal(text: &str) -> ReadError {
    check(text, &Options::default()).expect_err(text)
}

#[test]
fn an_error_message_is_quoted_and_is_no_board() {
    let folder = env!("CARGO_TARGET_TMPDIR");
    for (command, file, source, says) in FAILING {
        std::fs::write(format!("{folder}/{file}"), source).unwrap();
        let output =
            Command::new(command).arg(file).current_dir(folder).env("LC_ALL", "C").output();
        let message = String::from_utf8(output.unwrap().stderr).unwrap();

        let ReadError::Crash(alone) = refusal(&message) else { panic!("{message}") };
        assert!(alone.text.contains(says), "{alone:?}");
        // What was printed before the failure often leaves its buffer after the message.
        for (text, below) in [(format!("{BOARDS}{message}"), 2), (format!("{message}{BOARDS}"), 0)]
        {
            assert_eq!((figures(&text, 0), causes(&text, 0)), ([2, 2, 0, 0, 0], vec![]), "{text}");
            assert_eq!(report(&text, 0).crash.unwrap().line, alone.line + below);
        }
    }
}

#[test]
fn an_indented_board_after_an_error_message_is_read() {
    let text = "ValueError: late\n 0 1 0 0\n 0 0 0 1\n 1 0 0 0\n 0 0 1 0";
    assert_eq!(figures(text, 0), [1, 1, 0, 0, 1]);
}

#[test]
fn the_words_of_a_program_are_no_error_message() {
    for title in ["Error: none.", "Exceptional board:", "ErrorFree:"] {
        let text = format!("{title} [1, 3, 0, 2]");
        assert_eq!((figures(&text, 0)[1], report(&text, 0).crash), (1, None), "{title}");
    }
}

#[test]
fn a_program_is_not_taken_for_its_output() {
    for source in [
        include_str!("programs/rows.py"),
        include_str!("programs/stack.py"),
        include_str!("programs/queens.js"),
        include_str!("programs/queens.cpp"),
        include_str!("programs/Queens.java"),
    ] {
        assert!(matches!(refusal(source), ReadError::Source { .. }), "{source}");
    }
    for before in
        ["for n = 4:\nfor all rows:", ">>> if True:\n...   for s in solve(4):\n>>> def f():"]
    {
        assert_eq!(figures(&format!("{before}\n{BOARDS}"), 0), [2, 2, 0, 0, 0], "{before}");
    }
}
