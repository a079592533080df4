//! The verdict on a number of solutions.

use serde::{Deserialize, Serialize};

use super::{
    cause::{Cause, Evidence, NOTHING_FOUND, Suspect},
    faults::FLAWS,
    program::Program,
};
use crate::{
    board::Size,
    notation::{Token, Tokens},
    published,
};

/// A number of solutions that a program reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Count {
    /// The board that it is for.
    pub size: Size,
    /// The program's number.
    pub claimed: u64,
}

/// The counts of a program that runs through the sizes, a line to each: `n = 4: 2 solutions`.
pub(super) fn table(tokens: &Tokens) -> Option<Vec<Count>> {
    let (mut counts, mut is_worded) = (Vec::<Count>::new(), false);
    for (_, line) in tokens.lines() {
        // `8x8` and `8-queens` are words.
        let side = |token: Token| {
            let (side, _) = tokens.text(token).split_once(['x', '×', '-'])?;
            side.parse().ok()
        };
        let mut numbers =
            line.iter().filter_map(|&token| tokens.number(token).or_else(|| side(token)));
        is_worded |=
            line.iter().any(|&it| tokens.is_any(it, &["solutions", "count", "total", "ways"]));
        let (Some(n), Some(claimed)) = (numbers.next(), numbers.next()) else { continue };
        let size = Size::new(n.try_into().ok()?).ok()?;
        // One more number may be a time, but several are a board.
        if numbers.nth(1).is_some() || counts.last().is_some_and(|last| last.size >= size) {
            return None;
        }
        is_worded |=
            line.iter().any(|&token| tokens.is_any(token, &["n"]) || side(token).is_some());
        counts.push(Count { size, claimed: claimed.try_into().ok()? });
    }
    // Queens in rows 1, 2, 3… look the same, but have no column 0 and no column 40.
    let is_beyond_squares =
        counts.iter().any(|it| it.claimed == 0 || it.claimed > Size::MAX.get().into());
    let starts_like_squares = counts.first()?.size.get() == 1;
    (counts.len() > 1 && (is_beyond_squares || is_worded && !starts_like_squares)).then_some(counts)
}

impl Count {
    /// Whether it is the published number.
    pub fn is_correct(self) -> bool {
        self.claimed == published::solutions(self.size)
    }

    fn suspects(self) -> Vec<Suspect> {
        let Self { size, claimed } = self;
        match claimed {
            0 => return NOTHING_FOUND.into(),
            // It may have stopped at its first solution.
            1 if size.is_solvable() => return vec![],
            _ => {}
        }
        let finds = |&(_, overlooks): &_| Program::overlooking(size, overlooks).prints(claimed);
        let mut suspects: Vec<_> =
            FLAWS.into_iter().filter(finds).map(|(cause, _)| cause.by(Evidence::Count)).collect();
        if claimed.saturating_mul(2) == published::solutions(size) {
            suspects.push(Cause::Symmetry.by(Evidence::MirrorPairs));
        } else if claimed == published::families(size) {
            suspects.push(Cause::Symmetry.by(Evidence::Families));
        }
        let neighbours = [size.get() - 1, size.get() + 1].map(|n| Size::new(n).ok());
        let neighbour =
            neighbours.into_iter().flatten().find(|&it| published::solutions(it) == claimed);
        if let Some(neighbour) = neighbour {
            suspects.push(Cause::OffByOne.by(Evidence::CountOf(neighbour)));
        } else if (Program { rows: size.get() - 1, ..Program::overlooking(size, 0) })
            .prints(claimed)
        {
            suspects.push(Cause::OffByOne.by(Evidence::Count));
        }
        suspects
    }
}

/// The causes that explain the wrong counts. A few sizes tell, and small ones are quick to try.
pub(super) fn suspects(counts: &[Count]) -> Vec<Suspect> {
    let mut wrong: Vec<_> = counts.iter().filter(|count| !count.is_correct()).collect();
    // Below 4×4 too many faults give the same count.
    wrong.sort_by_key(|count| (count.size.get() < 4, count.size));
    let shared = |mut all: Vec<Suspect>, these: Vec<Suspect>| {
        all.retain(|one| these.iter().any(|other| other.cause == one.cause));
        all
    };
    wrong.iter().take(3).map(|count| count.suspects()).reduce(shared).unwrap_or_default()
}
