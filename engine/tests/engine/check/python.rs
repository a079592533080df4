//! Correct programs in several styles are run as they are, and with one fault edited in.

use queens_engine::{
    check::{Action, Cause::*, Ending, Evidence, Slope::*},
    published,
};

use super::{
    runner::{Printed, diagnose, run},
    verdicts::{causes, figures, replay, report, search},
};
use crate::support::size;

const ROWS: &str = include_str!("programs/rows.py");
const COLUMNS: &str = include_str!("programs/columns.py");
const OVERWRITE: &str = include_str!("programs/overwrite.py");
const FEWEST: &str = include_str!("programs/fewest.py");
const ON_TRIAL: &str = include_str!("programs/on_trial.py");
const STACK: &str = include_str!("programs/stack.py");

#[test]
fn correct_programs_of_every_style_get_no_cause() {
    let no_removes = [("print(\"remove\", row, col)", "pass")];
    let backwards = [("for col in range(N)", "for col in reversed(range(N))")];
    let never_removes = [("remove row", "leave row")];
    let styles: [(_, &[_]); 9] = [
        (ON_TRIAL, &[]),
        (STACK, &[]),
        (ROWS, &[]),
        (ROWS, &no_removes),
        (ROWS, &backwards),
        (COLUMNS, &[]),
        (OVERWRITE, &[]),
        (FEWEST, &[]),
        (FEWEST, &never_removes),
    ];
    for ((program, edits), n) in styles.into_iter().flat_map(|it| [3, 4, 5, 8].map(|n| (it, n))) {
        let (printed, all) = (run(program, edits, n), published::solutions(size(n)));
        let Printed { boards, count, trace, first_board, first_trace } = &printed;
        for text in [boards, count, trace, first_board, first_trace] {
            assert_eq!(causes(text, n), [], "{n}: {text:.300}");
        }
        let whole = replay(trace, n);
        assert_eq!((whole.ending, whole.solutions.len() as u64), (Ending::Complete, all));
        if all > 0 {
            assert_eq!(figures(boards, 0), [all, all, 0, 0, 0], "{boards:.300}");
            assert_eq!(figures(first_board, 0), [1, 1, 0, 0, all - 1]);
            assert_eq!(replay(first_trace, n).ending, Ending::Stopped);
        }
    }
}

#[test]
fn a_search_in_any_words_is_judged_as_one_in_ours() {
    let wordings = [
        ["board[{row}][{col}] = 1", "board[{row}][{col}] = 0"],
        ["set b[{row}][{col}] = True", "set b[{row}][{col}] = False"],
        ["+ {row} {col}", "- {row} {col}"],
        ["{'  ' * row}poner ({row + 1}, {col + 1})", "{'  ' * row}quitar ({row + 1}, {col + 1})"],
        ["in at col {col} row {row}", "out at col {col} row {row}"],
        ["place {row} {col} queens.js:12:9", "remove {row} {col} queens.js:15:9"],
        ["queens[{row}] = {col}", "queens[{row}] = -1"],
        ["queens[{row + 1}] = {col + 1}", "queens[{row + 1}] = 0"],
        ["{row} {col}", ""],
    ];
    let faults: [&[_]; 3] = [&[], &[NO_RISING], &[("col in range(N)", "col in range(N - 1)")]];
    for fault in faults {
        let ours = run(ROWS, fault, 6).trace;
        for words in wordings {
            let [place, remove] = words.map(|line| format!("print(f\"{line}\")"));
            let edits = [
                ("print(\"place\", row, col)", &*place),
                ("print(\"remove\", row, col)", &*remove),
            ];
            let theirs = run(ROWS, &[fault, &edits].concat(), 6).trace;
            assert_eq!(causes(&theirs, 6), causes(&ours, 6), "{words:?}");
            let placed = |text| {
                let steps =
                    replay(text, 6).steps.into_iter().filter(|it| it.action == Action::Place);
                steps.map(|step| (step.row, step.column)).collect::<Vec<_>>()
            };
            assert_eq!(placed(&theirs), placed(&ours), "{words:?}");
        }
    }
}

