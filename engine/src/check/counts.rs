//! The verdict on a number of solutions.

use serde::{Deserialize, Serialize};

use super::{
    boards::LARGEST_LISTED,
    cause::{Cause, Evidence, NOTHING_FOUND, Suspect},
    faults::FLAWS,
    program::Program,
    replay::is_effort,
};
use crate::{
    board::Size,
    notation::{Text, Tokens, side_at},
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
    let text = Text::new(tokens);
    for line in tokens.line_spans() {
        let (mut numbers, mut at, mut names_size) = (vec![], line.start, false);
        while at < line.end && numbers.len() < 4 {
            let side = side_at(&text, at);
            let number = text.number(at).filter(|_| !is_effort(tokens, text.token(at + 1)));
            numbers.extend(side.map(|(side, _)| side as i64).or(number));
            names_size |= side.is_some() || text.is_any(at, &["n"]);
            is_worded |= text.is_any(at, &["solutions", "count", "total", "ways"]);
            at = side.map_or(at + 1, |(_, end)| end);
        }
        let [n, claimed, ..] = numbers[..] else { continue };
        let size = Size::new(n.try_into().ok()?).ok()?;
        // One more number may be a time, but several are a board.
        if numbers.len() > 3 || counts.last().is_some_and(|last| last.size >= size) {
            return None;
        }
        is_worded |= names_size;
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
            suspects.push(Cause::OffByOne.by(Evidence::Count));
        } else if central > 0
            && [all + central, all - central, (all - central) / 2].contains(&claimed)
        {
            suspects.push(Cause::OffByOne.by(Evidence::MiddleSquare));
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
