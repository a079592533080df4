//! Cuts one line at its spaces, quotes and punctuation.

use super::{
    field,
    token::{Kind, Token},
};

/// Adds the tokens from `start` to the end of `text`.
pub fn line(text: &str, start: usize, tokens: &mut Vec<Token>) {
    let (mut at, mut is_quoted) = (start, false);
    while at < text.len() {
        let rest = &text.as_bytes()[at..];
        let (kind, length) = match rest {
            [b'-' | b'=', b'>', ..] => (Some(Kind::Link), 2),
            [b'=', b'=', ..] => (Some(Kind::Rule), count(rest, |byte| byte == b'=')),
            [b':', b'*', b'*'] | [b':', b'*', b'*', b' ', ..] => (Some(Kind::Link), 3), // Markdown.
            [b':' | b'=', ..] => (Some(Kind::Link), 1),
            [b',' | b';' | b'|' | b'\t', ..] => (Some(Kind::Separator), 1),
            [b'[' | b'(' | b'{', ..] => (Some(Kind::Open), 1),
            [b']' | b')' | b'}', ..] => (Some(Kind::Close), 1),
            [b'"' | b'\'', ..] => match blank_string(rest).filter(|_| !is_quoted) {
                Some(length) => {
                    tokens.push(Token::new(Kind::Marks, at + 1..at + 1 + length));
                    (None, length + 2)
                }
                None => {
                    is_quoted = !is_quoted;
                    (None, 1)
                }
            },
            [byte, ..] if ends_field(*byte) => (None, 1),
            _ => {
                let mut end = at + field_length(rest);
                while !text.is_char_boundary(end) {
                    end -= 1;
                }
                field::push(&text[at..end], at, tokens);
                (None, end - at)
            }
        };
        tokens.extend(kind.map(|kind| Token::new(kind, at..at + length)));
        at += length;
    }
}

const fn ends_field(byte: u8) -> bool {
    matches!(
        byte,
        b' ' | b'\t'
            | b','
            | b';'
            | b'|'
            | b':'
            | b'='
            | b'"'
            | b'\''
            | b'['
            | b']'
            | b'('
            | b')'
            | b'{'
            | b'}'
            | b'<'
            | b'>'
            | b'&'
            | b'?'
            | b'!'
            | b'`'
    )
}

fn count(bytes: &[u8], is_wanted: impl Fn(u8) -> bool) -> usize {
    bytes.iter().take(Token::LONGEST).take_while(|&&byte| is_wanted(byte)).count()
}

/// The length inside the quotes of `''`, `' '` or a row such as `" Q  "`.
fn blank_string(bytes: &[u8]) -> Option<usize> {
    let length = count(&bytes[1..], |byte| matches!(byte, b' ' | b'Q'));
    let queens = bytes[1..=length].iter().filter(|&&byte| byte == b'Q').count();
    let is_blank = queens == 0 || queens == 1 && length >= 4;
    (is_blank && bytes.get(length + 1) == Some(&bytes[0])).then_some(length)
}

fn field_length(bytes: &[u8]) -> usize {
    let length = count(bytes, |byte| !ends_field(byte));
    let (field, rest) = bytes.split_at(length);
    let is_short_number = length <= 3 && field.iter().all(u8::is_ascii_digit);
    match rest {
        [b'>', ..] if length > 1 && field.ends_with(b"-") => length - 1,
        // Thousands, and a time of day.
        [b',', ..] if is_short_number && field[0] != b'0' => length + 4 * groups(rest, 3),
        [b':', ..] if groups(rest, 2) == 2 && field[length - 1].is_ascii_digit() => {
            (length + 6 + count(&rest[6..], |byte| !ends_field(byte))).min(Token::LONGEST)
        }
        _ => length,
    }
}

/// How many times `bytes` repeats its first byte with exactly so many `digits` after it.
fn groups(bytes: &[u8], digits: usize) -> usize {
    let is_group = |at: usize| {
        bytes.get(at) == Some(&bytes[0])
            && bytes[at + 1..].iter().take(4).take_while(|byte| byte.is_ascii_digit()).count()
                == digits
    };
    (0..6).take_while(|group| is_group(group * (digits + 1))).count()
}
