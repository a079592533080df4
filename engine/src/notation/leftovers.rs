//! Finds what looks like part of a board among the tokens that no reading explains.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{
    error::excerpt,
    text::Text,
    tokens::{Kind, marks},
    totals,
    way::{Shape, Way},
};

/// Text that looks like part of a board, but is in none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Unread {
    /// The first line that has any, from 1.
    pub line: usize,
    /// The start of what it has.
    pub text: String,
    /// How many lines have any.
    pub lines: usize,
}

pub struct Leftovers<'a> {
    pub text: &'a Text<'a>,
    pub is_claimed: &'a [bool],
    pub way: Way,
    pub boards: usize,
    /// Whether the boards are runs of digits, such as `2413`.
    pub are_digits: bool,
}

impl Leftovers<'_> {
    pub fn unread(&self) -> Option<Unread> {
        let mut numbering = 1;
        let mut found = self.text.tokens.line_spans().filter_map(|line| {
            let is_suspect =
                |&at: &usize| !self.is_claimed[at] && self.is_suspect(at, &line, &mut numbering);
            line.clone().find(is_suspect).map(|at| at..at + 1).or_else(|| self.broken_run(line))
        });
        let first = found.next()?;
        let (line, text) = (self.text.line(first.start), excerpt(self.text.passage(first)));
        Some(Unread { line, text, lines: 1 + found.count() })
    }

    /// A number that has the last line with any data to itself.
    pub fn closing_number(&self) -> Option<u64> {
        let text = self.text;
        let after = (0..text.len()).rev().take_while(|&at| !self.is_claimed[at]);
        let at =
            after.filter(|&at| text.kind(at) == Kind::Number && text.stands_alone(at)).last()?;
        text.spelling(at).parse().ok()
    }

    fn side(&self) -> usize {
        self.way.size.map_or(0, usize::from)
    }

    fn is_suspect(&self, at: usize, line: &Range<usize>, numbering: &mut usize) -> bool {
        let text = self.text;
        match text.kind(at) {
            Kind::Fen => true,
            Kind::Square => {
                let square = text.tokens.square(text.token(at)).and_then(Result::ok);
                let is_on_board =
                    square.zip(self.way.size).is_some_and(|(square, size)| size.contains(square));
                let next = at + 1 + usize::from(text.kind(at + 1) == Kind::Separator);
                is_on_board && (text.stands_alone(at) || text.kind(next) == Kind::Square)
            }
            Kind::Number if self.is_half_a_pair(at, line) => true,
            Kind::Number if text.stands_alone(at) => {
                let Ok(number) = text.spelling(at).parse::<usize>() else { return false };
                let is_numbering = number == *numbering;
                *numbering += usize::from(is_numbering);
                let could_be_entry = matches!(self.way.shape, Shape::Lists | Shape::Pairs)
                    && (number < self.side() || self.are_digits && self.could_be_digits(at));
                could_be_entry && !is_numbering && ![0, self.boards, self.side()].contains(&number)
            }
            Kind::Number if self.are_digits && text.spelling(at).len() == self.side().max(4) => {
                self.could_be_digits(at)
                    && at + 1 == line.end
                    && !totals::is_tally(text, line.clone())
            }
            Kind::Word => is_drawn(text.spelling(at)) || self.is_mistyped(at, line),
            Kind::Marks => {
                let is_blank =
                    |at: usize| [text.kind(at), text.kind(at + 1)] == [Kind::Separator; 2];
                let is_in_row = || {
                    let before =
                        at.wrapping_sub(1 + usize::from(text.kind_before(at) == Kind::Link));
                    self.side() > 1 && text.kind(before) != Kind::Word && text.ends_line(at)
                        || is_blank(at + 1)
                        || at > 1 && is_blank(at - 2)
                };
                is_drawn(text.spelling(at)) || text.spelling(at) == "Q" && is_in_row()
            }
            _ => false,
        }
    }

    /// Whether a number is what is left of `(3, 1)` or `3,1`, among pairs or what could be them.
    fn is_half_a_pair(&self, at: usize, line: &Range<usize>) -> bool {
        let text = self.text;
        let is_comma = |at: usize| text.kind(at) == Kind::Separator && text.spelling(at) == ",";
        let is_whole = (text.kind(at + 2), text.kind(at + 3)) == (Kind::Number, Kind::Close);
        let is_opened = text.kind_before(at) == Kind::Open
            && (is_comma(at + 1) && !is_whole || at + 1 == line.end);
        let is_joined = line.len() <= 4 && (is_comma(at + 1) || is_comma(at.wrapping_sub(1)));
        (self.way.shape == Shape::Pairs || self.way.shape == Shape::Grids && self.side() == 2)
            && (is_opened || is_joined && !totals::is_tally(text, line.clone()))
            && text.number(at).is_some_and(|number| number <= 26)
    }

    fn could_be_digits(&self, at: usize) -> bool {
        self.text
            .spelling(at)
            .bytes()
            .all(|digit| usize::from(digit.wrapping_sub(b'0')) <= self.side())
    }

    /// Whether a word is one slip from a square or a run of digits, where those are expected.
    fn is_mistyped(&self, at: usize, line: &Range<usize>) -> bool {
        let (text, word) = (self.text, self.text.spelling(at));
        let digits = word.bytes().filter(u8::is_ascii_digit).count();
        if digits == 0
            || digits == word.len()
            || !word.bytes().all(|byte| byte.is_ascii_alphanumeric())
        {
            return false;
        }
        if self.way.shape == Shape::Squares {
            let is_square = |at: usize| text.kind(at) == Kind::Square;
            let is_near = |step: isize| {
                let next = at.wrapping_add_signed(step);
                is_square(next)
                    || text.kind(next) == Kind::Separator
                        && is_square(next.wrapping_add_signed(step))
            };
            return word.len() <= 4 && (text.stands_alone(at) || is_near(-1) || is_near(1));
        }
        self.are_digits
            && word.len() == self.side()
            && digits + 1 == word.len()
            && at + 1 == line.end
            && !totals::is_tally(text, line.clone())
    }

    /// Three values among four tokens in a row. Gives the token that breaks them, or else them all.
    fn broken_run(&self, line: Range<usize>) -> Option<Range<usize>> {
        let text = self.text;
        let is_value = |at: usize| match text.kind(at) {
            Kind::Number => {
                text.number(at).is_some_and(|number| number <= 26)
                    && !text.spelling(at).contains(".0")
            }
            Kind::Marks => matches!(text.spelling(at), "." | "_" | "Q" | "X" | "x" | "♛" | "♕"),
            kind => matches!(kind, Kind::Truth | Kind::Nil),
        };
        let mut window = Vec::with_capacity(4);
        for at in line {
            match text.kind(at) {
                Kind::Separator => continue,
                Kind::Link | Kind::Open | Kind::Close | Kind::Aside => window.clear(),
                _ if self.is_claimed[at] => window.clear(),
                _ => {
                    window.drain(..window.len().saturating_sub(3));
                    window.push(at);
                }
            }
            let values = || window.iter().copied().filter(|&at| is_value(at));
            if values().count() >= 3 && values().any(|at| !matches!(text.spelling(at), "." | "_")) {
                let first = values().next()?;
                let stray = window.iter().find(|&&at| at > first && !is_value(at));
                return Some(stray.map_or(first..at + 1, |&stray| stray..stray + 1));
            }
        }
        None
    }
}

/// Whether the word is a row with a queen, such as `.Q..`, with at most one wrong character.
fn is_drawn(word: &str) -> bool {
    word.len() >= 3
        && word.contains(['Q', 'X', '♛', '♕'])
        && word.chars().filter(|&c| marks::is_filler(c)).count() >= 2
        && word.chars().filter(|&c| !marks::is_mark(c)).count() <= 1
        && !word.ends_with(|c: char| matches!(c, '2'..='9'))
        && !word.contains("_0")
        && !word.contains("_1")
}
