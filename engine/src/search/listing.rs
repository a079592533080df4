//! The solutions of an empty board, in order.

use super::{Effort, partial::Partial};
use crate::board::{Position, Size, Solution, Square, SquareSet, bits};

/// The solutions of the empty board whose index lists come after that of `after`, in order.
///
/// Each is found from the one before, so the last solution of a page is all that the next needs.
///
/// ```
/// use queens_engine::{board::Size, search::solutions_after};
///
/// let first = solutions_after(Size::CLASSIC, None).next().unwrap();
/// assert_eq!(first.columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
/// assert_eq!(solutions_after(Size::CLASSIC, Some(first)).count(), 91);
/// ```
pub fn solutions_after(size: Size, mut after: Option<Solution>) -> impl Iterator<Item = Solution> {
    let mut board = Partial::new(&Position::empty(size), SquareSet::EMPTY);
    std::iter::from_fn(move || {
        let floor = after.as_ref().map(Solution::columns);
        after = Some(first_above(board.as_mut()?, floor)?);
        after
    })
}

/// Fills the rows from the top. `floor` is the rest of the index list to be passed, for as long
/// as the rows so far match it.
fn first_above(board: &mut Partial, floor: Option<&[u8]>) -> Option<Solution> {
    let Some(rank) = bits(board.empty_ranks()).last() else {
        return floor.is_none().then(|| board.solution());
    };
    bits(board.open(rank)).find_map(|file| {
        board.with_queen(Square::at(file, rank), |board| match floor {
            Some(&[least, ..]) if file < least => None,
            Some([least, rest @ ..]) if file == *least => first_above(board, Some(rest)),
            // A search in any order refutes a hopeless start far sooner than one from the top.
            _ => {
                board.completion(&mut Effort::new(&mut drop)).and_then(|_| first_above(board, None))
            }
        })
    })
}
