//! Each format looks at the whole text, and proposes the best reading that it has.

mod fen;
mod grids;
mod grouping;
mod list_entries;
mod list_sifting;
mod lists;
mod pair_forms;
mod pairs;
mod squares;

pub use pair_forms::{COLUMNS, ROWS};

use super::{
    proposal::{Proposal, Question},
    way::Shape,
};

/// Of two readings that are as good, the earlier shape here wins.
pub const SHAPES: [Shape; 5] =
    [Shape::Fen, Shape::Grids, Shape::Lists, Shape::Pairs, Shape::Squares];

pub fn propose(shape: Shape, question: &Question) -> Option<Proposal> {
    match shape {
        Shape::Fen => fen::propose(question),
        Shape::Grids => grids::propose(question),
        Shape::Lists => lists::propose(question),
        Shape::Pairs => pairs::propose(question),
        Shape::Squares => squares::propose(question),
        Shape::Count => None,
    }
}
