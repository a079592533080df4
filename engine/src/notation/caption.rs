//! Tells the words of a line from its data.

use super::{
    ReadError, board_size, fen,
    fields::{digits, fields, is_opening, is_separator, number, only_field, split_digits},
    row, squares,
};
use crate::board::Size;

const CAPTION_ENDS: [char; 2] = [':', '='];

/// Words that make a lone number a statistic rather than a list such as `15863724`.
const TALLIES: [&str; 12] = [
    "total",
    "solutions",
    "count",
    "number",
    "time",
    "elapsed",
    "steps",
    "nodes",
    "calls",
    "tested",
    "placed",
    "backtracks",
];

/// Splits a line into its caption and its data, or gives `None` for a title or a footer.
pub fn split(line: &str, number: usize) -> Result<Option<(&str, &str)>, ReadError> {
    let line = without_note(without_bullet(line));
    if let Some(fen) = fields(line).find(|field| fen::is_placement(field, line)) {
        let (caption, body) = line.split_at(offset(line, fen));
        if !looks_like_data(caption) {
            return Ok(Some((caption, body)));
        }
    }
    let mut words = line.split(|c| is_separator(c) || CAPTION_ENDS.contains(&c));
    let Some(word) = words.rfind(|word| is_prose(word)) else {
        let (caption, body) = line.split_at(numbering_length(line));
        let is_data = caption.is_empty() || holds_data(caption, body) || is_row(body);
        return Ok(is_data.then_some((caption, body)));
    };

    let word_end = offset(line, word) + word.len();
    let colon = line[word_end..].find(CAPTION_ENDS).map(|at| word_end + at + 1);
    let (caption, body) =
        line.split_at(colon.unwrap_or_else(|| word_end + ordinal_length(&line[word_end..])));
    let body = body.strip_prefix("**").filter(|_| caption.contains("**")).unwrap_or(body);
    let is_data = holds_data(caption, body) || colon.is_some() && is_row(body);

    let may_be_typo = word.len() < 2 || word.contains(|c: char| c.is_ascii_digit());
    let stands_alone = word.len() <= 4 && only_field(line) == Some(word);
    let runs_into_list = is_data && colon.is_none() && starts_with_two_numbers(body);
    if looks_like_data(caption)
        || runs_into_list && body.starts_with([',', ';'])
        || may_be_typo && colon.is_none() && (is_data || stands_alone)
        || !is_data && (looks_like_data(line) || has_mistyped_run(line))
    {
        Err(ReadError::unexpected(number, word))
    } else if runs_into_list {
        Err(ReadError::UnclearTitle { line: number })
    } else {
        Ok(is_data.then_some((caption, body)))
    }
}

/// Moves each statement of the size (`6×6`, `6 x 6`, `n=6`, `size: 6`) from `line` to `size`.
pub fn take_size(line: &str, size: &mut Option<Size>) -> Result<String, ReadError> {
    let (mut kept, mut rest) = (String::new(), line);
    while let Some(c) = rest.chars().next() {
        let starts_word = !kept.ends_with(|c: char| c.is_alphanumeric() || c == '.');
        if let Some((width, height, after)) = starts_word.then(|| stated_size(rest)).flatten() {
            if width != height {
                return Err(ReadError::NotSquare(width, height));
            }
            let stated = board_size(width)?;
            if let Some(other) = size.replace(stated).filter(|&other| other != stated) {
                return Err(ReadError::MixedSizes(other, stated));
            }
            let starts_line = kept.len() < 4 && !kept.contains(char::is_alphanumeric);
            rest = after.strip_prefix(':').filter(|_| starts_line).unwrap_or(after);
        } else {
            kept.push(c);
            rest = &rest[c.len_utf8()..];
        }
    }
    Ok(kept)
}

fn stated_size(text: &str) -> Option<(usize, usize, &str)> {
    let name = ["n", "size"].into_iter().find_map(|name| {
        text.get(..name.len())?.eq_ignore_ascii_case(name).then(|| &text[name.len()..])
    });
    if let Some(rest) = name {
        let value = rest.trim_start_matches([' ', '"']).strip_prefix(CAPTION_ENDS)?;
        return sides(value).or_else(|| side(value).map(|(n, rest)| (n, n, rest)));
    }
    text.starts_with(|c: char| c.is_ascii_digit()).then(|| sides(text))?
}

fn sides(text: &str) -> Option<(usize, usize, &str)> {
    let (width, rest) = side(text)?;
    let (height, rest) = side(rest.trim_start().strip_prefix(['x', 'X', '×'])?)?;
    Some((width, height, rest))
}

