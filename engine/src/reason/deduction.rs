//! One step of reasoning, with its evidence.

use serde::{Deserialize, Serialize};

use crate::board::{Square, SquareSet, Unit};

/// The name of a kind of step. Simpler techniques order first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Technique {
    /// A row, column or region has one open square left.
    OnlySquare,
    /// A region lies within one line, so the rest of the line is ruled out.
    RegionInLine,
    /// A line lies within one region, so the rest of the region is ruled out.
    LineInRegion,
    /// A queen here would leave some line or region with no square.
    Starves,
    /// Several regions lie within as many rows, or columns.
    RegionsInLines,
    /// Several rows, or columns, lie within as many regions.
    LinesInRegions,
    /// A queen here would force up to three more, and then some unit would have no square.
    WhatIf,
}

/// A queen that has nowhere else to go: `square` is the only open square of `unit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forced {
    /// The row, column or region that still needs a queen.
    pub unit: Unit,
    /// Its only open square.
    pub square: Square,
}

/// Queens that are forced one after another, until a unit has no room for its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chain {
    /// At most three queens, in order. None of them can be left out.
    pub forced: Vec<Forced>,
    /// The unit that then has no queen and no open square.
    pub emptied: Unit,
}

/// One step of reasoning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Deduction {
    /// A queen must stand here.
    OnlySquare(Forced),
    /// Every open square of `units` lies `within` as many other units, whose queens are thereby
    /// spoken for. One list is of regions; the other is of rows alone or of columns alone.
    Confined {
        /// The open squares that are ruled out: those `within` but outside `units`.
        squares: SquareSet,
        /// From one to five units, in the order of the board.
        units: Vec<Unit>,
        /// The units that hold them, in the order of the board.
        within: Vec<Unit>,
    },
    /// A queen on any one of `squares` would leave `unit` with no open square.
    Starves {
        /// The open squares that are ruled out.
        squares: SquareSet,
        /// The unit whose open squares each of them takes.
        unit: Unit,
    },
    /// A queen on `square` would force one to three more, and then a unit would be empty.
    WhatIf {
        /// The open square that is ruled out.
        square: Square,
        /// What would follow.
        chain: Chain,
    },
}

impl Deduction {
    /// The technique that this step uses.
    pub fn technique(&self) -> Technique {
        match self {
            Self::OnlySquare(_) => Technique::OnlySquare,
            Self::Confined { units, .. } => match units[..] {
                [Unit::Region(_)] => Technique::RegionInLine,
                [_] => Technique::LineInRegion,
                [Unit::Region(_), ..] => Technique::RegionsInLines,
                _ => Technique::LinesInRegions,
            },
            Self::Starves { .. } => Technique::Starves,
            Self::WhatIf { .. } => Technique::WhatIf,
        }
    }

    /// The queen that this step places, if it places one.
    pub const fn queen(&self) -> Option<Square> {
        match self {
            Self::OnlySquare(forced) => Some(forced.square),
            _ => None,
        }
    }

    /// The squares that this step crosses out: none if it places a queen.
    pub fn ruled_out(&self) -> SquareSet {
        match *self {
            Self::OnlySquare(_) => SquareSet::EMPTY,
            Self::Confined { squares, .. } | Self::Starves { squares, .. } => squares,
            Self::WhatIf { square, .. } => square.into(),
        }
    }
}
