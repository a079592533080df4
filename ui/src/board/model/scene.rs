//! What a board shows, as plain data. The board draws it and knows nothing of where it came from.

use queens_engine::{
    board::{Position, Square, SquareSet, Unit},
    trace::{Event, Trace, Verdict},
};

use super::floor::Floor;

#[derive(Clone, PartialEq)]
pub struct Scene {
    pub position: Position,
    pub crosses: SquareSet,
    /// The queens and crosses that are only being tried. They cast a lighter shade.
    pub pencilled: SquareSet,
    pub has_pencil: bool,
    /// Queens that a hint supposes. They are drawn and cast shade, but are no part of the position.
    pub supposed: SquareSet,
    /// Those that the player put there before a search began, to be told from its own.
    pub kept: SquareSet,
    /// Whether rows and columns are named as a program counts them: from 0, at the top left.
    pub indexed: bool,
    /// Whether the player wants each region to show its letter.
    pub lettered: bool,
    /// Whether the shade, flags and previews are shown. Conflicts always are.
    pub threats: bool,
    /// The queen whose rays are drawn while the player points at nothing else.
    pub latest: Option<Square>,
    /// For boards that change more than three times a second, where the shade would flash.
    pub hurried: bool,
    pub marks: Vec<(Tone, Shape)>,
    /// The squares that a hint speaks of. They light up, and a zoomed board scrolls to them.
    pub spotlight: SquareSet,
    pub scores: Scores,
    pub rule: Rule,
}

/// Which queens are said to attack a square.
#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    /// The nearest on each line.
    Chess,
    /// As local search counts: all those of other columns, even through another queen.
    Textbook,
}

impl Rule {
    pub fn attackers(self, position: &Position, square: Square) -> SquareSet {
        let counts = |queen: &Square| queen.file() != square.file() && queen.attacks(square);
        match self {
            Self::Chess => position.attackers(square),
            Self::Textbook => position.all_queens().iter().filter(counts).collect(),
        }
    }
}

/// Numbers that are written in squares, and are part of their labels.
#[derive(Clone, Default, PartialEq)]
pub struct Scores {
    pub measure: Measure,
    /// In the order of the squares.
    pub values: Vec<(Square, u16)>,
    pub best: SquareSet,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Measure {
    /// The attacking pairs after a move to the square.
    #[default]
    Cost,
    /// The queens that attack the square.
    Conflicts,
}

impl Scores {
    pub fn of(&self, square: Square) -> Option<(Measure, u16)> {
        let index = self.values.binary_search_by_key(&square, |&(square, _)| square).ok()?;
        Some((self.measure, self.values[index].1))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Quiet,
    Accent,
    Danger,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// A whole row, column or region.
    Band(Unit),
    Ring(SquareSet),
    /// Safe squares that are about to be lost.
    Hollow(SquareSet),
    Cross(SquareSet),
    /// Thin lines from one square to several.
    Rays(Square, SquareSet),
    /// A strong, cased line.
    Link(Square, Square),
    /// A move along a column.
    Arrow(Square, Square),
    Ghost(Square),
    /// A step's number, in the corner of a square.
    Badge(Square, usize),
    /// A count with its share, in per cent, of the largest on the board.
    Heat(Square, u64, u8),
}

impl Scene {
    pub fn new(position: Position) -> Self {
        Self {
            position,
            crosses: SquareSet::EMPTY,
            pencilled: SquareSet::EMPTY,
            has_pencil: false,
            supposed: SquareSet::EMPTY,
            kept: SquareSet::EMPTY,
            indexed: false,
            lettered: false,
            threats: true,
            latest: None,
            hurried: false,
            marks: vec![],
            spotlight: SquareSet::EMPTY,
            scores: Scores::default(),
            rule: Rule::Chess,
        }
    }

    /// A moment of a search from `start`.
    pub fn of_search(start: &Position, trace: &Trace) -> Self {
        let position = start.with_queens(start.queens() | trace.placed()).unwrap_or(*start);
        let marks = match trace.event() {
            Event::Start | Event::Solution => vec![],
            Event::Test(square, Verdict::Safe) => vec![(Tone::Accent, Shape::Ghost(square))],
            Event::Test(square, Verdict::Blocked) => {
                vec![(Tone::Danger, Shape::Ring(square.into()))]
            }
            Event::Test(square, Verdict::Attacked(queen)) => vec![
                (Tone::Danger, Shape::Link(queen, square)),
                (Tone::Danger, Shape::Ring(queen.into())),
                (Tone::Danger, Shape::Ghost(square)),
            ],
            Event::Place(square) => vec![(Tone::Accent, Shape::Ring(square.into()))],
            Event::DeadEnd(line) => vec![(Tone::Danger, Shape::Band(line.into()))],
            Event::Lift(square) => vec![(Tone::Danger, Shape::Cross(square.into()))],
        };
        Self { marks, ..Self::new(position) }
    }

    /// All queens that can be moved or are supposed.
    pub fn drawn_queens(&self) -> SquareSet {
        self.position.queens() | self.supposed
    }

    pub fn floor(&self) -> Floor {
        Floor::of(self, SquareSet::EMPTY)
    }

    /// The rows, columns and regions that are flagged for having nothing left.
    pub fn flagged(&self) -> Vec<Unit> {
        if self.shows_threats() { exhausted(&self.position, self.crosses) } else { vec![] }
    }

    /// What pointing at `square` shows: a queen's rays, who attacks it, or what a queen would take.
    pub fn preview(&self, square: Square) -> Vec<(Tone, Shape)> {
        let position = &self.position;
        if !self.shows_threats()
            || !self.supposed.is_empty()
            || position.blocked().contains(square)
            || self.speaks_of(square)
        {
            return vec![];
        }
        let rays = (Tone::Quiet, Shape::Rays(square, position.sight(square)));
        let attackers = position.attackers(square);
        if position.all_queens().contains(square) {
            vec![rays]
        } else if !attackers.is_empty() {
            vec![
                (Tone::Danger, Shape::Rays(square, attackers)),
                (Tone::Danger, Shape::Ghost(square)),
            ]
        } else if self.marks.is_empty() {
            let lost = (position.safe() & position.reach(square)) - square.into() - self.crosses;
            vec![rays, (Tone::Quiet, Shape::Hollow(lost)), (Tone::Quiet, Shape::Ghost(square))]
        } else {
            // More would be taken for a part of the hint.
            vec![(Tone::Quiet, Shape::Ghost(square))]
        }
    }

    pub(super) fn shows_threats(&self) -> bool {
        self.threats && !self.hurried && !self.position.is_solved()
    }

    /// Whether a mark stands on `square` that a preview would hide.
    fn speaks_of(&self, square: Square) -> bool {
        self.marks.iter().any(
            |&(_, shape)| matches!(shape, Shape::Ghost(at) | Shape::Heat(at, ..) if at == square),
        )
    }
}

/// The rows, columns and regions that have no queen, and no square left that is safe and uncrossed.
pub fn exhausted(position: &Position, crosses: SquareSet) -> Vec<Unit> {
    let left = (position.safe() - crosses) | position.all_queens();
    position.units().filter(|&unit| (position.squares_of(unit) & left).is_empty()).collect()
}
