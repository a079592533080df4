//! The same faults on 6×6, in the other three languages.

use std::process::Command;

use queens_engine::check::{Cause, Cause::*, Slope};

use super::verdicts::{causes, pages};

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/engine/check/programs");

/// Each fault's name, and the causes found in its output and in its trace.
const FAULTS: [(&str, &[Cause], &[Cause]); 7] = [
    ("none", &[], &[]),
    ("rising", &[OneDiagonal(Slope::Rising)], &[OneDiagonal(Slope::Rising)]),
    ("diagonals", &[BothDiagonals], &[BothDiagonals]),
    ("columns", &[Columns], &[Columns]),
    ("previous", &[PreviousOnly], &[PreviousOnly]),
    ("copy", &[NoCopy], &[]),
    ("bound", &[NeverTakenBack, LoopStopsShort], &[OffByOne]),
];

fn assert_diagnosed(command: &mut Command) {
    let printed = pages(command.current_dir(PROGRAMS).args(FAULTS.map(|fault| fault.0)));
    assert_eq!(printed.len(), 2 * FAULTS.len());
    for ((fault, in_output, in_trace), texts) in FAULTS.into_iter().zip(printed.chunks(2)) {
        assert_eq!([causes(&texts[0], 6), causes(&texts[1], 6)], [in_output, in_trace], "{fault}");
    }
}

#[test]
fn javascript() {
    assert_diagnosed(Command::new("node").arg("queens.js"));
}

#[test]
fn java() {
    assert_diagnosed(Command::new("java").args(["-XX:TieredStopAtLevel=1", "Queens.java"]));
}

#[test]
fn cpp() {
    let binary = concat!(env!("CARGO_TARGET_TMPDIR"), "/queens-to-check");
    pages(Command::new("g++").current_dir(PROGRAMS).args(["queens.cpp", "-o", binary]));
    assert_diagnosed(&mut Command::new(binary));
}
