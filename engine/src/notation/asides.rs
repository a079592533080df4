//! What surrounds the boards and could be taken for them: sizes, numbering and commands.

use std::ops::Range;

use super::{
    error::ReadError,
    text::Text,
    tokens::{Kind, Tokens},
};
use crate::board::Size;

const PROMPTS: [&str; 9] = ["$", "%", ">>>", ">>", "?-", "➜", "❯", "λ>", "PS"];

/// What the text says of the board's size.
#[derive(Default)]
pub struct Sizes {
    /// From `6×6`, `6 x 6`, `n=6` or `size: 6`.
    pub stated: Option<Size>,
    /// From `6 queens`, which a text may also say of a larger board.
    pub hinted: Option<Size>,
    /// Two stated sizes that differ.
    pub clash: Option<ReadError>,
    /// A statement that fits no board. It may be about something else, as `92×8 matrix` is.
    pub misfit: Option<ReadError>,
}

/// The size that the text states, or else suggests.
pub fn size_in(tokens: &Tokens) -> Option<Size> {
    let sizes = take_sizes(&mut Text::new(tokens));
    sizes.stated.or(sizes.hinted)
}

pub fn take_sizes(text: &mut Text) -> Sizes {
    let mut sizes = Sizes::default();
    for at in 0..text.len() {
        if let Some((width, height, end)) = statement(text, at) {
            text.set_aside(at..end);
            match ReadError::size(width) {
                _ if width != height => sizes.misfit = Some(ReadError::NotSquare(width, height)),
                Err(error) => sizes.misfit = Some(error),
                Ok(size) => {
                    let first = *sizes.stated.get_or_insert(size);
                    if first != size && sizes.clash.is_none() {
                        sizes.clash = Some(ReadError::MixedSizes(first, size));
                    }
                }
            }
        } else if text.kind(at) == Kind::Word && sizes.hinted.is_none() {
            sizes.hinted = hint(text, at).and_then(|side| side.parse().ok());
        }
    }
    sizes
}

/// The side that `8×8`, `8 x 8` or `8-queens` names from this token on, and where that ends.
pub fn side_at(text: &Text, at: usize) -> Option<(usize, usize)> {
    let is_compound = || text.kind(at) == Kind::Word && text.spelling(at).contains('-');
    match sides(text, at) {
        Some((width, height, end)) => (width == height).then_some((width, end)),
        None if is_compound() => Some((side(hint(text, at)?)?, at + 1)),
        None => None,
    }
}

/// The width and height stated from this token on, and where the statement ends.
fn statement(text: &Text, at: usize) -> Option<(usize, usize, usize)> {
    if text.kind(at + 1) == Kind::Link && names_the_size(text, at) {
        let alone = || side(text.spelling(at + 2)).map(|side| (side, side, at + 3));
        return sides(text, at + 2).or_else(alone);
    }
    sides(text, at)
}

/// After `l = …` and `m = …`, an `n` is only the next of a solver's lettered variables.
fn names_the_size(text: &Text, at: usize) -> bool {
    const TWO_PAIRS: usize = 12;
    let follows = |key| (at.saturating_sub(TWO_PAIRS)..at).any(|at| text.is_any(at, &[key]));
    text.is_any(at, &["size", "board_size", "boardsize"])
        || text.is_any(at, &["n"]) && !(follows("l") && follows("m"))
}

fn sides(text: &Text, at: usize) -> Option<(usize, usize, usize)> {
    const TIMES: [char; 3] = ['x', 'X', '×'];
    match [text.kind(at), text.kind(at + 1), text.kind(at + 2)] {
        [Kind::Number, Kind::Marks, Kind::Number]
            if text.spelling(at + 1).strip_prefix(TIMES) == Some("")
                && text.kind(at + 3) != Kind::Marks =>
        {
            Some((side(text.spelling(at))?, side(text.spelling(at + 2))?, at + 3))
        }
        [Kind::Word | Kind::Marks, ..] if text.token(at).span().len() >= 3 => {
            let spelling =
                Some(text.spelling(at)).filter(|word| word.as_bytes()[0].is_ascii_digit());
            let (width, height) = spelling?.split_once(TIMES)?;
            Some((side(width)?, side(height)?, at + 1))
        }
        _ => None,
    }
}

