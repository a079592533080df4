//! Runs a Python program with each of its settings, and with faults edited in.

use std::{process::Command, sync::LazyLock};

use queens_engine::check::Cause;

use super::verdicts::{causes, pages};

/// The interpreter itself. A version manager's shim, like the site packages that `-S` leaves out,
/// can take longer to start than these programs take to run.
static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let ask = "import sys; print(sys.executable, end='')";
    let answer =
        Command::new("python3").args(["-c", ask]).output().expect("these tests need Python");
    String::from_utf8(answer.stdout).unwrap()
});

/// One interpreter runs a program with each of its settings.
const RUNNER: &str = "
import sys
for first in False, True:
    for count, trace in (False, False), (True, False), (False, True):
        exec(sys.argv[1], dict(N=int(sys.argv[2]), FIRST=first, COUNT=count, TRACE=trace))
        print('\\f')
";

/// What a program prints when it seeks every solution, and when it seeks the first.
pub struct Printed {
    pub boards: String,
    pub count: String,
    pub trace: String,
    pub first_board: String,
    pub first_trace: String,
}

pub fn run(program: &str, edits: &[(&str, &str)], n: u8) -> Printed {
    let edited = edits.iter().fold(program.to_owned(), |program, (from, to)| {
        assert!(program.contains(from), "{from}");
        program.replace(from, to)
    });
    let printed = pages(Command::new(&*PYTHON).args(["-S", "-c", RUNNER, &edited, &n.to_string()]));
    let [boards, count, trace, first_board, _, first_trace] = printed.try_into().unwrap();
    Printed { boards, count, trace, first_board, first_trace }
}

/// The causes found in the boards, the count, the trace, the first board and its trace.
pub fn diagnose(program: &str, edits: &[(&str, &str)], n: u8) -> [Vec<Cause>; 5] {
    let Printed { boards, count, trace, first_board, first_trace } = run(program, edits, n);
    [boards, count, trace, first_board, first_trace].map(|text| causes(&text, n))
}
