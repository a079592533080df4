//! Text as tokens: numbers, squares, marks, words and punctuation.

mod crash;
mod field;
pub mod marks;
mod plain;
mod scan;
mod token;
mod wrapping;

use std::{borrow::Cow, ops::Range};

pub use crash::Crash;
pub use token::{Kind, Token};

use crate::{
    board::{Square, SquareError},
    notation::error::ReadError,
};

/// The longest output of a program that can be checked.
pub const MAX_OUTPUT_BYTES: usize = 8 * 1024 * 1024;

pub struct Tokens<'a> {
    text: Cow<'a, str>,
    all: Vec<Token>,
    /// The index of the [`Kind::Break`] that ends each line, the last one too.
    breaks: Vec<u32>,
    /// The first error message. The lines of any have no tokens.
    pub crash: Option<Crash>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Result<Self, ReadError> {
        if text.len() > MAX_OUTPUT_BYTES {
            return Err(ReadError::OutputTooLong);
        }
        let text = plain::plain(text);
        let (mut all, mut breaks, mut line) = (Vec::new(), Vec::new(), Vec::new());
        let mut start = 0;
        let (crash, report) = crash::find(&text).unzip();
        for (index, length) in text.split('\n').map(str::len).enumerate() {
            let end = start + length;
            if report.as_ref().is_none_or(|lines| !lines.contains(&index)) {
                scan::line(&text[..end], start, &mut line);
            }
            wrapping::unwrap(&text, &line, &mut all);
            breaks.push(all.len() as u32);
            all.push(Token::new(Kind::Break, end..end));
            line.clear();
            start = end + 1;
        }
        Ok(Self { text, all, breaks, crash })
    }

    pub fn all(&self) -> &[Token] {
        &self.all
    }

    /// Every line, numbered from 1, without its break.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &[Token])> {
        (1..).zip(self.line_spans().map(|span| &self.all[span]))
    }

    /// The indices of each line's tokens, without its break.
    pub fn line_spans(&self) -> impl Iterator<Item = Range<usize>> {
        let mut start = 0;
        self.breaks
            .iter()
            .map(move |&end| std::mem::replace(&mut start, end as usize + 1)..end as usize)
    }

    /// Those of one line, from 1.
    pub fn line_span(&self, line: usize) -> Range<usize> {
        let start = line.checked_sub(2).map_or(0, |above| self.breaks[above] as usize + 1);
        start..self.breaks[line - 1] as usize
    }

    /// The indices of each line's tokens, with the line as it is written.
    pub fn written_lines(&self) -> impl Iterator<Item = (Range<usize>, &str)> {
        self.line_spans().zip(self.text.split('\n'))
    }

    /// The line, from 1, of the token with this index.
    pub fn line_of(&self, index: usize) -> usize {
        self.breaks.partition_point(|&end| (end as usize) < index) + 1
    }

    /// The text that the tokens point into.
    pub fn source(&self) -> &str {
        &self.text
    }

    pub fn text(&self, token: Token) -> &str {
        &self.text[token.span()]
    }

    pub fn number(&self, token: Token) -> Option<i64> {
        (token.kind == Kind::Number).then(|| field::value(self.text(token)))
    }

    pub fn square(&self, token: Token) -> Option<Result<Square, SquareError>> {
        (token.kind == Kind::Square).then(|| field::square_name(self.text(token)).parse())
    }

    /// Whether the token is one of `words`, in any case and whatever punctuation clings to it.
    pub fn is_any(&self, token: Token, words: &[&str]) -> bool {
        let word = self.bare(token);
        words.iter().any(|other| word.eq_ignore_ascii_case(other))
    }

    pub fn starts_with_any(&self, token: Token, stems: &[&str]) -> bool {
        let word = self.bare(token);
        stems.iter().any(|stem| field::starts_with(word, stem))
    }

    fn bare(&self, token: Token) -> &str {
        self.text(token).trim_matches(|c: char| !c.is_alphanumeric())
    }
}
