//! Undoes what terminals, editors and web pages do to plain characters.

use std::{borrow::Cow, str::Chars};

const ESCAPE: char = '\u{1b}';
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

pub fn plain(text: &str) -> Cow<'_, str> {
    let is_plain = |byte| matches!(byte, b'\n' | b'\t' | b' '..=b'~') && byte != b'%';
    if text.bytes().all(is_plain) {
        return text.into();
    }
    let (mut plain, mut chars) = (String::with_capacity(text.len()), text.chars());
    while let Some(c) = chars.next() {
        match c {
            ESCAPE => skip_escape(&mut chars),
            '\r' if chars.as_str().trim_start_matches('\r').starts_with('\n') => {
                chars = chars.as_str().trim_start_matches('\r').chars();
            }
            '\r' => {
                let rest = chars.as_str().trim_start_matches('\r');
                plain.extend(std::iter::repeat_n('\n', 1 + chars.as_str().len() - rest.len()));
                chars = rest.chars();
            }
            '%' if matches!(chars.as_str().get(..2), Some("20" | "2C" | "2c")) => {
                plain.push(if chars.nth(1) == Some('0') { ' ' } else { ',' });
            }
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}' => {}
            '\u{1f3fb}'..='\u{1f3ff}' => {} // An emoji's skin tone.
            '…' => plain.push_str("..."),
            _ => plain.push(usual(c)),
        }
    }
    plain.into()
}

fn usual(c: char) -> char {
    match c {
        '\n' | '\t' | ' '..='~' => c,
        '\u{2028}' => '\n',
        '‘' | '’' | '“' | '”' => '"',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257f}' => '~',
        '–' | '—' | '−' => '-',
        '→' | '↦' | '⇒' => ':',
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
        _ if c.is_whitespace() || c.is_control() => ' ',
        _ => c,
    }
}

/// Skips the rest of a terminal's colour or cursor code.
fn skip_escape(chars: &mut Chars) {
    let rest = chars.as_str();
    let Some(code) = rest.strip_prefix(['[', '(']) else { return };
    let last = code.trim_start_matches(|c| matches!(c, '0'..='?'));
    *chars = last.strip_prefix(|c| matches!(c, '@'..='~')).unwrap_or(last).chars();
}
