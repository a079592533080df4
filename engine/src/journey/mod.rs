//! Fixed puzzles that teach one [`Technique`] at a time, on boards with blocks and with regions.
//!
//! Each has one solution, yields to the techniques taught so far, and needs the one that it
//! teaches. The levels of one technique follow one another and make a chapter.

mod levels;

use levels::LEVELS;

use crate::{
    board::{Position, Regions, Size, Square, SquareSet},
    reason::{Deduction, Technique, deduce},
};

/// One puzzle of the journey.
///
/// ```
/// use queens_engine::{journey, reason::Technique};
///
/// let level = journey::level(6).unwrap();
/// assert_eq!((level.id(), level.technique()), ("region-in-line-1", Technique::RegionInLine));
/// assert_eq!(level.worked_step().position, level.position());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    number: u8,
    id: &'static str,
    technique: Technique,
    picture: Picture,
}

/// A board, row by row from the top, with a slash between rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Picture {
    /// `#` is a blocked square and `G` a given queen.
    Blocks(&'static str),
    Regions(&'static str),
}

/// The first step in which the hints use a level's technique. At most four steps come before it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WorkedStep {
    /// The board just before the step.
    pub position: Position,
    /// The squares that earlier steps crossed out.
    pub crosses: SquareSet,
    /// The step.
    pub deduction: Deduction,
}

/// Every level, in order.
pub fn levels() -> impl ExactSizeIterator<Item = Level> {
    LEVELS.iter().enumerate().map(|(index, &(id, technique, picture))| Level {
        number: index as u8 + 1,
        id,
        technique,
        picture,
    })
}

/// The level with this number, counted from 1.
pub fn level(number: u8) -> Option<Level> {
    levels().find(|level| level.number == number)
}

impl Level {
    /// Its place in the journey, from 1.
    pub const fn number(self) -> u8 {
        self.number
    }

    /// A key for saves, which stays the same if levels are added or moved.
    pub const fn id(self) -> &'static str {
        self.id
    }

    /// The technique that it teaches.
    pub const fn technique(self) -> Technique {
        self.technique
    }

    /// The board to start from.
    pub fn position(self) -> Position {
        let position = match self.picture {
            Picture::Blocks(rows) => blocks(rows),
            Picture::Regions(rows) => rows.parse::<Regions>().ok().map(Position::from),
        };
        position.expect("a level's picture is a board")
    }

    /// The technique at work on this puzzle. It takes no search, so it is quick.
    pub fn worked_step(self) -> WorkedStep {
        let (mut position, mut crosses) = (self.position(), SquareSet::EMPTY);
        loop {
            let deduction = deduce(&position, crosses).expect("a level needs its technique");
            if deduction.technique() == self.technique {
                return WorkedStep { position, crosses, deduction };
            }
            crosses = crosses | deduction.ruled_out();
            let queens = position.queens().iter().chain(deduction.queen()).collect();
            position = position.with_queens(queens).expect("a deduced queen is on an open square");
        }
    }
}

/// Not by `notation::read`, which would bring the whole reader into any program that makes a level.
fn blocks(rows: &str) -> Option<Position> {
    let size = Size::new(rows.split('/').count().try_into().ok()?).ok()?;
    let marked = |mark| {
        let is_marked = |&square: &Square| {
            let row = rows.split('/').nth(size.row_of(square).into());
            row.and_then(|row| row.chars().nth(square.file().into())) == Some(mark)
        };
        size.squares().iter().filter(is_marked).collect()
    };
    Position::new(size, marked('G'), marked('#')).ok()
}
