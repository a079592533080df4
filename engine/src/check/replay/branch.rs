//! What is left to explore under a queen of a search.

use crate::{
    board::{Position, Size, Solution, Square, SquareSet, Symmetry},
    search::{Budget, Effort, Spent, complete_within},
};

/// Any real search's branches take far fewer steps to judge.
const BUDGET: Budget = Budget::steps(200_000);

#[derive(Clone, Copy)]
pub(super) struct Branch {
    /// The safe squares whose solutions no finished branch has covered. Working with squares, and
    /// not with lines, is what lets a program take them in any order.
    pub open: SquareSet,
    /// How many queens have been tried directly under it.
    pub tried: u32,
}

impl Branch {
    pub fn root(size: Size) -> Self {
        Self { open: size.squares(), tried: 0 }
    }

    /// Opens the branch under a queen, which takes over all the solutions that she is part of.
    pub fn enter(&mut self, queen: Square, size: Size) -> Self {
        let is_new = self.open.contains(queen);
        self.open.remove(queen);
        self.tried += 1;
        Self {
            open: if is_new { self.open - queen.reach(size) } else { SquareSet::EMPTY },
            tried: 0,
        }
    }

    /// Whether each empty row and column has a square left. For a branch that a program was right
    /// to leave, this nearly always says no.
    pub fn has_room(&self, size: Size, queens: usize) -> bool {
        let files = (0..size.get()).map(|file| self.open.ranks(file)).filter(|&ranks| ranks != 0);
        let (columns, ranks) = files.fold((0, 0), |(count, all), ranks| (count + 1, all | ranks));
        let needed = usize::from(size).saturating_sub(queens);
        needed > 0 && columns == needed && ranks.count_ones() as usize == needed
    }

    /// A solution that is still to be found here.
    pub fn solution(&self, size: Size, queens: &[Square]) -> Result<Option<Solution>, Spent> {
        let position = Position::empty(size).with_queens(queens.iter().copied().collect());
        let Ok(position) = position else { return Ok(None) };
        complete_within(&position, size.squares() - self.open, BUDGET, &mut Effort::new(&mut drop))
    }

    /// The branch without the mirror images of what it has covered, for each mirror that applies:
    /// one that leaves the queens in place, when no more than half of a line has been tried.
    pub fn halves(&self, size: Size, queens: &[Square]) -> impl Iterator<Item = Self> {
        let is_half = self.tried <= size.get().div_ceil(2).into();
        [Symmetry::MirrorLeftRight, Symmetry::MirrorTopBottom]
            .into_iter()
            .filter(move |mirror| is_half && queens.iter().all(|&it| mirror.apply(it, size) == it))
            .map(move |mirror| {
                let mirrored = self.open.iter().map(|square| mirror.apply(square, size)).collect();
                Self { open: self.open & mirrored, ..*self }
            })
    }
}
