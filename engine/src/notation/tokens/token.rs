use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A whole number: `3`, `-1`, `3.0`, `14,200`.
    Number,
    /// `b4` or `Qb4`, but also `d55`, so that an error can name it.
    Square,
    Fen,
    /// Squares of a grid: `.Q..`, or any one letter or symbol. It may be blank.
    Marks,
    Truth,
    /// `None`, `null` and their like.
    Nil,
    Word,
    /// A piece of a frame: `+---+`, `====`.
    Rule,
    Open,
    Close,
    /// A comma, semicolon, bar or tab.
    Separator,
    /// What joins a key to its value: `:`, `=`, `->`, `=>`, and the middle of `1-2` or `1/2`.
    Link,
    /// The end of a line.
    Break,
    /// Whatever has been found to be about the boards rather than part of them.
    Aside,
    /// Whatever has been read already.
    Taken,
}

impl Kind {
    /// Whether it can be an entry of a list or a row.
    pub const fn is_value(self) -> bool {
        matches!(self, Self::Number | Self::Square | Self::Marks | Self::Truth | Self::Nil)
    }

    /// Whether it makes a line more than values and their punctuation.
    pub const fn is_prose(self) -> bool {
        matches!(self, Self::Word | Self::Link | Self::Rule | Self::Fen | Self::Aside | Self::Taken)
    }
}

/// Eight bytes, since a text may have millions.
#[derive(Clone, Copy, Debug)]
pub struct Token {
    start: u32,
    length: u16,
    pub kind: Kind,
}

impl Token {
    pub const LONGEST: usize = u16::MAX as usize;

    pub(super) fn new(kind: Kind, span: Range<usize>) -> Self {
        Self { start: span.start as u32, length: span.len() as u16, kind }
    }

    /// Its bytes in the text.
    pub const fn span(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.length as usize
    }

    /// Whether nothing stands between this token and the `next`.
    pub const fn touches(self, next: Self) -> bool {
        self.span().end == next.span().start
    }
}
