//! "How it works", under the Watch screen.

pub const INTRODUCTION: [&str; 2] = [
    "A queen attacks along her row, her column and both diagonals. The problem is to put eight \
     queens on a chessboard, or N on an N×N board, so that none attacks another.",
    "Two queens cannot share a column, so every column holds exactly one. That leaves a single \
     question for each column: which row? It cuts the 4,426,165,368 ways to scatter eight queens \
     down to 16,777,216.",
];

pub const FIRST_LESSON: &str = "First lesson: step through 4×4";

pub const STEPS: [&str; 3] = [
    "In the current column, test the rows in turn against the queens already placed.",
    "On a safe square, place a queen and call the same function for the next column.",
    "If that call fails, lift the queen and go on to the next row. That is backtracking.",
];

pub const BASE_CASES: [(&str, &str); 2] = [
    (
        "Success:",
        "the search steps past the last column, to column nine on 8×8, so every column has its queen.",
    ),
    ("Dead end:", "a column runs out of rows, and the call returns failure to the one before it."),
];

pub const COST: &str = "At worst the search places on the order of N! queens, though the diagonals \
    cut most branches short: 8×8 takes 876 checks to its first solution and 15,720 for all of them. \
    It only ever remembers one call for each column.";

pub const HOW_MANY: (&str, &str) = (
    "How many solutions are there?",
    "On 8×8 there are 92, or 12 if turns and mirror images count as the same.",
);

pub const SEE_THEM: &str = "See them, or count another size.";

pub const QUESTIONS: [(&str, &str); 3] = [
    (
        "Why are there none for 2 and 3?",
        "On 2×2 a queen attacks every other square. On 3×3 the middle row needs a queen: in the \
         centre she attacks everything, and at the side she leaves only the two far corners, which \
         share a column.",
    ),
    (
        "Why not brute force?",
        "Brute force finishes each arrangement before it checks it. Backtracking stops at the \
         first clash, and so discards every arrangement that starts the same way: 15,720 checks of \
         single squares in place of millions of whole boards.",
    ),
    (
        "How large can N go?",
        "Here, to 26: one file for each letter. The plain search is erratic, with 38,217,905 checks \
         for its first solution of 22×22, while fewest options first needs 17,336, looking ahead \
         included. One solution is easy to find on far larger boards by other methods. Counting \
         them all is what stays hard.",
    ),
];

#[cfg(test)]
mod tests {
    use queens_engine::{
        board::{Position, Size},
        trace::{Goal, Order, Trace},
    };

    use super::*;

    #[test]
    fn its_figures_are_the_checks_that_the_searches_make() {
        for (sentence, n, order, goal) in [
            (COST, 8, Order::Columns, Goal::First),
            (COST, 8, Order::Columns, Goal::All),
            (QUESTIONS[1].1, 8, Order::Columns, Goal::All),
            (QUESTIONS[2].1, 22, Order::Columns, Goal::First),
            (QUESTIONS[2].1, 22, Order::Fewest, Goal::First),
        ] {
            let mut trace = Trace::new(&Position::empty(Size::new(n).unwrap()), order, goal);
            trace.advance(u64::MAX);
            let checks = format!(" {} ", trace.counters().checks());
            assert!(sentence.replace(',', "").contains(&checks), "{checks}: {sentence}");
        }
    }
}
