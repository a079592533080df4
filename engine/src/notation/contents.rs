//! Finds the boards in a text. Each shape in turn takes the tokens that it can read.

use std::ops::Range;

use super::{
    asides,
    board::Board,
    error::ReadError,
    runs, shapes,
    sizes::{self, Sizes},
    text::Text,
    tokens::Tokens,
    way::Way,
};
use crate::board::Size;

/// Who reads, and what they know already.
#[derive(Clone, Copy, Default)]
pub struct Setting {
    /// The size that the user or the text states.
    pub size: Option<Size>,
    /// The size of the game that the boards are for. A program's output has none.
    pub game: Option<Size>,
    /// The reading that the user chose.
    pub way: Option<Way>,
}

pub struct Contents<'a> {
    /// With the boards' tokens taken.
    pub text: Text<'a>,
    pub setting: Setting,
    pub sizes: Sizes,
    /// In the order of the text.
    pub boards: Vec<Board>,
    /// Two marks that could each be a grid's queen.
    pub doubt: Option<ReadError>,
}

impl<'a> Contents<'a> {
    /// `taken` are tokens that have been read as something else.
    pub fn of(tokens: &'a Tokens<'a>, taken: &[Range<usize>], setting: Setting) -> Self {
        let commands = asides::commands(tokens);
        let read = |commands: &[Range<usize>]| {
            let mut text = Text::new(tokens);
            let sizes = sizes::take(&mut text);
            asides::take_numbering(&mut text);
            commands.iter().for_each(|line| text.set_aside(line.clone()));
            taken.iter().for_each(|span| text.take(span.clone()));
            let runs = runs::find(&text);
            let setting = Setting { size: setting.size.or(sizes.only_stated()), ..setting };
            let mut contents = Self { text, setting, sizes, boards: vec![], doubt: None };
            shapes::FINDERS.iter().for_each(|find| find(&mut contents, &runs));
            contents.boards.sort_by_key(|board| board.tokens.start);
            contents
        };
        let contents = read(&commands);
        if commands.is_empty() || !contents.boards.is_empty() || !taken.is_empty() {
            return contents;
        }
        // What looked like prompts may be how the program starts its lines: `queens> a2 b4`.
        let has_board = |other: &Self| other.boards.iter().any(|board| board.entries > 1);
        Some(read(&[])).filter(has_board).unwrap_or(contents)
    }

    pub(super) fn add(&mut self, board: Board) {
        self.text.take(board.tokens.clone());
        self.boards.push(board);
    }
}
