//! A few named problems on the chessboard. They have no grade and may have several solutions.

use crate::board::{Position, Size};

/// A named problem on the 8×8 board.
///
/// ```
/// use queens_engine::puzzle::CLASSICS;
///
/// assert_eq!(CLASSICS[0].position().given().to_string(), "b4,d5");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Classic {
    /// A key for links and saves, which does not change.
    pub id: &'static str,
    /// Its title.
    pub name: &'static str,
    /// How many solutions it has.
    pub solutions: u8,
    given: &'static str,
    blocked: &'static str,
}

/// The named problems, starting with Nauck's of 1850.
pub const CLASSICS: [Classic; 5] = [
    Classic {
        id: "nauck",
        name: "Nauck’s problem of 1850",
        solutions: 2,
        given: "b4 d5",
        blocked: "",
    },
    Classic { id: "corner", name: "A queen in the corner", solutions: 4, given: "a1", blocked: "" },
    Classic {
        id: "half-turn",
        name: "The same upside down",
        solutions: 1,
        given: "b5 g4",
        blocked: "",
    },
    Classic {
        id: "diagonals",
        name: "Off the long diagonals",
        solutions: 12,
        given: "",
        blocked: "a1 b2 c3 d4 e5 f6 g7 h8 a8 b7 c6 d5 e4 f3 g2 h1",
    },
    Classic {
        id: "centre",
        name: "The empty centre",
        solutions: 4,
        given: "",
        blocked: "c3 c4 c5 c6 d3 d4 d5 d6 e3 e4 e5 e6 f3 f4 f5 f6",
    },
];

impl Classic {
    /// The board to start from.
    pub fn position(&self) -> Position {
        let squares = self.given.parse().ok().zip(self.blocked.parse().ok());
        let position =
            squares.and_then(|(given, blocked)| Position::new(Size::CLASSIC, given, blocked).ok());
        position.expect("a classic fits the chessboard")
    }
}
