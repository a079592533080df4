//! What a board shows, as plain data. The board draws it and knows nothing of where it came from.

use queens_engine::{
    board::{Line, Position, Square, SquareSet},
    trace::{Event, Trace, Verdict},
};

#[derive(Clone, PartialEq)]
pub struct Scene {
    pub position: Position,
    pub crosses: SquareSet,
    /// Whether attacked and safe squares, dead lines and previews are shown. Conflicts always are.
    pub threats: bool,
    /// The queen whose rays are drawn while the player points at nothing else.
    pub latest: Option<Square>,
    /// For boards that change too fast for a queen to finish landing.
    pub hurried: bool,
    pub marks: Vec<(Tone, Shape)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Quiet,
    Accent,
    Danger,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// A whole row or column.
    Band(Line),
    Ring(SquareSet),
    /// A small hollow dot: a safe square that is about to be lost.
    Hollow(SquareSet),
    Cross(SquareSet),
    /// Thin lines from one square to several.
    Rays(Square, SquareSet),
    /// A strong, cased line.
    Link(Square, Square),
    Ghost(Square),
    /// A step's number, in the corner of a square.
    Badge(Square, usize),
    /// A count with its share, in per cent, of the largest on the board.
    Heat(Square, u64, u8),
}

impl Scene {
    pub fn new(position: Position) -> Self {
        let crosses = SquareSet::EMPTY;
        Self { position, crosses, threats: true, latest: None, hurried: false, marks: vec![] }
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
            Event::DeadEnd(line) => vec![(Tone::Danger, Shape::Band(line))],
            Event::Lift(square) => vec![(Tone::Danger, Shape::Cross(square.into()))],
        };
        Self { marks, ..Self::new(position) }
    }

    /// What pointing at `square` shows: a queen's rays, who attacks it, or what a queen would take.
    pub fn preview(&self, square: Square) -> Vec<(Tone, Shape)> {
        let position = &self.position;
        if !self.threats || position.is_solved() || position.blocked().contains(square) {
            return vec![];
        }
        let rays = (Tone::Quiet, Shape::Rays(square, position.sight(square)));
        let attackers = position.attackers(square);
        if position.all_queens().contains(square) {
            vec![rays]
        } else if attackers.is_empty() {
            let lost =
                (position.safe() & square.reach(position.size())) - square.into() - self.crosses;
            vec![rays, (Tone::Quiet, Shape::Hollow(lost)), (Tone::Quiet, Shape::Ghost(square))]
        } else {
            vec![
                (Tone::Danger, Shape::Rays(square, attackers)),
                (Tone::Danger, Shape::Ghost(square)),
            ]
        }
    }
}
