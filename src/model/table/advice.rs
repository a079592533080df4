//! A hint's ladder: how much of it is shown, what it draws, and the move that it offers.

use queens_engine::{
    board::{Line, Square, SquareSet},
    deduce::{Chain, Deduction},
    game::{Game, Move},
    hint::Hint,
};

use crate::model::scene::{Shape, Tone};

type Marks = Vec<(Tone, Shape)>;

/// Each press of Hint gives a little more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rung {
    Nudge,
    Reason,
    Offer,
}

impl Rung {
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
    pub rung: Rung,
}

impl Advice {
    /// Where the nudge points.
    pub fn focus(&self) -> Option<Line> {
        match self.hint {
            Hint::Solved | Hint::NoSolution | Hint::Conflict { .. } => None,
            Hint::DeadEnd { ref proof, .. } => proof
                .as_ref()
                .map(|chain| chain.forced.first().map_or(chain.emptied, |forced| forced.line)),
            Hint::Deduced { deduction: Deduction::OnlySquare(forced), .. } => Some(forced.line),
            Hint::Deduced { deduction: Deduction::Starves { line, .. }, .. } => Some(line),
            Hint::Deduced { deduction: Deduction::WhatIf { square, .. }, .. }
            | Hint::WrongCross { square, .. }
            | Hint::Completable { square } => Some(Line::Row(square.rank())),
        }
    }

    pub fn offer(&self) -> Option<Move> {
        Some(match self.hint {
            _ if self.rung != Rung::Offer => return None,
            Hint::Solved | Hint::NoSolution => return None,
            Hint::Conflict { lift, .. } => Move::Lift(lift.into()),
            Hint::DeadEnd { lift, .. } => Move::Lift(lift),
            Hint::WrongCross { square, .. } => Move::Cross(square.into()),
            Hint::Completable { square } => Move::Place(square),
            Hint::Deduced { ref deduction, .. } => match *deduction {
                Deduction::OnlySquare(forced) => Move::Place(forced.square),
                Deduction::Starves { squares, .. } => Move::Cross(squares),
                Deduction::WhatIf { square, .. } => Move::Cross(square.into()),
            },
        })
    }

    pub(super) fn marks(&self, game: &Game) -> Marks {
        match self.hint {
            _ if self.rung == Rung::Nudge => self.focus().map(band).into_iter().collect(),
            Hint::Solved | Hint::NoSolution => vec![],
            Hint::Conflict { lift: square, .. } | Hint::WrongCross { square, .. } => {
                vec![ring(square.into())]
            }
            Hint::DeadEnd { ref proof, lift, .. } => {
                let safe = game.position().safe();
                let proof = proof.iter().flat_map(|chain| chain_marks(None, chain, safe));
                proof.chain([ring(lift)]).collect()
            }
            Hint::Completable { square } => {
                vec![ring(square.into()), (Tone::Accent, Shape::Ghost(square))]
            }
            Hint::Deduced { ref deduction, crosses } => {
                let mut marks = evidence(deduction, game, crosses);
                marks
                    .extend((!crosses.is_empty()).then_some((Tone::Accent, Shape::Cross(crosses))));
                marks
            }
        }
    }
}

/// The squares of a starved `line` that a hint speaks of, given the crosses that it `relies` on.
/// Crossed squares go unnamed, unless that would make the last one look forced.
pub fn contested(line: Line, game: &Game, relies: SquareSet) -> SquareSet {
    let open = (game.position().safe() - relies) & line.squares(game.position().size());
    Some(open - game.crosses()).filter(|uncrossed| uncrossed.len() > 1).unwrap_or(open)
}

fn band(line: Line) -> (Tone, Shape) {
    (Tone::Accent, Shape::Band(line.into()))
}

const fn ring(squares: SquareSet) -> (Tone, Shape) {
    (Tone::Accent, Shape::Ring(squares))
}

fn evidence(deduction: &Deduction, game: &Game, relies: SquareSet) -> Marks {
    match *deduction {
        Deduction::OnlySquare(forced) => {
            vec![band(forced.line), (Tone::Accent, Shape::Ghost(forced.square))]
        }
        Deduction::Starves { squares, line } => {
            let open = contested(line, game, relies);
            let culprits = squares.iter().flat_map(|square| {
                [Shape::Rays(square, open), Shape::Ghost(square)].map(|shape| (Tone::Danger, shape))
            });
            [band(line), ring(open)].into_iter().chain(culprits).collect()
        }
        Deduction::WhatIf { square, ref chain } => {
            chain_marks(Some(square), chain, game.position().safe() - relies)
        }
    }
}

/// The `supposed` queen and the forced ones, numbered, each with rays to the `open` squares that
/// it takes from the lines further down the chain.
fn chain_marks(supposed: Option<Square>, chain: &Chain, mut open: SquareSet) -> Marks {
    let mut marks = vec![(Tone::Danger, Shape::Band(chain.emptied.into()))];
    let queens = supposed.into_iter().chain(chain.forced.iter().map(|forced| forced.square));
    for (index, queen) in queens.enumerate() {
        let tone = if Some(queen) == supposed { Tone::Danger } else { Tone::Accent };
        let later = &chain.forced[index + usize::from(supposed.is_none())..];
        let matters = |square| {
            chain.emptied.contains(square)
                || later.iter().any(|forced| forced.line.contains(square))
        };
        let taken: SquareSet =
            open.iter().filter(|&square| queen.attacks(square) && matters(square)).collect();
        open = open - taken;
        marks.extend(
            [
                Shape::Rays(queen, taken),
                Shape::Hollow(taken),
                Shape::Ghost(queen),
                Shape::Badge(queen, index + 1),
            ]
            .map(|shape| (tone, shape)),
        );
    }
    marks
}