#[test]
fn a_plain_search_does_the_published_work() {
    let printed = run(ROWS, &[], 8);
    for (trace, placed, lifted) in [(printed.first_trace, 113, 105), (printed.trace, 2056, 2056)] {
        let replay = replay(&trace, 8);
        let ours = replay.ours.unwrap();
        assert_eq!((ours.placed, ours.backtracks), (placed, lifted));
        assert_eq!(replay.steps.len() as u64, placed + lifted);
    }
}

const NO_COLUMNS: (&str, &str) = ("c == col", "False");
const NO_FALLING: (&str, &str) = ("r - c == row - col", "False");
const NO_RISING: (&str, &str) = ("r + c == row + col", "False");
const PREVIOUS: [(&str, &str); 2] = [
    ("if r - c ==", "if r == row - 1 and r - c =="),
    ("if r + c ==", "if r == row - 1 and r + c =="),
];

#[test]
fn a_missing_test_is_named_alone_and_prints_the_known_number_of_boards() {
    let faults: [(&[_], _, _); 5] = [
        (&[NO_FALLING], OneDiagonal(Falling), [7, 83, 2113]),
        (&[NO_RISING], OneDiagonal(Rising), [7, 83, 2113]),
        (&[NO_FALLING, NO_RISING], BothDiagonals, [24, 720, 40_320]),
        (&[NO_COLUMNS], Columns, [24, 796, 48_042]),
        (&PREVIOUS, PreviousOnly, [2, 90, 5242]),
    ];
    for (edits, cause, counts) in faults {
        for (n, count) in [4, 6, 8].into_iter().zip(counts) {
            let (printed, all) = (run(ROWS, edits, n), published::solutions(size(n)));
            assert_eq!(figures(&printed.boards, n), [count, all, count - all, 0, 0]);
            if count == all {
                continue;
            }
            assert_eq!(causes(&printed.boards, n), [cause], "{n}");
            assert_eq!(causes(&printed.trace, n), [cause], "{n}");
            // A count cannot tell left from right, and on 4×4 two faults give 24.
            let by_count = match cause {
                OneDiagonal(_) => vec![OneDiagonal(Falling), OneDiagonal(Rising)],
                _ if count == 24 => vec![BothDiagonals, Columns],
                _ => vec![cause],
            };
            assert_eq!(causes(&printed.count, n), by_count, "{n}");
        }
    }
}

#[test]
fn a_first_solution_names_its_cause_and_only_those_that_print_the_same() {
    // With either of the first two faults, the first board is the long falling diagonal.
    let either = vec![OneDiagonal(Falling), BothDiagonals];
    let faults: [(&[_], _); 6] = [
        (&[NO_FALLING], either.clone()),
        (&[NO_FALLING, NO_RISING], either),
        (&[NO_RISING], vec![OneDiagonal(Rising)]),
        (&[NO_COLUMNS], vec![Columns]),
        (&PREVIOUS, vec![PreviousOnly]),
        (&[("r in range(row)", "r in range(max(row - 1, 0), row)")], vec![PreviousOnly]),
    ];
    for (edits, expected) in faults {
        let printed = run(ROWS, &[edits, &[("return FIRST", "return True")]].concat(), 8);
        assert_eq!(causes(&printed.first_board, 8), expected, "{}", printed.first_board);
        assert_eq!(causes(&printed.first_trace, 8), expected, "{}", printed.first_board);
    }
}

#[test]
fn faults_are_found_in_other_styles() {
    let faults: [(_, &[_], _); 8] = [
        (ROWS, &[("if r - c ==", "if r > 0 and c > 0 and r - c ==")], OffByOne),
        (COLUMNS, &[("row in rows or ", "")], Rows),
        (COLUMNS, &[(" or row + col in rising", "")], OneDiagonal(Rising)),
        (COLUMNS, &[(" or row - col in falling or row + col in rising", "")], BothDiagonals),
        (OVERWRITE, &[("queens[r] == queens[row]", "False")], Columns),
        (OVERWRITE, &[("queens[r] - r == queens[row] - row", "False")], OneDiagonal(Falling)),
        (OVERWRITE, &[("range(1, row)", "range(max(row - 1, 1), row)")], PreviousOnly),
        (OVERWRITE, &[("range(1, row)", "range(2, row)")], OffByOne),
    ];
    for (program, edits, cause) in faults {
        let [boards, _, trace, ..] = diagnose(program, edits, 6);
        assert_eq!([boards, trace], [[cause], [cause]], "{edits:?}");
    }
}

