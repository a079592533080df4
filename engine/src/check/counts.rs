//! The verdict on a number of solutions.

use serde::{Deserialize, Serialize};

use super::{
    boards::LARGEST_LISTED,
    cause::{Cause, Evidence, NOTHING_FOUND, Suspect},
    faults::FLAWS,
    incomplete,
    program::Program,
};
use crate::{board::Size, published};

/// A number of solutions that a program reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Count {
    /// The board that it is for.
    pub size: Size,
    /// The program's number.
    pub claimed: u64,
}

impl Count {
    /// Whether it is the published number.
    pub fn is_correct(self) -> bool {
        self.claimed == published::solutions(self.size)
    }

    /// The size that has so many solutions, if that is more than one.
    pub(super) fn size_with(solutions: u64) -> Option<Size> {
        Size::all().find(|&size| solutions > 1 && published::solutions(size) == solutions)
    }

    /// Why it differs from the number of solutions that the program has `found`. A base case that prints
    /// them has been reached.
    pub(super) fn against(self, found: u64, is_denial: bool, are_printed: bool) -> Vec<Suspect> {
        let causes: &[Cause] = match self.claimed {
            0 if are_printed || found == 1 => {
                if is_denial {
                    &[Cause::SuccessLost]
                } else {
                    &[Cause::CountOverwritten]
                }
            }
            0 if is_denial => &[Cause::SuccessLost, Cause::BaseCase],
            0 => &[Cause::CountOverwritten, Cause::BaseCase],
            1 if found > 1 => &[Cause::CountOverwritten],
            claimed if claimed == found + 1 && found > 0 => &[Cause::CountFromOne],
            _ => return self.suspects(false),
        };
        causes.iter().map(|cause| cause.by(Evidence::Reached(found))).collect()
    }

    /// The faults that arrive at this count, or at “no solution” if it `is_denial`.
    pub(super) fn suspects(self, is_denial: bool) -> Vec<Suspect> {
        let Self { size, claimed } = self;
        let overwrites = !is_denial && Program::overwritten_count(size) == claimed;
        let overwritten = overwrites.then_some(Cause::CountOverwritten.by(Evidence::Count));
        match claimed {
            0 => {
                let lost = is_denial.then_some(Cause::SuccessLost.by(Evidence::NothingFound));
                return NOTHING_FOUND.into_iter().chain(lost).chain(overwritten).collect();
            }
            // It may have stopped at its first solution.
            1 if size.is_solvable() => return overwritten.into_iter().collect(),
            _ if claimed == published::solutions(size) + 1 => {
                return vec![Cause::CountFromOne.by(Evidence::Count)];
            }
            _ => {}
        }
        let finds = |&(_, overlooks): &_| Program::overlooking(size, overlooks).prints(claimed);
        let mut suspects: Vec<_> =
            FLAWS.into_iter().filter(finds).map(|(cause, _)| cause.by(Evidence::Count)).collect();
        // On an odd board, half of the first line is with or without its middle square.
        let (all, central) = (published::solutions(size), central_solutions(size));
        if [all, all + central].contains(&claimed.saturating_mul(2)) {
            suspects.push(Cause::Symmetry.by(Evidence::MirrorPairs));
        } else if claimed == published::families(size) {
            suspects.push(Cause::Symmetry.by(Evidence::Families));
        }
        let neighbours = [size.get() - 1, size.get() + 1].map(|n| Size::new(n).ok());
        let neighbour =
            neighbours.into_iter().flatten().find(|&it| published::solutions(it) == claimed);
        // A base case that comes too soon leaves the last queen out, or else untested on each square.
        let (short, n) = (Program::one_short(size), u64::from(size.get()));
        if let Some(neighbour) = neighbour {
            suspects.push(Cause::OffByOne.by(Evidence::CountOf(neighbour)));
        } else if short.prints(claimed) || claimed % n == 0 && short.prints(claimed / n) {
            suspects.push(Cause::BaseCase.by(Evidence::Count));
        } else if central > 0
            && [all + central, all - central, (all - central) / 2].contains(&claimed)
        {
            suspects.push(Cause::OffByOne.by(Evidence::MiddleSquare));
        }
        if claimed < all {
            suspects.extend(incomplete::with_count(size, claimed));
        }
        suspects
    }
}

/// How many solutions start on a middle square, if the board has one and is small enough to list.
fn central_solutions(size: Size) -> u64 {
    let n = size.get();
    let list = || Program::overlooking(size, 0).boards(usize::MAX, |columns| columns[0] == n / 2);
    if n % 2 == 1 && n <= LARGEST_LISTED { list().len() as u64 } else { 0 }
}
