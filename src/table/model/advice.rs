//! A hint's ladder: how much of it is shown, what it draws, and the move that it offers.

use queens_engine::{
    board::{Position, Square, SquareSet, Unit},
    game::{Game, Move},
    reason::{Chain, Deduction, Hint, Shortage, shortage},
};
use queens_ui::board::model::{Scene, Shape, Tone};

type Marks = Vec<(Tone, Shape)>;

/// Each press of Hint gives a little more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Depth {
    Nudge,
    Reason,
    Offer,
}

impl Depth {
    pub(super) const fn next(self) -> Self {
        match self {
            Self::Nudge => Self::Reason,
            Self::Reason | Self::Offer => Self::Offer,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub hint: Hint,
    pub depth: Depth,
}

impl Advice {
    /// Where the nudge points.
    pub fn focus(&self) -> Vec<Unit> {
        match &self.hint {
            Hint::DeadEnd { proof: Some(chain), .. } => {
                vec![chain.forced.first().map_or(chain.emptied, |forced| forced.unit)]
            }
            Hint::Deduced { deduction: Deduction::OnlySquare(forced), .. } => vec![forced.unit],
            Hint::Deduced { deduction: Deduction::Confined { units, .. }, .. } => units.clone(),
            Hint::Deduced { deduction: Deduction::Starves { unit, .. }, .. } => vec![*unit],
            Hint::Deduced { deduction: Deduction::WhatIf { square, .. }, .. }
            | Hint::WrongCross { square, .. }
            | Hint::Completable { square } => vec![Unit::Row(square.rank())],
            _ => vec![],
        }
    }

    pub fn has_move(&self) -> bool {
        self.remedy().is_some()
    }

    pub fn offer(&self) -> Option<Move> {
        self.remedy().filter(|_| self.depth == Depth::Offer)
    }

    fn remedy(&self) -> Option<Move> {
        Some(match self.hint {
            Hint::Conflict { lift, .. } => Move::Lift(lift.into()),
            Hint::DeadEnd { lift, .. } => Move::Lift(lift),
            Hint::WrongCross { square, .. } => Move::Cross(square.into()),
            Hint::Completable { square } => Move::Place(square),
            Hint::Deduced { ref deduction, .. } => {
                deduction.queen().map_or(Move::Cross(deduction.ruled_out()), Move::Place)
            }
            _ => return None,
        })
    }

    /// Draws the hint on the `plain` scene of its game.
    pub fn draw(&self, game: &Game, plain: Scene) -> Scene {
        let (position, marks) = (game.position(), self.marks(game));
        let spotlight = marks.iter().fold(SquareSet::EMPTY, |all, &(_, shape)| match shape {
            Shape::Ghost(square) => all | square.into(),
            Shape::Ring(squares) => all | squares,
            Shape::Band(unit) if self.depth == Depth::Nudge => {
                all | (position.squares_of(unit) & position.safe())
            }
            _ => all,
        });
        // A reason speaks of lit squares, so they are shown even with the shade turned off.
        Scene { threats: plain.threats || !marks.is_empty(), marks, spotlight, ..plain }
    }

    fn marks(&self, game: &Game) -> Marks {
        match self.hint {
            Hint::NoSolution => diagonal_marks(shortage_of_board(game.position())),
            _ if self.depth == Depth::Nudge => self.focus().into_iter().map(band).collect(),
            Hint::Conflict { lift: square, .. } | Hint::WrongCross { square, .. } => {
                vec![ring(square.into())]
            }
            Hint::DeadEnd { ref proof, lift, .. } => {
                let position = game.position();
                let mut marks = match proof {
                    Some(chain) => chain_marks(position, None, chain, position.safe()),
                    None => diagonal_marks(shortage(position)),
                };
                marks.push(ring(lift));
                marks
            }
            Hint::Completable { square } => vec![(Tone::Accent, Shape::Ghost(square))],
            Hint::Deduced { ref deduction, crosses } => {
                let mut marks = evidence(deduction, game, crosses);
                marks
                    .extend((!crosses.is_empty()).then_some((Tone::Accent, Shape::Cross(crosses))));
                marks
            }
            _ => vec![],
        }
    }
}

/// The squares of a starved `unit` that a hint speaks of, given the crosses that it `relies` on.
/// Crossed squares go unnamed, unless that would make the last one look forced.
pub fn contested(unit: Unit, game: &Game, relies: SquareSet) -> SquareSet {
    let open = (game.position().safe() - relies) & game.position().squares_of(unit);
    Some(open - game.crosses()).filter(|uncrossed| uncrossed.len() > 1).unwrap_or(open)
}

/// The count of diagonals that leaves a board no solution, unless there is a plainer reason.
pub fn shortage_of_board(position: &Position) -> Option<Shortage> {
    shortage(&position.cleared())
        .filter(|count| position.size().is_solvable() && !count.diagonals.is_empty())
}

/// Each of the too few diagonals, numbered so that the player need not count.
pub(super) fn diagonal_marks(shortage: Option<Shortage>) -> Marks {
    let mut marks = vec![];
    for (index, &[left, right]) in shortage.iter().flat_map(|count| &count.diagonals).enumerate() {
        let line =
            if left == right { Shape::Hollow(left.into()) } else { Shape::Link(left, right) };
        marks.extend([(Tone::Accent, line), (Tone::Accent, Shape::Badge(right, index + 1))]);
    }
    marks
}

const fn band(unit: Unit) -> (Tone, Shape) {
    (Tone::Accent, Shape::Band(unit))
}

const fn ring(squares: SquareSet) -> (Tone, Shape) {
    (Tone::Accent, Shape::Ring(squares))
}

fn evidence(deduction: &Deduction, game: &Game, relies: SquareSet) -> Marks {
    let position = game.position();
    match *deduction {
        Deduction::OnlySquare(forced) => {
            vec![band(forced.unit), (Tone::Accent, Shape::Ghost(forced.square))]
        }
        Deduction::Confined { squares, ref units, ref within } => {
            let bands = within.iter().chain(units).copied().map(band);
            bands.chain([(Tone::Danger, Shape::Cross(squares))]).collect()
        }
        Deduction::Starves { squares, unit } => {
            let open = contested(unit, game, relies);
            let culprits = squares.iter().flat_map(|square| {
                [rays(square, open), Shape::Ghost(square)].map(|shape| (Tone::Danger, shape))
            });
            [band(unit), ring(open)].into_iter().chain(culprits).collect()
        }
        Deduction::WhatIf { square, ref chain } => {
            chain_marks(position, Some(square), chain, position.safe() - relies)
        }
        _ => vec![],
    }
}

/// A queen also takes her region, but no ray leads there.
fn rays(queen: Square, taken: SquareSet) -> Shape {
    Shape::Rays(queen, taken.iter().filter(|&square| queen.attacks(square)).collect())
}

/// The `supposed` queen and the forced ones, numbered, each with rays to the `open` squares that
/// it takes from the units further down the chain.
fn chain_marks(
    position: &Position,
    supposed: Option<Square>,
    chain: &Chain,
    mut open: SquareSet,
) -> Marks {
    let mut marks = vec![(Tone::Danger, Shape::Band(chain.emptied))];
    let queens = supposed.into_iter().chain(chain.forced.iter().map(|forced| forced.square));
    for (index, queen) in queens.enumerate() {
        let tone = if Some(queen) == supposed { Tone::Danger } else { Tone::Accent };
        let later = chain.forced[index + usize::from(supposed.is_none())..].iter();
        let at_stake = later.fold(position.squares_of(chain.emptied), |all, forced| {
            all | position.squares_of(forced.unit)
        });
        let taken = (open & at_stake & position.reach(queen)) - queen.into();
        open = open - taken;
        let shapes = [
            rays(queen, taken),
            Shape::Hollow(taken),
            Shape::Ghost(queen),
            Shape::Badge(queen, index + 1),
        ];
        marks.extend(shapes.map(|shape| (tone, shape)));
    }
    marks
}