#[test]
fn a_board_stored_without_a_copy_is_empty_or_always_the_same() {
    for (program, edit) in [
        (ROWS, ("append(queens[:])", "append(queens)")),
        (COLUMNS, ("[line[:] for line in board]", "board[:]")),
        (OVERWRITE, ("list(queens)", "queens")),
    ] {
        for n in [4, 8] {
            let printed = run(program, &[edit], n);
            assert_eq!(causes(&printed.boards, n), [NoCopy], "{edit:?}");
            assert_eq!(search(&printed.trace, n).ending, Ending::Complete);
            // The first program prints each solution as it finds it, while it is still whole.
            let after_its_search = if program == ROWS { vec![] } else { vec![NoCopy] };
            assert_eq!(causes(&printed.trace, n), after_its_search, "{edit:?}");
        }
    }
}

#[test]
fn only_a_replay_tells_why_nothing_was_found() {
    let undo = "board[row][col] = \".\"; rows.discard(row); falling.discard(row - col); rising.discard(row + col)";
    let silent = ("Backtracking: removing queen", "Going on");
    let faults: [(_, &[_], &[_]); 7] = [
        (COLUMNS, &[(undo, "pass")], &[NeverTakenBack]),
        (COLUMNS, &[(undo, "pass"), silent], &[NeverTakenBack]),
        (COLUMNS, &[("; rising.discard(row + col)", "")], &[NeverTakenBack]),
        (COLUMNS, &[("for row in range(N)", "for row in range(N - 1)")], &[OffByOne]),
        (ROWS, &[("col in range(N)", "col in range(N - 1)")], &[OffByOne]),
        (ROWS, &[("col in range(N)", "col in range(1, N)")], &[OffByOne]),
        (OVERWRITE, &[("range(1, N + 1)", "range(1, N)")], &[OffByOne]),
    ];
    for ((program, edits, expected), n) in faults.into_iter().flat_map(|it| [6, 8].map(|n| (it, n)))
    {
        let [boards, count, trace, first_board, first_trace] = diagnose(program, edits, n);
        assert_eq!(
            [boards, count, first_board],
            [[NeverTakenBack, LoopStopsShort]; 3],
            "{edits:?}"
        );
        assert_eq!([trace, first_trace], [expected; 2], "{n}: {edits:?}");
    }
}

#[test]
fn a_list_that_is_never_popped_shows_in_the_replay() {
    let edits = [
        ("queens.pop()", "pass"),
        ("if TRACE: print(\"remove\", row, col)", "pass"),
        ("r in range(row)", "r in range(len(queens))"),
        ("def solve(queens, found):\n    row = len(queens)", "def solve(queens, found, row=0):"),
        ("if solve(queens, found)", "if solve(queens, found, row + 1)"),
    ];
    for n in [4, 6, 8, 9] {
        assert_eq!(causes(&run(ROWS, &edits, n).trace, n), [NeverTakenBack], "{n}");
    }
}

#[test]
fn a_loop_that_is_left_early_stops_short() {
    let at_first_failure = ("\"remove\", row, col)", "\"remove\", row, col)\n            break");
    let [_, _, trace, ..] = diagnose(ROWS, &[at_first_failure], 8);
    assert_eq!(trace, [NeverTakenBack, LoopStopsShort]);
    let returns = ("if solve(queens, found): return True", "return solve(queens, found)");
    let [_, _, trace, ..] = diagnose(ROWS, &[returns], 8);
    assert_eq!(trace, [NeverTakenBack, LoopStopsShort]);
    let at_last_rows = ("col in range(N)", "col in range(N if row < 4 else N - 2)");
    let [_, _, trace, ..] = diagnose(ROWS, &[at_last_rows], 8);
    assert_eq!(trace, [LoopStopsShort]);
}

