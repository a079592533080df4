//! Follows a search move by move, and stops at its first mistake.

use super::{
    branch::Branch,
    facts::{Action, Ending, Mistake, Step},
    log::Move,
    order::Order,
};
use crate::board::{Size, Solution, Square, SquareSet};

/// How many branches may be searched for a solution. It keeps the time linear in the text; a
/// program that prunes much better than forward checking is trusted once it is used up.
const SEARCHES: u32 = 50_000;
/// A search that exhausts its budget counts for so many.
const LONG_SEARCH: u32 = 1_000;

pub(super) struct Referee {
    size: Size,
    order: Order,
    /// In the order of their placing.
    pub queens: Vec<Square>,
    /// That of the empty board, and then one for each queen.
    branches: Vec<Branch>,
    /// Queens that went with an earlier one, and whose own removal may still be reported.
    dropped: SquareSet,
    pub steps: Vec<Step>,
    pub solutions: Vec<u64>,
    line: u32,
    /// The last queen has been placed and made a solution, so the search may leave all the rest.
    is_satisfied: bool,
    has_left_some: bool,
    has_used_mirror: bool,
    searches: u32,
}

impl Referee {
    pub fn new(size: Size, order: Order) -> Self {
        Self {
            size,
            order,
            queens: vec![],
            branches: vec![Branch::root(size)],
            dropped: SquareSet::EMPTY,
            steps: vec![],
            solutions: vec![],
            line: 0,
            is_satisfied: false,
            has_left_some: false,
            has_used_mirror: false,
            searches: SEARCHES,
        }
    }

    /// Plays all the moves, or those before the first mistake, whose line it leaves unquoted.
    pub fn follow(&mut self, moves: &[Move]) -> Ending {
        let last_placing = moves.iter().rposition(|it| !it.removes);
        for (index, next) in moves.iter().enumerate() {
            self.line = next.line;
            let played = match next.square(self.size) {
                None => Err(Mistake::OffBoard),
                Some(square) if next.removes => self.remove(square),
                Some(square) => self.place(square),
            };
            if let Err(mistake) = played {
                return unquoted(mistake, Some(next.line));
            }
            if Some(index) == last_placing {
                self.is_satisfied =
                    self.queens.len() == self.size.into() && self.attack().is_none();
            }
        }
        self.finish()
    }

    /// The squares that the latest branch has not tried.
    pub fn untried(&self) -> SquareSet {
        self.branches[self.queens.len()].open
    }

    fn place(&mut self, square: Square) -> Result<(), Mistake> {
        self.go_back(self.order.kept(&self.queens, square))?;
        self.dropped = SquareSet::EMPTY;
        // Until now she may only have been on trial.
        self.attack().map_or(Ok(()), Err)?;
        let parent = &mut self.branches[self.queens.len()];
        let (is_new, branch) = (parent.open.contains(square), parent.enter(square, self.size));
        self.branches.push(branch);
        self.queens.push(square);
        self.record(Action::Place, square);
        if is_new && self.queens.len() == self.size.into() {
            self.solutions.push(self.steps.len() as u64);
        }
        Ok(())
    }

    fn remove(&mut self, square: Square) -> Result<(), Mistake> {
        match self.queens.iter().position(|&queen| queen == square) {
            Some(depth) => self.go_back(depth + 1).and_then(|()| self.lift(Action::Remove)),
            None if self.dropped.contains(square) => {
                self.dropped.remove(square);
                Ok(())
            }
            None => Err(Mistake::RemovesAbsent(square)),
        }
    }

    fn go_back(&mut self, kept: usize) -> Result<(), Mistake> {
        while let Some(&queen) = self.queens[kept..].last() {
            self.lift(Action::Drop)?;
            self.dropped.insert(queen);
        }
        Ok(())
    }

    fn lift(&mut self, action: Action) -> Result<(), Mistake> {
        self.leave()?;
        if let Some(queen) = self.queens.pop() {
            self.branches.pop();
            self.record(action, queen);
        }
        Ok(())
    }

    /// Judges leaving the latest branch.
    fn leave(&mut self) -> Result<(), Mistake> {
        let (branch, queens) = (self.branches[self.queens.len()], &self.queens);
        let Some(solution) = Self::search(&mut self.searches, &branch, self.size, queens) else {
            return Ok(());
        };
        let is_covered =
            |half| Self::search(&mut self.searches, &half, self.size, queens).is_none();
        // One solution is what a program stops at, even where it happens to be half of them all.
        let has_stopped = self.is_satisfied && self.solutions.len() == 1;
        if !has_stopped && branch.halves(self.size, queens).any(is_covered) {
            self.has_used_mirror = true;
        } else if self.is_satisfied {
            self.has_left_some = true;
        } else {
            return Err(Mistake::GivesUp(solution));
        }
        Ok(())
    }

    fn search(
        searches: &mut u32,
        branch: &Branch,
        size: Size,
        queens: &[Square],
    ) -> Option<Solution> {
        if *searches == 0 || !branch.has_room(size, queens.len()) {
            return None;
        }
        let found = branch.solution(size, queens);
        *searches = searches.saturating_sub(if found.is_ok() { 1 } else { LONG_SEARCH });
        found.ok()?
    }

    /// The end of the text leaves every branch that is still open.
    fn finish(&mut self) -> Ending {
        let (steps, standing, n) = (self.steps.len(), self.queens.len(), usize::from(self.size));
        let wrong_board = self.attack().filter(|_| standing == n);
        let is_one_short =
            n > 1 && standing == n - 1 && self.attack().is_none() && self.is_deepest();
        let ending = match self.go_back(0).and_then(|()| self.leave()) {
            Ok(()) if self.has_left_some => Ending::Stopped,
            Ok(()) if self.has_used_mirror => return Ending::CompleteByMirror,
            Ok(()) => return Ending::Complete,
            Err(gives_up) => match wrong_board.or(is_one_short.then_some(Mistake::EndsOneShort)) {
                Some(mistake) => unquoted(mistake, None),
                None => return unquoted(gives_up, None),
            },
        };
        self.steps.truncate(steps);
        ending
    }

    /// Whether the search has never had so many queens before.
    fn is_deepest(&self) -> bool {
        let mut depth = 0;
        self.steps[..self.steps.len().saturating_sub(1)].iter().all(|step| {
            depth = if step.action == Action::Place { depth + 1 } else { depth - 1 };
            depth < self.queens.len()
        })
    }

    /// The attack on the latest queen, if there is one.
    fn attack(&self) -> Option<Mistake> {
        let (&queen, earlier) = self.queens.split_last()?;
        let &attacker = earlier.iter().rfind(|other| other.attacks(queen))?;
        Some(Mistake::BuildsOnAttacked { queen, attacker })
    }

    fn record(&mut self, action: Action, square: Square) {
        let (row, column) = (self.size.row_of(square), square.file());
        self.steps.push(Step { line: self.line, action, row, column });
    }
}

const fn unquoted(mistake: Mistake, line: Option<u32>) -> Ending {
    Ending::Mistake { mistake, line, quote: String::new() }
}
