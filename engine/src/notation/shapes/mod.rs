//! The shapes in which boards are written.

mod digits;
mod fen;
mod grids;
mod grouping;
mod lists;
mod pair_forms;
mod pairs;
mod squares;

pub use pair_forms::{COLUMNS, ROWS};

use super::{contents::Contents, runs::Run};

/// A shape comes before any that could read a part of it: a grid's rows could be lists, a list's
/// numbers could be pairs, and the `q1` of `q1 = 2` could be a square.
pub const FINDERS: [fn(&mut Contents, &[Run]); 7] = [
    fen::find,
    grids::find,
    lists::find,
    digits::find,
    pairs::find,
    squares::find,
    lists::find_short,
];
