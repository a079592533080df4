//! Cuts a text down to the lines that hold data.

use super::{
    ReadError, caption,
    error::excerpt,
    fields::{fields, is_bracket, is_opening},
};
use crate::board::Size;

/// What stands between a line and the data above it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    Blank,
    Title,
}

/// A line of data without its caption. It may hold only separators, as an empty row of a
/// spreadsheet does.
pub struct Line {
    pub number: usize,
    pub gap: Gap,
    /// In lower case, and empty if there is none.
    pub caption: String,
    pub body: String,
}

pub struct Text {
    pub lines: Vec<Line>,
    /// The size that the text states, as in `6×6` or `n = 6`.
    pub size: Option<Size>,
    /// The start of the first line that is no data.
    pub title: Option<String>,
}

impl Text {
    pub fn new(text: &str) -> Result<Self, ReadError> {
        let (mut lines, mut size, mut title, mut gap) = (Vec::new(), None, None, Gap::None);
        for (number, whole) in unwrapped(&plain(text)) {
            let line = caption::take_size(&whole, &mut size)?;
            if line.trim_matches(' ').is_empty() {
                gap = gap.max(Gap::Blank);
            } else if !is_frame(&line) {
                if let Some((caption, body)) = caption::split(&line, number)? {
                    let caption = caption.trim().to_ascii_lowercase();
                    lines.push(Line { number, gap, caption, body: body.into() });
                    gap = Gap::None;
                } else {
                    gap = Gap::Title;
                    if line.contains(char::is_alphanumeric) {
                        title.get_or_insert_with(|| excerpt(&whole));
                    }
                }
            }
        }
        Ok(Self { lines, size, title })
    }
}

impl Line {
    pub fn has_fields(&self) -> bool {
        fields(&self.body).next().is_some()
    }
}

/// Undoes what editors, terminals and web pages do to plain characters.
fn plain(text: &str) -> String {
    let mut plain = String::new();
    for c in text.replace("\r\n", "\n").replace("->", ":").replace("=>", ":").chars() {
        match c {
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}' | '`' => {}
            '…' => plain.push_str("..."),
            _ => plain.push(match c {
                '\n' | '\r' | '\u{2028}' => '\n',
                '\'' | '‘' | '’' | '“' | '”' => '"',
                '│' | '┃' | '║' => '|',
                '\u{2500}'..='\u{257f}' => '+',
                '–' | '—' | '−' => '-',
                '，' => ',',
                '：' | '→' => ':',
                _ if c.is_whitespace() && c != '\t' => ' ',
                _ => c,
            }),
        }
    }
    plain
}

/// The numbered lines, with each list that wraps inside its brackets joined into one.
fn unwrapped(text: &str) -> Vec<(usize, String)> {
    let mut lines: Vec<(usize, String)> = Vec::new();
    let (mut in_brackets, mut wraps) = (false, false);
    for (number, line) in (1..).zip(text.lines()) {
        match lines.last_mut() {
            Some((_, start)) if wraps && !line.contains(is_opening) => {
                start.push(' ');
                start.push_str(line);
            }
            _ => lines.push((number, line.into())),
        }
        in_brackets = line.chars().rfind(|&c| is_bracket(c)).map_or(in_brackets, is_opening);
        if let Some(last) = line.trim_end().chars().next_back() {
            wraps = in_brackets && (last == ',' || is_opening(last));
        }
    }
    lines
}

/// Whether the line is drawn with characters that no row of squares has, like `+---+` or `|:-:|`.
fn is_frame(line: &str) -> bool {
    line.contains(['+', '=', '~', ':']) && line.chars().all(|c| "+=~:-|,;\t ".contains(c))
}
