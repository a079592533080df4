//! A student's program in one of four styles, with at most one fault. It shares no code with the engine.

use queens_engine::check::{Cause, Slope};

/// Each queen's row and column.
pub type Queens = Vec<(usize, usize)>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Rows,
    Columns,
    /// By rows, with a set of the lines that are taken.
    Sets,
    /// Tests whole permutations.
    Permutations,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    NoFalling,
    NoRising,
    NoDiagonals,
    NoStraight,
    PreviousOnly,
    NoCopy,
    NeverTakenBack,
    LoopOneShort,
    BaseTooSoon,
    BaseTooLate,
    SuccessLost,
    CountOverwritten,
    CountFromOne,
    DoesNotAdvance,
    ReturnsInLoop,
    NotRestored,
}

#[derive(Clone, Copy, Debug)]
pub struct Program {
    pub style: Style,
    pub seeks_all: bool,
    pub fault: Option<Fault>,
}

pub enum Event {
    /// With the board after the move.
    Place(Queens),
    Remove((usize, usize)),
    Found(Queens),
}

#[derive(Default)]
pub struct Run {
    pub events: Vec<Event>,
    /// What the outermost call returns: a count, or 1 for success.
    pub result: u64,
    pub crash: Option<&'static str>,
    queens: Queens,
    /// The queens whose lines are in the sets.
    noted: Queens,
}

impl Fault {
    pub const ALL: [Self; 16] = {
        use Fault::*;
        [
            NoFalling,
            NoRising,
            NoDiagonals,
            NoStraight,
            PreviousOnly,
            NoCopy,
            NeverTakenBack,
            LoopOneShort,
            BaseTooSoon,
            BaseTooLate,
            SuccessLost,
            CountOverwritten,
            CountFromOne,
            DoesNotAdvance,
            ReturnsInLoop,
            NotRestored,
        ]
    };
}

impl Program {
    /// Whether a program of this style and goal can have the fault.
    pub fn is_possible(self) -> bool {
        use Fault::*;
        let permutes = self.style == Style::Permutations;
        match self.fault {
            None | Some(NoFalling | NoRising | PreviousOnly | NoDiagonals) => true,
            Some(NoCopy | CountFromOne) => self.seeks_all,
            Some(CountOverwritten | ReturnsInLoop) => self.seeks_all && !permutes,
            Some(NotRestored) => self.seeks_all && self.style == Style::Sets,
            Some(NeverTakenBack) => self.style == Style::Sets,
            Some(SuccessLost) => !self.seeks_all && !permutes,
            Some(_) => !permutes,
        }
    }

    /// The names that are true of its fault.
    pub fn causes(self) -> Vec<Cause> {
        self.fault.map_or(vec![], |fault| match fault {
            Fault::NoFalling => vec![Cause::OneDiagonal(Slope::Falling)],
            Fault::NoRising => vec![Cause::OneDiagonal(Slope::Rising)],
            Fault::NoDiagonals => vec![Cause::BothDiagonals],
            Fault::NoStraight if self.style == Style::Columns => vec![Cause::Rows],
            Fault::NoStraight => vec![Cause::Columns],
            Fault::PreviousOnly => vec![Cause::PreviousOnly],
            Fault::NoCopy => vec![Cause::NoCopy],
            Fault::NeverTakenBack => vec![Cause::NeverTakenBack],
            Fault::LoopOneShort => vec![Cause::LoopStopsShort, Cause::OffByOne],
            Fault::BaseTooSoon | Fault::BaseTooLate => vec![Cause::BaseCase],
            Fault::SuccessLost => vec![Cause::SuccessLost],
            Fault::CountOverwritten => vec![Cause::CountOverwritten],
            Fault::CountFromOne => vec![Cause::CountFromOne],
            Fault::DoesNotAdvance => vec![Cause::DoesNotAdvance],
            Fault::ReturnsInLoop => vec![Cause::ReturnsInLoop],
            Fault::NotRestored => vec![Cause::NotRestored],
        })
    }

    pub fn run(self, n: usize) -> Run {
        let mut run = Run::default();
        run.result = self.solve(n, 0, &mut run) + u64::from(self.has(Fault::CountFromOne));
        run
    }

    fn has(self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }

    fn attacks(self, (r, c): (usize, usize), (row, column): (usize, usize)) -> bool {
        let depth = if self.style == Style::Columns { c.abs_diff(column) } else { r.abs_diff(row) };
        let is_straight = if self.style == Style::Columns { r == row } else { c == column };
        let is_diagonal = r + column == row + c && !self.has(Fault::NoFalling)
            || r + c == row + column && !self.has(Fault::NoRising);
        is_straight && !self.has(Fault::NoStraight)
            || is_diagonal
                && !self.has(Fault::NoDiagonals)
                && !(self.has(Fault::PreviousOnly) && depth > 1)
    }

    fn is_safe(self, square: (usize, usize), run: &Run) -> bool {
        match self.style {
            Style::Permutations => run.queens.iter().all(|queen| queen.1 != square.1),
            _ if self.has(Fault::DoesNotAdvance) => true,
            Style::Sets => {
                let is_stale = |queen| !run.queens.contains(queen) && self.has(Fault::NotRestored);
                run.noted.iter().all(|queen| {
                    !self.attacks(*queen, square)
                        || is_stale(queen) && queen.1 == square.1 && queen.0 != square.0
                })
            }
            _ => run.queens.iter().all(|&queen| !self.attacks(queen, square)),
        }
    }

    fn solve(self, n: usize, line: usize, run: &mut Run) -> u64 {
        if run.queens.len() > 40 {
            run.crash = Some("RecursionError: maximum recursion depth exceeded");
        } else if line == n && self.has(Fault::BaseTooLate) {
            run.crash = Some("IndexError: list index out of range");
        } else if line + usize::from(self.has(Fault::BaseTooSoon)) == n {
            let queens = &run.queens;
            let clashes = || (0..n).any(|a| (0..a).any(|b| self.attacks(queens[b], queens[a])));
            if self.style == Style::Permutations && clashes() {
                return 0;
            }
            run.events.push(Event::Found(queens.clone()));
            return 1;
        }
        let mut found = 0;
        for across in 0..n - usize::from(self.has(Fault::LoopOneShort)) {
            let square = if self.style == Style::Columns { (across, line) } else { (line, across) };
            if run.crash.is_some() || !self.is_safe(square, run) {
                continue;
            }
            run.queens.push(square);
            run.noted.push(square);
            run.events.push(Event::Place(run.queens.clone()));
            let below = self.solve(n, line + usize::from(!self.has(Fault::DoesNotAdvance)), run);
            if run.crash.is_some() || below > 0 && !self.seeks_all && !self.has(Fault::SuccessLost)
            {
                return below;
            }
            found = if self.has(Fault::CountOverwritten) { below } else { found + below };
            run.queens.pop();
            run.events.push(Event::Remove(square));
            if !(self.has(Fault::NeverTakenBack) || self.has(Fault::NotRestored) && line + 1 == n) {
                run.noted.retain(|&queen| queen != square);
            }
            if below > 0 && line > 0 && self.has(Fault::ReturnsInLoop) {
                break;
            }
        }
        if self.has(Fault::SuccessLost) { 0 } else { found }
    }
}
