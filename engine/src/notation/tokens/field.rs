//! What a stretch of text between spaces and punctuation is.

use std::ops::Range;

use super::{
    marks,
    token::{Kind, Token},
};

const TRUTHS: [&str; 6] = ["true", "false", "#t", "#f", "np.True_", "np.False_"];
const NILS: [&str; 7] = ["none", "null", "nil", "undefined", "nothing", "na", "nan"];
const PIECES: &[u8] = b"kqrbnpKQRBNP";

/// Adds the tokens of the `field` that starts at byte `start`, after those of its line so far.
pub fn push(field: &str, start: usize, tokens: &mut Vec<Token>) {
    let token = |kind, span: Range<usize>| Token::new(kind, start + span.start..start + span.end);
    let kind = kind(field);
    if kind == Kind::Word {
        // `Q/Q` may be where two rows of a grid meet.
        let is_in_row = || {
            let before = tokens.iter().rfind(|token| token.kind != Kind::Separator);
            field.len() <= 4
                && tokens.len() > 1
                && before.is_some_and(|token| token.kind == Kind::Marks)
        };
        if let Some(span) = fen(field, tokens.is_empty()).filter(|_| !is_in_row()) {
            return tokens.push(token(Kind::Fen, span));
        }
        if let Some((joint, between)) = joint(field) {
            let mut at = 0;
            for part in field.split(joint) {
                tokens.extend((at > 0).then(|| token(between, at - 1..at)));
                tokens.extend(
                    (!part.is_empty()).then(|| token(self::kind(part), at..at + part.len())),
                );
                at += part.len() + 1;
            }
            return;
        }
    }
    tokens.push(token(kind, 0..field.len()));
}

fn kind(field: &str) -> Kind {
    let is_any = |words: &[&str]| words.iter().any(|word| field.eq_ignore_ascii_case(word));
    match field.as_bytes() {
        [b'.' | b'-' | b'_' | b'~' | b'A'..=b'Z' | b'a'..=b'z'] => Kind::Marks,
        _ if is_number(field) => Kind::Number,
        [b'#', number @ ..] if is_digits(number) => Kind::Word,
        [b'0' | b'1', ..] if field.len() <= 5 && joint(field) == Some(('-', Kind::Link)) => {
            Kind::Word
        }
        _ if is_rule(field) => Kind::Rule,
        _ if is_square(field) => Kind::Square,
        _ if marks::is_drawing(field) && !is_any(&["go", "go.", "go..."]) => Kind::Marks,
        _ if is_any(&TRUTHS) => Kind::Truth,
        _ if is_any(&NILS) => Kind::Nil,
        _ => Kind::Word,
    }
}

pub fn starts_with(word: &str, stem: &str) -> bool {
    word.get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem))
}

fn is_digits(bytes: &[u8]) -> bool {
    !bytes.is_empty() && bytes.iter().all(u8::is_ascii_digit)
}

/// A whole number may be written as a float: `3.`, `3.0` or `3.00e+00`.
fn is_number(field: &str) -> bool {
    let unsigned = field.strip_prefix('-').filter(|rest| !rest.starts_with('0')).unwrap_or(field);
    let rest = unsigned.trim_start_matches(|c: char| c.is_ascii_digit() || c == ',');
    let suffix = rest.strip_prefix('.').map_or(rest, |rest| rest.trim_start_matches('0'));
    rest.len() < unsigned.len() && matches!(suffix, "" | "e+00" | "E+00" | "L" | "n")
}

/// The value of a number, or the largest there is.
pub fn value(number: &str) -> i64 {
    let digits = number.bytes().filter(|byte| !matches!(byte, b'-' | b','));
    let value = digits
        .take_while(u8::is_ascii_digit)
        .fold(0i64, |value, digit| value.saturating_mul(10).saturating_add((digit - b'0').into()));
    if number.starts_with('-') { -value } else { value }
}

fn is_rule(field: &str) -> bool {
    field.bytes().all(|byte| matches!(byte, b'+' | b'-' | b'~'))
        && (field.contains('~') || field.contains('+') && field.contains('-'))
}

/// Drops a full stop, and the piece from `Qb4`, but not the file from `q4`.
pub fn square_name(field: &str) -> &str {
    let name = field.trim_end_matches('.').trim_matches('*');
    let bare = name.strip_prefix(['Q', 'q', '♛', '♕']);
    bare.filter(|bare| bare.starts_with(char::is_alphabetic)).unwrap_or(name)
}

fn is_square(field: &str) -> bool {
    match square_name(field).as_bytes() {
        [file, rank @ ..] if file.is_ascii_alphabetic() && is_digits(rank) && rank.len() <= 3 => {
            // `X000` is a row of a grid.
            rank[0] != b'0' || !marks::is_drawing(field)
        }
        _ => false,
    }
}

/// Where the field has the piece placement of a FEN: all of it, or the end of an address.
fn fen(field: &str, starts_line: bool) -> Option<Range<usize>> {
    let placement = field.split('_').next()?.trim_end_matches(['/', '.']);
    let is_row = |row: &&str| {
        !row.is_empty()
            && !row.starts_with('0')
            && row.bytes().all(|byte| byte.is_ascii_digit() || PIECES.contains(&byte))
    };
    let rows = placement.split('/').count();
    let (sound, last) =
        (placement.split('/').filter(is_row).count(), placement.rsplit('/').next()?);
    let is_whole = if placement.contains(char::is_alphabetic) {
        let is_typo = rows >= 4 && sound + 1 == rows && !placement.contains(['.', '0']);
        sound == rows && (rows >= 4 || placement.contains(['Q', 'q']) && last.len() <= 3)
            || is_typo && placement.contains('Q') && last.len() <= rows
    } else {
        // Without a queen it could be a date, a fraction or a pair.
        let is_empty_board = rows >= 4 || (starts_line || rows == 3) && last.parse() == Ok(rows);
        sound == rows && is_empty_board && placement.split('/').all(|row| row == last)
    };
    if is_whole && rows > 1 && !placement.starts_with('/') {
        return Some(0..placement.len());
    }
    let ending = placement.rsplit('/').take_while(is_row);
    let (rows, length) =
        ending.fold((0, 0), |(rows, length), row| (rows + 1, length + row.len() + 1));
    let is_address = rows == 8 && length <= placement.len();
    is_address.then(|| placement.len() + 1 - length..placement.len())
}

/// What joins the parts of `1-2`, `2/4/1/3`, `b4-d5` or `.Q/Q.`, and the token that it stands for.
fn joint(field: &str) -> Option<(char, Kind)> {
    let joint = ['/', '-'].into_iter().find(|&joint| field.contains(joint))?;
    let parts = || field.split(joint);
    if parts().all(|part| is_digits(part.trim_end_matches('.').as_bytes()) && part.len() <= 2) {
        return match parts().count() {
            2 => Some((joint, Kind::Link)),
            3 => None, // A date.
            _ => Some((joint, Kind::Separator)),
        };
    }
    let is_row = |part: &str| {
        joint == '/' && (part.chars().all(marks::is_mark) || kind(part) == Kind::Truth)
    };
    let is_label = |part: &str| {
        part.eq_ignore_ascii_case("row") || part.len() <= 2 && matches!(part.parse(), Ok(1..=26))
    };
    if field.split_once(joint).is_some_and(|(row, next)| is_row(row) && is_label(next)) {
        return Some((joint, Kind::Link));
    }
    (parts().all(is_square) || parts().all(is_row)).then_some((joint, Kind::Separator))
}
