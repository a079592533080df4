//! What surrounds the boards and could be taken for them: numbering and commands.

use std::ops::Range;

use super::{
    text::Text,
    tokens::{Kind, Tokens},
};

const PROMPTS: [&str; 9] = ["$", "%", ">>>", ">>", "?-", "➜", "❯", "λ>", "PS"];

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