/// No side starts with 0, which keeps rows such as `0X00` from being sizes.
fn side(digits: &str) -> Option<usize> {
    let side: u32 = digits.strip_suffix('.').unwrap_or(digits).parse().ok()?;
    (!digits.starts_with(['0', '+'])).then_some(side as usize)
}

/// The number in `8 queens`, `8-queens` or `number of queens: 8`.
fn hint<'a>(text: &Text<'a>, at: usize) -> Option<&'a str> {
    if let Some((side, name)) = text.spelling(at).split_once('-') {
        return name.get(..5)?.eq_ignore_ascii_case("queen").then_some(side);
    }
    let before = at.wrapping_sub(1);
    if !text.is_any(at, &["queens"]) || text.is_any(at + 1, &["placed"]) {
        None
    } else if text.is_any(before, &["of"]) && text.kind(at + 1) == Kind::Link {
        Some(text.spelling(at + 2))
    } else {
        (text.kind(before) == Kind::Number).then(|| text.spelling(before))
    }
}

/// Sets aside the numbers of `Solution 1:`, `No. 1/92` and `12. `, but not the floats of `1. 0. 0.`.
pub fn take_numbering(text: &mut Text) {
    for at in 0..text.len() {
        if text.kind(at) != Kind::Number {
            continue;
        }
        let has_stop = |at| text.kind(at) == Kind::Number && text.spelling(at).ends_with('.');
        let (before, after) = (text.kind_before(at), text.kind(at + 1));
        if matches!(before, Kind::Break | Kind::Word)
            && (after.is_value()
                || after == Kind::Open
                || text.spelling(at + 1) == "|"
                    && text.kind(at + 2).is_value()
                    && !has_stop(at + 2)
                || (before, after) == (Kind::Break, Kind::Break) && text.spelling(at).len() < 5)
            && has_stop(at)
            && !has_stop(at + 1)
        {
            text.set_aside(at..at + 1);
        } else if (before, after) == (Kind::Word, Kind::Link)
            && text.spelling(at + 1) == "/"
            && !matches!(text.kind(at + 3), Kind::Number | Kind::Separator)
        {
            text.set_aside(at..at + 3);
        } else if text.is_any(at.wrapping_sub(1), &["solution", "board"]) && ends_title(text, at) {
            text.set_aside(at..at + 1);
        }
    }
}

/// Whether more follows a title's number on its line, and the number cannot be the start of that.
fn ends_title(text: &Text, at: usize) -> bool {
    let next = at + 1 + usize::from(text.kind(at + 1) == Kind::Separator);
    text.spelling(at).len() <= 3
        && !matches!(text.kind(next), Kind::Number | Kind::Nil | Kind::Break)
}

/// The lines that were typed at the prompt of a shell or an interpreter.
pub fn commands(tokens: &Tokens) -> Vec<Range<usize>> {
    let lines = tokens.written_lines();
    lines.filter(|(_, line)| is_command(line)).map(|(span, _)| span).collect()
}

fn is_command(line: &str) -> bool {
    let is_prompt = |word: &str| {
        let is_arrow = word.ends_with("->") || word.ends_with("=>");
        PROMPTS.contains(&word)
            || word.ends_with(['$', '>', '#']) && !is_arrow && word.contains(char::is_lowercase)
    };
    let is_program = |word: &str| {
        let name = word.trim_start_matches(['(', '.', '/', '\\']);
        name.starts_with(|c: char| c.is_ascii_alphabetic())
    };
    let mut words = line.split_ascii_whitespace();
    match [(); 3].map(|()| words.next().unwrap_or_default()) {
        ["In", number, _] => number.starts_with('['),
        [first, ..] if first.contains(":\\") && first.contains('>') => true,
        [first, second, third] => {
            is_program(second) && is_prompt(first) || is_program(third) && second.ends_with('$')
        }
    }
}
