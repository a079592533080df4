//! The step of Watch that shows what a faulty program leaves out.

use queens_engine::{
    board::{Position, Size, Square, Symmetry},
    check::{Cause, Evidence, Slope, Suspect},
    trace::{Algorithm, Event, Goal, Trace, Verdict},
};

/// Its only two solutions are mirror images.
const SMALL: u8 = 4;

/// What there is to see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Idea {
    /// A square that only this line rules out.
    Diagonal(Slope),
    Column,
    Row,
    /// A square that only a queen further back rules out.
    EarlierQueen,
    /// The board changes straight after a solution.
    BoardMovesOn,
    Lift,
    /// A queen goes on the last square of her row.
    LastColumn,
    /// The first full board.
    LastRow,
    /// A solution that mirrors an earlier one.
    Mirror,
    /// A call hands its count to the one above.
    Returns,
    /// The second queen goes into the second row.
    NextRow,
}

/// A search on an empty board, paused at a step.
#[derive(Clone, Copy)]
pub struct Example {
    pub size: Size,
    pub order: Algorithm,
    pub goal: Goal,
    /// The panel that shows it, by its name in a link.
    pub panel: Option<&'static str>,
    pub step: u64,
}

impl Idea {
    pub const fn behind(suspect: Suspect) -> Self {
        match (suspect.cause, suspect.evidence) {
            (Cause::OneDiagonal(slope), _) => Self::Diagonal(slope),
            (Cause::BothDiagonals, _) => Self::Diagonal(Slope::Falling),
            (Cause::Columns, _) => Self::Column,
            (Cause::Rows, _) => Self::Row,
            (Cause::PreviousOnly, _) | (_, Evidence::FaultsOnEdge(_)) => Self::EarlierQueen,
            (_, Evidence::FaultsBetweenNeighbours | Evidence::FaultsOnRim) => {
                Self::Diagonal(Slope::Falling)
            }
            (Cause::NoCopy | Cause::ReturnsInLoop, _) => Self::BoardMovesOn,
            (Cause::NeverTakenBack | Cause::NotRestored, _) => Self::Lift,
            (Cause::SuccessLost | Cause::CountOverwritten | Cause::CountFromOne, _) => {
                Self::Returns
            }
            (Cause::DoesNotAdvance, _) => Self::NextRow,
            (Cause::BaseCase, _) => Self::LastRow,
            (Cause::Symmetry, _) | (_, Evidence::MiddleSquare) => Self::Mirror,
            (_, Evidence::OneShort | Evidence::Count | Evidence::CountOf(_)) => Self::LastRow,
            _ => Self::LastColumn,
        }
    }

    /// Our own search, paused at the first step that shows it.
    pub fn example(self) -> Example {
        let is_about_solutions = matches!(self, Self::Mirror | Self::BoardMovesOn | Self::Returns);
        let size = Size::new(SMALL).ok().filter(|_| is_about_solutions).unwrap_or(Size::CLASSIC);
        let order = if self == Self::Row { Algorithm::Columns } else { Algorithm::Rows };
        let goal = if is_about_solutions { Goal::All } else { Goal::First };
        let mut trace = Trace::with_algorithm(&Position::empty(size), order, goal);
        while trace.advance(1) == 1 && !self.is_shown(&trace, size) {}
        let panel =
            is_about_solutions.then_some(if self == Self::Returns { "stack" } else { "solutions" });
        Example { size, order, goal, panel, step: trace.step() }
    }

    fn is_shown(self, trace: &Trace, size: Size) -> bool {
        match (self, trace.event()) {
            (_, Event::Test(square, Verdict::Attacked(queen))) => {
                let is_alone = trace.placed().iter().all(|it| it == queen || !it.attacks(square));
                is_alone && self.is_attack(queen, square)
            }
            (Self::Lift, Event::Lift(_)) | (Self::LastRow, Event::Solution) => true,
            (Self::NextRow, Event::Place(_)) => trace.placed().len() == 2,
            (Self::BoardMovesOn | Self::Returns, Event::Lift(_)) => trace.counters().solutions > 0,
            (Self::LastColumn, Event::Place(square)) => square.file() + 1 == size.get(),
            (Self::Mirror, Event::Solution) => {
                let found = Position::empty(size).with_queens(trace.placed()).ok();
                let found = found.and_then(|position| position.solution());
                found.is_some_and(|it| it.transformed(Symmetry::MirrorLeftRight) < it)
            }
            _ => false,
        }
    }

    fn is_attack(self, queen: Square, square: Square) -> bool {
        let (down, across) =
            (queen.rank().abs_diff(square.rank()), square.file().cmp(&queen.file()));
        match self {
            Self::Diagonal(Slope::Falling) => across.is_gt(),
            Self::Diagonal(Slope::Rising) => across.is_lt(),
            Self::Column => across.is_eq(),
            Self::Row => down == 0,
            Self::EarlierQueen => down > 1 && across.is_ne(),
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_example_is_paused_where_its_idea_shows() {
        let square = |name: &str| name.parse::<Square>().unwrap();
        let attacked = |name, by| Event::Test(square(name), Verdict::Attacked(square(by)));
        for (idea, event, queens) in [
            (Idea::Column, attacked("a7", "a8"), "a8"),
            (Idea::Row, attacked("b8", "a8"), "a8"),
            (Idea::Diagonal(Slope::Falling), attacked("b7", "a8"), "a8"),
            (Idea::Diagonal(Slope::Rising), attacked("b6", "c7"), "a8 c7"),
            (Idea::EarlierQueen, attacked("f3", "a8"), "a8 c7 e6 b5 d4"),
            (Idea::Lift, Event::Lift(square("d4")), "a8 c7 e6 b5"),
            (Idea::LastColumn, Event::Place(square("h4")), "a8 c7 e6 b5 h4"),
            (Idea::LastRow, Event::Solution, "a8 e7 h6 f5 c4 g3 b2 d1"),
            (Idea::BoardMovesOn, Event::Lift(square("c1")), "b4 d3 a2"),
            (Idea::NextRow, Event::Place(square("c7")), "a8 c7"),
            (Idea::Returns, Event::Lift(square("c1")), "b4 d3 a2"),
            (Idea::Mirror, Event::Solution, "c4 a3 d2 b1"),
        ] {
            let Example { size, order, goal, step, .. } = idea.example();
            let mut trace = Trace::with_algorithm(&Position::empty(size), order, goal);
            trace.advance(step);
            assert_eq!(
                (trace.event(), trace.placed()),
                (event, queens.parse().unwrap()),
                "{idea:?}"
            );
        }
    }
}
