//! How many solutions a text says that there are.

use std::ops::Range;

use super::{text::Text, tokens::Kind};

const TOTALS: [&str; 8] =
    ["total", "solutions", "count", "models", "ways", "found", "num_sol", "solutioncount"];
/// The stems of other things that programs count.
const STATISTICS: [&str; 22] = [
    "time",
    "elapsed",
    "took",
    "step",
    "node",
    "call",
    "test",
    "placed",
    "placements",
    "backtrack",
    "iteration",
    "attempt",
    "conflict",
    "branch",
    "fail",
    "exit",
    "seed",
    "second",
    "duration",
    "check",
    "memory",
    "runtime",
];
const UNITS: [&str; 8] = ["s", "ms", "us", "µs", "ns", "sec", "secs", "queens"];
const FAMILIES: [&str; 2] = ["unique", "fundamental"];

/// Whether the line has a word that makes a lone number a statistic, not a list such as `2413`.
pub fn is_tally(text: &Text, mut line: Range<usize>) -> bool {
    line.any(|at| {
        text.kind(at) == Kind::Word
            && [&TOTALS[..5], &STATISTICS, &["number"]]
                .iter()
                .any(|stems| text.starts_with_any(at, stems))
    })
}

/// From `Total: 92` or `92 solutions`. The last stands, as a program may count as it goes.
pub fn stated(text: &Text, is_free: impl Fn(usize) -> bool) -> Option<u64> {
    let mut total = None;
    for line in text.tokens.line_spans() {
        let (mut is_announced, mut is_other, mut found) = (false, false, None);
        let mut counts_families = false;
        for at in line {
            if text.kind(at) == Kind::Word {
                counts_families |= text.is_any(at, &FAMILIES);
                is_other |= text.starts_with_any(at, &STATISTICS);
                is_announced |= text.starts_with_any(at, &TOTALS);
                is_announced &= !text.is_any(at, &["solution"]);
            } else if let Some(number) = is_free(at).then(|| lone(text, at)).flatten() {
                let is_noun = |at| text.starts_with_any(at, &["solution", "ways", "arrangement"]);
                let is_counted = is_noun(at + 1) || text.is_word(at + 1) && is_noun(at + 2);
                let is_size = text.is_any(at.wrapping_sub(1), &["for", "size", "n"]);
                let is_label = text.kind(at + 1) == Kind::Link;
                if is_counted && !is_size || is_announced && !(is_other || is_size || is_label) {
                    found = found.or(Some(number));
                }
                is_other = false;
            }
        }
        if !(counts_families && total.is_some()) {
            total = found.or(total);
        }
    }
    total
}

/// What a text with no boards and no stated total gives as its count.
pub fn bare(text: &Text) -> Option<u64> {
    let lines = text.tokens.line_spans().filter(|line| !line.is_empty());
    let last = lines.filter_map(|line| {
        let at = line.end - 1;
        let is_result = line.len() == 1 || matches!(text.kind_before(at), Kind::Link | Kind::Close);
        let is_other = || {
            line.clone()
                .any(|at| text.starts_with_any(at, &STATISTICS) || text.is_any(at, &["enter"]))
        };
        lone(text, at).filter(|_| is_result && !is_other())
    });
    last.last().or_else(|| says_none(text).then_some(0))
}

fn says_none(text: &Text) -> bool {
    (0..text.len()).any(|at| match text.kind(at) {
        Kind::Nil => true,
        Kind::Truth => text.spelling(at).contains(['f', 'F']),
        Kind::Open => text.kind(at + 1) == Kind::Close && text.spelling(at) == "[",
        _ => {
            text.is_any(at, &["unsat", "unsatisfiable", "infeasible", "false"])
                || text.is_any(at, &["no", "not"])
                    && text.starts_with_any(at + 1, &["solution", "exist", "found"])
        }
    })
}

/// A number with no other beside it and no unit after it.
fn lone(text: &Text, at: usize) -> Option<u64> {
    let number = text.number(at)?;
    let is_lone = text.kind_before(at) != Kind::Number && text.kind(at + 1) != Kind::Number;
    (is_lone && !text.is_any(at + 1, &UNITS)).then(|| number.try_into().ok())?
}
