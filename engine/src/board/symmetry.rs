use super::{Size, Square};

/// One of the eight ways to turn or mirror a board onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// No change.
    Identity,
    /// A quarter turn clockwise.
    QuarterTurn,
    /// A half turn.
    HalfTurn,
    /// A quarter turn anticlockwise.
    ThreeQuarterTurn,
    /// Left and right change places.
    MirrorLeftRight,
    /// Top and bottom change places.
    MirrorTopBottom,
    /// A mirror along the diagonal that rises from a1.
    MirrorRising,
    /// A mirror along the diagonal that falls from the top left: rows become columns.
    MirrorFalling,
}

impl Symmetry {
    /// All eight, the turns first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::MirrorLeftRight,
        Self::MirrorTopBottom,
        Self::MirrorRising,
        Self::MirrorFalling,
    ];

    /// Where a square of a board of `size` ends up.
    pub(crate) fn apply(self, square: Square, size: Size) -> Square {
        let (file, rank, last) = (square.file(), square.rank(), size.get() - 1);
        let (file, rank) = match self {
            Self::Identity => (file, rank),
            Self::QuarterTurn => (rank, last - file),
            Self::HalfTurn => (last - file, last - rank),
            Self::ThreeQuarterTurn => (last - rank, file),
            Self::MirrorLeftRight => (last - file, rank),
            Self::MirrorTopBottom => (file, last - rank),
            Self::MirrorRising => (rank, file),
            Self::MirrorFalling => (last - rank, last - file),
        };
        Square::at(file, rank)
    }
}
