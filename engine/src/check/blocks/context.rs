//! What a text says of the program itself, which limits what its numbers can prove.

use crate::notation::{Kind, Text};

const GIVEN: [&str; 6] = ["first", "fixed", "given", "preplaced", "pre-placed", "starting"];
const BY_CHANCE: [&str; 9] = [
    "genetic",
    "generation",
    "hill",
    "anneal",
    "min-conflict",
    "random",
    "restart",
    "trials",
    "runs",
];

/// Whether it speaks of a given queen, as `First queen: 0 0` does, or of a search that may give up.
pub fn may_find_fewer(text: &Text) -> bool {
    let is_given = |at: usize| {
        text.is_any(at, &["queen"])
            && [at.wrapping_sub(1), at + 1, at + 2].into_iter().any(|at| text.is_any(at, &GIVEN))
    };
    (0..text.len()).any(|at| {
        text.kind(at) == Kind::Word && (is_given(at) || text.starts_with_any(at, &BY_CHANCE))
    })
}

/// `3. Count solutions` states no total, and `2) 6x6` no size.
pub fn is_menu_item(text: &Text, line: usize) -> bool {
    let span = text.tokens.line_span(line);
    let is_numbered = |number: &str| {
        number.starts_with(|c: char| c.is_ascii_digit())
            && (number.ends_with('.') || text.spelling(span.start + 1) == ")")
    };
    span.len() > 1
        && is_numbered(text.spelling(span.start))
        && !text.kinds(span.clone()).contains(&Kind::Link)
}