/// No side starts with 0, which keeps rows such as `0X00` from being sizes.
fn side(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = split_digits(text.trim_start());
    Some((number(digits).filter(|_| !digits.starts_with('0'))?, rest))
}

/// Where `part`, a slice of `line`, starts.
fn offset(line: &str, part: &str) -> usize {
    part.as_ptr().addr() - line.as_ptr().addr()
}

fn is_prose(word: &str) -> bool {
    word.contains(char::is_alphabetic)
        && digits(word).is_none()
        && !squares::is_name(word)
        && !row::is_marks(word)
}

/// Whether the text has a square, a drawn row, or three values among four fields in a row.
fn looks_like_data(text: &str) -> bool {
    text.split(CAPTION_ENDS).any(|part| {
        let mut last_four = 0u8;
        fields(part).any(|field| {
            let is_value = digits(field).is_some() || row::is_square(field);
            last_four = (last_four << 1 | u8::from(is_value)) & 0b1111;
            last_four.count_ones() >= 3 || squares::is_name(field) || row::is_drawn(field)
        })
    })
}

fn holds_data(caption: &str, body: &str) -> bool {
    let shortest = if caption.contains(char::is_numeric) { 3 } else { 4 };
    let is_run =
        only_field(body).is_some_and(|run| run.len() >= shortest && split_digits(run).0 == run);
    let is_list = body.trim_start().starts_with('[') && fields(body).next().is_some();
    looks_like_data(body) || is_list || is_run && !is_tally(caption)
}

fn is_tally(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    TALLIES.iter().any(|tally| text.contains(tally))
}

/// Whether the line ends in what would be a list such as `15863724` but for one letter.
fn has_mistyped_run(line: &str) -> bool {
    let run = line.rsplit(CAPTION_ENDS).next().and_then(only_field).unwrap_or_default();
    run.len() >= 4
        && is_prose(run)
        && run.matches(char::is_numeric).count() == run.len() - 1
        && !is_tally(line)
}

/// A row with no queen, which only its length tells from the dots of “Solving...”.
fn is_row(body: &str) -> bool {
    body.matches(['.', '_', '-']).count() >= 4 && !body.contains(char::is_alphanumeric)
}

fn starts_with_two_numbers(text: &str) -> bool {
    let mut fields = fields(text);
    !text.trim_start().starts_with(is_opening)
        && fields.next().and_then(digits).is_some()
        && fields.next().and_then(digits).is_some()
}

/// The length of `12:`, `12.`, `12)`, `#12` or `x =` at the start of a line with no words.
fn numbering_length(line: &str) -> usize {
    match line.split_once(CAPTION_ENDS) {
        Some((name, _)) if only_field(name) == Some(name.trim()) && !squares::is_name(name) => {
            name.len() + 1
        }
        _ => ordinal_length(line),
    }
}

/// The length of the number that starts `text`, if what is around it sets it apart from the data.
fn ordinal_length(text: &str) -> usize {
    let start = text.trim_start();
    let (digits, rest) = split_digits(start.strip_prefix('#').unwrap_or(start));
    let is_float =
        fields(rest).skip(1).take(1).any(|next| split_digits(next).1 == "." && next != ".");
    let after = match rest.strip_prefix([')', '.']) {
        _ if digits.is_empty() || digits.starts_with('0') && digits.len() > 1 || is_float => None,
        Some(after) => (after.is_empty() || after.starts_with([' ', '\t'])).then_some(after),
        None => {
            let next = rest.trim_start();
            let is_apart = start.starts_with('#') && (rest.is_empty() || rest.starts_with(' '))
                || next.starts_with(is_opening)
                || next.len() < rest.len() && squares::is_name(next);
            is_apart.then_some(rest)
        }
    };
    after.map_or(0, |after| text.len() - after.len())
}

fn without_bullet(line: &str) -> &str {
    let item = line.trim_start().strip_prefix(['-', '*', '•', '>']).map(str::trim_start);
    item.filter(|item| item.starts_with(is_opening) || squares::is_name(item)).unwrap_or(line)
}

/// Drops words that follow a list, as in `[1, 3, 0, 2] is valid`.
fn without_note(line: &str) -> &str {
    let (list, note) = line.split_at(line.rfind([']', '}']).map_or(0, |at| at + 1));
    let is_note = fields(note).any(is_prose) && !looks_like_data(note) && looks_like_data(list);
    if is_note { list } else { line }
}
