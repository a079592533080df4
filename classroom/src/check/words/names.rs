//! Squares and edges, in words that fit both the board and the program.

use queens_engine::{
    board::{Line, Size, Square},
    check::Part,
};

#[derive(Clone, Copy, PartialEq)]
pub struct OutputNames {
    pub size: Size,
    /// What the program calls its first row and its first column, if it has numbers for them.
    bases: Option<[u8; 2]>,
}

impl OutputNames {
    pub fn of(part: &Part) -> Self {
        let of_boards = part.way.map(|way| [way.counted_from_one.into(); 2]);
        let bases = part.search.as_ref().map_or(of_boards, |search| search.bases);
        Self { size: part.size.unwrap_or(Size::CLASSIC), bases }
    }

    /// `c6 (2, 2)`.
    pub(super) fn square(self, square: Square) -> String {
        let pair = self.bases.map(|[top, left]| {
            format!("\u{a0}({},\u{a0}{})", self.size.row_of(square) + top, square.file() + left)
        });
        format!("`{square}{}`", pair.unwrap_or_default())
    }

    pub(super) fn attack(self, [one, other]: [Square; 2]) -> String {
        format!("{} and {} share {}", self.square(one), self.square(other), line(one, other))
    }
}

pub(super) const fn line(one: Square, other: Square) -> &'static str {
    match (one.rank() == other.rank(), one.file() == other.file()) {
        (true, _) => "a row",
        (_, true) => "a column",
        _ => "a diagonal",
    }
}

pub(super) const fn edge(edge: Line) -> &'static str {
    match edge {
        Line::Row(0) => "the last row",
        Line::Row(_) => "the first row",
        Line::Column(0) => "the first column",
        Line::Column(_) => "the last column",
    }
}
