//! Lists with nothing between their entries: `2413`. Totals, timings and years look the same.

use std::collections::BTreeSet;

use crate::notation::{
    board::{Board, Cell, commonest},
    contents::Contents,
    runs::Run,
    text::Text,
    tokens::Kind,
    way::Shape,
};

pub fn find(contents: &mut Contents, runs: &[Run]) {
    let (text, setting) = (&contents.text, contents.setting);
    let found: Vec<_> =
        runs.iter().filter(|run| run.is_free(text)).flat_map(|run| in_run(text, run)).collect();
    let spaced = contents.boards.iter().filter(|board| board.shape == Shape::Lists);
    let spaced = commonest(spaced.map(|board| board.entries));
    let usual = commonest(found.iter().map(|&(at, _)| digits(text, at).len()));
    let is_list = |&&(at, in_prose): &&(usize, bool)| {
        let (length, is_captioned) = (digits(text, at).len(), text.is_captioned(at));
        let fits = |side: usize| digits(text, at).all(|digit| digit as usize <= side);
        let is_permutation =
            || length >= 4 && fits(length) && BTreeSet::from_iter(digits(text, at)).len() == length;
        match setting.way.map(|way| way.shape) {
            Some(Shape::Count) => false,
            _ if spaced.is_some() => spaced == Some(length) && !in_prose && is_permutation(),
            // Alone in an output it is more likely a count.
            None if found.len() == 1 && setting.game.is_none() => {
                is_permutation() && setting.size.is_none_or(|size| usize::from(size) == length)
            }
            _ if usual == Some(length) => !in_prose || is_captioned || is_permutation(),
            _ if usual == Some(length + 1) => fits(length + 1) && (is_captioned || length > 3),
            _ => !in_prose && is_permutation(),
        }
    };
    let board = |&(at, _): &(usize, bool)| {
        let cells = (0..).zip(digits(text, at)).map(|(row, column)| Cell { row, column });
        Board::new(Shape::Lists, at..at + 1, cells.collect())
    };
    let boards: Vec<_> = found.iter().filter(is_list).map(board).collect();
    boards.into_iter().for_each(|board| contents.add(board));
}

/// Whether the token is a number with as many digits as such a list can have.
pub fn is_digits(text: &Text, at: usize) -> bool {
    let digits = text.spelling(at).trim_end_matches('.');
    (3..=10).contains(&digits.len())
        && text.kind(at) == Kind::Number
        && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn digits<'a>(text: &Text<'a>, at: usize) -> impl ExactSizeIterator<Item = i32> + use<'a> {
    text.spelling(at).trim_end_matches('.').bytes().map(|digit| (digit - b'0').into())
}

/// The tokens that could be such lists, each with whether it is among words.
fn in_run(text: &Text, run: &Run) -> Vec<(usize, bool)> {
    let values: Vec<_> = run.values(text).filter(|&at| text.kind(at) == Kind::Number).collect();
    let in_prose = match values[..] {
        [at] if run.in_prose && !is_announced(text, run, at) => return vec![],
        // `Solution 1 2413`.
        [number, at] if is_digits(text, at) && !is_digits(text, number) => {
            let is_titled = text.starts_with_any(number.wrapping_sub(1), &["sol", "board"]);
            return Vec::from_iter((is_titled || !run.in_prose).then_some((at, false)));
        }
        _ if values.iter().all(|&at| is_digits(text, at)) => run.in_prose,
        _ => return vec![],
    };
    values.into_iter().map(|at| (at, in_prose)).collect()
}

/// Whether digits among words are what the line is about, unlike those of `Steps: 2130`, `1302 ms` or
/// `Solution 2413`. Three of them need a numbered caption.
fn is_announced(text: &Text, run: &Run, at: usize) -> bool {
    let caption = text.kinds(at.saturating_sub(3)..at);
    let is_numbered = caption.iter().any(|kind| matches!(kind, Kind::Number | Kind::Aside));
    is_digits(text, at)
        && !(run.is_argument || text.is_word(at + 1) || text.kind(at + 1) == Kind::Link)
        && !text.is_any(at.wrapping_sub(1), &["solution", "solutions", "board", "no", "of"])
        && (text.spelling(at).len() > 3 || is_numbered)
        && !run.in_tally
}