#[test]
fn a_bound_that_is_off_by_one_shows_in_the_boards() {
    assert_eq!(diagnose(ROWS, &[("row == N", "row == N - 1")], 8), [[OffByOne]; 5]);
    assert_eq!(diagnose(COLUMNS, &[("col == N", "col == N - 1")], 8), [[OffByOne]; 5]);
    assert_eq!(causes(&run(ROWS, &[("row == N", "row == N - 1")], 8).boards, 0), [OffByOne]);
    let both_short = [("row == N", "row == N - 1"), ("col in range(N)", "col in range(N - 1)")];
    assert_eq!(diagnose(ROWS, &both_short, 8), [[OffByOne]; 5]);
    for (program, edit) in [
        (ROWS, ("col in range(N)", "col in range(N + 1)")),
        (ROWS, ("col in range(N)", "col in range(N if row else N - 1)")),
        (OVERWRITE, ("row > N", "row >= N")),
    ] {
        let [boards, ..] = diagnose(program, &[edit], 8);
        assert_eq!(boards, [OffByOne], "{edit:?}");
    }
}

#[test]
fn a_base_case_before_the_test_prints_wrong_boards_between_right_moves() {
    let too_soon = [("if queens and not", "if 0 < len(queens) < N and not")];
    assert_eq!(diagnose(ON_TRIAL, &too_soon, 6), [[OffByOne]; 5]);
    let trace = run(ON_TRIAL, &too_soon, 6).trace;
    assert_eq!(figures(&trace, 0), [240, 4, 236, 0, 0]);
    assert_eq!(search(&trace, 6).ending, Ending::Complete);
    let counted = [too_soon[0], ("if not COUNT:", "if False:"), ("COUNT or not found", "True")];
    assert_eq!(causes(&run(ON_TRIAL, &counted, 6).trace, 6), [OffByOne]);
}

#[test]
fn pictures_and_remarks_between_the_moves_are_no_wrong_boards() {
    for remark in ["print(queens)", "print(f'Safe: ({row},{col})')"] {
        let talks = format!("queens.append(col); {remark}");
        let printed = run(ROWS, &[("queens.append(col)", &talks)], 6);
        assert_eq!(replay(&printed.trace, 6).ending, Ending::Complete);
        assert_eq!(replay(&printed.first_trace, 6).ending, Ending::Stopped);
    }
}

#[test]
fn symmetry_is_noticed_in_the_boards_and_is_no_mistake_in_a_search() {
    let halves = [
        (ROWS, ("col in range(N)", "col in range(N if row else (N + 1) // 2)")),
        (COLUMNS, ("row in range(N)", "row in range(N if col else (N + 1) // 2)")),
        (OVERWRITE, ("range(1, N + 1)", "range(1, N + 1 if row > 1 else (N + 3) // 2)")),
    ];
    for ((program, edit), n) in halves.into_iter().flat_map(|it| [5, 7, 8].map(|n| (it, n))) {
        let printed = run(program, &[edit], n);
        assert_eq!(causes(&printed.boards, n), [Symmetry], "{n}: {edit:?}");
        assert_eq!(causes(&printed.count, n), [Symmetry], "{n}: {edit:?}");
        assert_eq!(replay(&printed.trace, n).ending, Ending::CompleteByMirror);
        assert_eq!(causes(&printed.trace, n), []);
    }
    let forgets_the_middle = ("col in range(N)", "col in range(N if row else N // 2)");
    assert_eq!(causes(&run(ROWS, &[forgets_the_middle], 7).trace, 7), [LoopStopsShort]);

    let turns = "
def turns(q):
    for _ in range(4):
        q = [q.index(c) for c in range(N)][::-1]
        yield from (q, q[::-1])
found = [q for q in found if q == min(turns(q))]
if COUNT:";
    let [boards, count, ..] = diagnose(ROWS, &[("\nif COUNT:", turns)], 8);
    assert_eq!([boards, count], [[Symmetry]; 2]);
}

#[test]
fn the_middle_of_an_odd_board_is_its_own_mirror_image() {
    let mirrored = ("\nif COUNT:", "\nfound += [[N - 1 - c for c in q] for q in found]\nif COUNT:");
    let [skips, doubles] = ["N // 2", "N // 2 + 1"].map(|half| {
        let half = format!("col in range(N if row else {half})");
        run(ROWS, &[("col in range(N)", &half), mirrored], 7)
    });
    for text in [skips.boards, skips.count, doubles.count] {
        let suspects = report(&text, 7).suspects;
        let found: Vec<_> = suspects.iter().map(|it| (it.cause, it.evidence)).collect();
        assert_eq!(found, [(OffByOne, Evidence::MiddleSquare)], "{text}");
    }
}
