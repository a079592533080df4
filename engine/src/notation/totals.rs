//! How many solutions a text says that there are.

use std::ops::Range;

use super::{text::Text, tokens::Kind};

const TOTALS: [&str; 8] =
    ["total", "solutions", "count", "models", "ways", "found", "num_sol", "solutioncount"];
/// The stems of other things that programs count.
const STATISTICS: [&str; 28] = [
    "move",
    "milli",
    "micro",
    "nano",
    "minute",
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
    "tries",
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
const NOUNS: [&str; 3] = ["solution", "ways", "arrangement"];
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

/// From `Total: 92` or `92 solutions`. A number that is tied to solutions outranks the others. Of
/// equals the last stands, as a program may count as it goes.
pub fn stated(text: &Text, is_free: impl Fn(usize) -> bool) -> Option<u64> {
    let mut total = None;
    for line in text.tokens.line_spans() {
        let (mut is_announced, mut is_other, mut found) = (false, false, None);
        let (mut is_tied, mut counts_families) = (false, false);
        for at in line {
            if text.kind(at) == Kind::Word {
                counts_families |= text.is_any(at, &FAMILIES);
                is_other |= text.starts_with_any(at, &STATISTICS);
                is_tied |= text.starts_with_any(at, &NOUNS);
                is_announced |= text.starts_with_any(at, &TOTALS);
                is_announced &= !text.is_any(at, &["solution"]);
            } else if let Some(number) = is_free(at).then(|| lone(text, at)).flatten() {
                let is_counted = is_followed_by(text, at, |at| text.starts_with_any(at, &NOUNS));
                let is_size = text.is_any(at.wrapping_sub(1), &["for", "size", "n"]);
                let is_label = text.kind(at + 1) == Kind::Link;
                if !is_size && (is_counted || is_announced && !(is_other || is_label)) {
                    let is_tied = is_tied || is_counted;
                    found = found.filter(|&(was, _)| was >= is_tied).or(Some((is_tied, number)));
                }
                (is_other, is_tied) = (false, false);
            }
        }
        if !(counts_families && total.is_some()) {
            total = total.into_iter().chain(found).max_by_key(|&(is_tied, _)| is_tied);
        }
    }
    total.map(|(_, number)| number)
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

/// A number with no other beside it, and no unit or statistic after it.
fn lone(text: &Text, at: usize) -> Option<u64> {
    let number = text.number(at)?;
    let is_lone = text.kind_before(at) != Kind::Number && text.kind(at + 1) != Kind::Number;
    // In `92 time: 3` the statistic has a number of its own.
    let has_own = |at: usize| {
        let next = at + 1 + usize::from(text.is_word(at + 1));
        text.kind(next) == Kind::Link || text.kind(at + 1) == Kind::Number
    };
    let is_statistic = |at| text.starts_with_any(at, &STATISTICS) && !has_own(at);
    let is_measure = text.is_any(at + 1, &UNITS)
        || is_followed_by(text, at, is_statistic) && !text.starts_with_any(at + 1, &NOUNS);
    (is_lone && !is_measure).then(|| number.try_into().ok())?
}

/// Whether a noun comes next, or after an adjective.
fn is_followed_by(text: &Text, at: usize, is_noun: impl Fn(usize) -> bool) -> bool {
    is_noun(at + 1) || text.is_word(at + 1) && is_noun(at + 2)
}

#[cfg(test)]
mod tests {
    use super::{Text, stated};
    use crate::notation::tokens::Tokens;

    #[test]
    fn a_statistic_is_no_total() {
        for (text, total) in [
            ("Solution found after 26 steps", None),
            ("Found after 26 recursive calls", None),
            ("Found after 148 tries", None),
            ("Found in 3 seconds", None),
            ("Found in 3 milliseconds", None),
            ("Total solutions: 92\nTotal moves: 2056", Some(92)),
            ("92 solutions\nTotal swaps: 2056", Some(92)),
            ("Total swaps: 2056, solutions: 92", Some(92)),
            ("Solutions: 92 Time taken: 3", Some(92)),
            ("Found 92 solutions checking 2056 squares", Some(92)),
            ("Count: 1\nCount: 2", Some(2)),
        ] {
            let tokens = Tokens::new(text).unwrap();
            assert_eq!(stated(&Text::new(&tokens), |_| true), total, "{text}");
        }
    }
}
