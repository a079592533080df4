//! The pieces of a line between its separators, and what each one looks like.

pub fn is_opening(c: char) -> bool {
    matches!(c, '[' | '(' | '{')
}

pub fn is_bracket(c: char) -> bool {
    is_opening(c) || matches!(c, ']' | ')' | '}')
}

pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|' | '"') || is_bracket(c)
}

pub fn fields(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(is_separator).filter(|field| !field.is_empty())
}

/// What each innermost pair of brackets holds, and whatever stands between them.
pub fn groups(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_bracket).filter(|group| fields(group).next().is_some())
}

/// Splits off the digits at the start of `text`.
pub fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The digits of a whole number, which may be written as a float: `3`, `3.0` or `3.00e+00`.
pub fn digits(field: &str) -> Option<&str> {
    let (digits, rest) = split_digits(field);
    let exponent = rest.strip_prefix('.').map_or(rest, |rest| rest.trim_start_matches('0'));
    (!digits.is_empty() && matches!(exponent, "" | "e+00" | "E+00")).then_some(digits)
}

/// Goes through `u32` so that every platform takes the same numbers.
pub fn number(field: &str) -> Option<usize> {
    digits(field)?.parse().ok().map(|number: u32| number as usize)
}

/// The field of a `text` that has exactly one.
pub fn only_field(text: &str) -> Option<&str> {
    let mut fields = fields(text);
    fields.next().filter(|_| fields.next().is_none())
}
