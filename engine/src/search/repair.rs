//! The fewest queens to lift, found as the solution that keeps the most.

use super::{Budget, Effort, Spent, complete_avoiding, partial::Partial};
use crate::board::{Position, Size, Solution, Square, SquareSet, bits};

/// For the proof of "fewest". It takes a crowd of conflicts or a hard blocked board to use it up.
const BUDGET: Budget = Budget::steps(20_000_000);

/// How to get from a position to a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    /// The player's queens that are in the way. Empty if the position can be completed.
    pub lift: SquareSet,
    /// Whether it is proved that lifting fewer cannot do. Always so up to 12×12.
    pub fewest: bool,
    /// A solution that keeps every other queen.
    pub solution: Solution,
}

/// Which of the player's queens to lift so that the rest can be completed, or `None` if the board
/// has no solution whatever is lifted. The queens may conflict and may number more than N.
///
/// ```
/// use queens_engine::{board::{Position, Size}, search::repair};
///
/// let stuck = Position::empty(Size::CLASSIC).with_queens("a8 c7 e6 g5 d3".parse()?)?;
/// let repair = repair(&stuck).unwrap();
/// assert_eq!((repair.lift, repair.fewest), ("a8".parse()?, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn repair(position: &Position) -> Option<Repair> {
    repair_with_progress(position, &mut drop)
}

/// As [`repair`]. If it takes long, `report` is told now and then how many positions it has tried.
pub fn repair_with_progress(position: &Position, report: &mut dyn FnMut(u64)) -> Option<Repair> {
    repair_with(position, &mut Effort::new(report))
}

pub(crate) fn repair_with(position: &Position, effort: &mut Effort) -> Option<Repair> {
    let queens = position.queens();
    if !queens.is_empty()
        && let Some(solution) = complete_avoiding(position, SquareSet::EMPTY, effort)
    {
        return Some(Repair { lift: SquareSet::EMPTY, fewest: true, solution });
    }
    let mut board = Partial::new(&position.cleared(), SquareSet::EMPTY)?;
    let mut keeper = Keeper::new(position, board.completion(effort)?);
    let budget = BUDGET.unless_small(position.size());
    let fewest = effort.within(budget, |effort| keeper.improve(&mut board, 0, effort)).is_ok();
    Some(Repair { lift: queens - keeper.best.queens(), fewest, solution: keeper.best })
}

/// Branch and bound: each of the player's queens is kept or lifted, and the rest is completed.
struct Keeper {
    /// The player's queens: the files on each rank, one bit each.
    queens: [u32; Size::MAX.get() as usize],
    best: Solution,
    best_kept: u32,
    /// No solution keeps more than this.
    ceiling: u32,
}

impl Keeper {
    /// For a position that has none of the player's queens or cannot keep them all.
    fn new(position: &Position, solution: Solution) -> Self {
        let mut queens = [0; _];
        for queen in position.queens().iter() {
            queens[usize::from(queen.rank())] |= 1 << queen.file();
        }
        Self {
            queens,
            best: solution,
            best_kept: (solution.queens() & position.queens()).len() as u32,
            ceiling: position.queens().len().saturating_sub(1) as u32,
        }
    }

    /// Looks for a better solution among the completions of `board`, which has `kept` queens of
    /// the player's.
    fn improve(
        &mut self,
        board: &mut Partial,
        kept: u32,
        effort: &mut Effort,
    ) -> Result<(), Spent> {
        effort.spend(board.cost())?;
        let (next, more) = self.undecided(board);
        if (kept + more).min(self.ceiling) <= self.best_kept {
            return Ok(());
        }
        if let Some(queen) = next {
            board.with_queen(queen, |board| self.improve(board, kept + 1, effort))?;
            board.without(queen, |board| self.improve(board, kept, effort))?;
        } else if let Some(solution) = board.try_completion(effort)? {
            (self.best, self.best_kept) = (solution, kept);
        }
        Ok(())
    }

    /// One of the player's queens that could still be kept, and at most how many could.
    fn undecided(&self, board: &Partial) -> (Option<Square>, u32) {
        let (mut next, mut ranks, mut files) = (None, 0, 0u32);
        for rank in bits(board.empty_ranks()) {
            let keepable = board.open(rank) & self.queens[usize::from(rank)];
            if let Some(file) = bits(keepable).next() {
                next = Some(Square::at(file, rank));
                ranks += 1;
                files |= keepable;
            }
        }
        (next, files.count_ones().min(ranks))
    }
}
