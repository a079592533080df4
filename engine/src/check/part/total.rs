//! Holds a total against the published one, and against what the boards and the search show.

use super::{Outcome, Part};
use crate::{
    board::Size,
    check::{
        blocks::{Claim, Naming, Says},
        cause::{Cause, Evidence},
        counts::Count,
        grounds::{Ground, Verdict},
    },
    published,
};

/// Adds its outcome to the others of the `part`, and settles those that waited for a total.
pub fn weigh(part: &Part, claim: &Claim, count: Count, outcomes: &mut Vec<Outcome>) {
    let Count { size, claimed } = count;
    let tally = part.boards.as_ref().map(|boards| boards.tally);
    let (read, printed) = tally.map_or((0, 0), |tally| (tally.read, tally.correct));
    let found = printed.max(part.search.as_ref().map_or(0, |search| search.solutions.len() as u64));
    let counts_families =
        found == published::solutions(size) && claimed == published::families(size) && claimed > 1;

    if count.is_correct() {
        // A loop that stops short finds nothing either.
        outcomes.retain(|it| match it.ground {
            Ground::MayStopShort => claimed == 0,
            ground => {
                !matches!(ground, Ground::SomeSolutions | Ground::Incomplete | Ground::CutShort)
            }
        });
        outcomes.push(Ground::RightCount.into());
    } else if claim.is_disputed {
        outcomes.push(Outcome { line: Some(claim.line), ..Ground::UnclearClaim.into() });
    } else if found == 0 && read == 0 {
        outcomes.push(alone(claim, count));
    } else if claimed == read && read > printed.max(1) {
        let repeats = Outcome { line: Some(claim.line), ..Ground::Repeats.into() };
        outcomes.extend(tally.filter(|tally| tally.repeated > 0).map(|_| repeats));
    } else if claimed == found || counts_families {
        // The total calls them all that there are, which a fault explains or an early stop does.
        for outcome in outcomes
            .iter_mut()
            .filter(|it| it.ground == Ground::SomeSolutions && !it.suspects.is_empty())
        {
            (outcome.ground, outcome.line) = (Ground::Incomplete, Some(claim.line));
        }
    } else if let Some(outcome) = contradiction(part, claim, count, found) {
        // One wrong board shows less of a fault than the count of them all.
        let tells_more = read == 1
            && claimed > 1
            && outcome.ground.verdict() == Verdict::Wrong
            && !outcome.suspects.is_empty();
        match outcomes.first_mut().filter(|it| tells_more && it.ground == Ground::WrongBoard) {
            Some(board) => board.suspects = outcome.suspects,
            None => outcomes.push(outcome),
        }
    }
}

/// For a count that is not the published one, with no board or solution beside it.
fn alone(claim: &Claim, count: Count) -> Outcome {
    let (suspects, other_size) =
        (count.suspects(claim.is_denial()), Count::size_with(count.claimed));
    let ground = match suspects.first() {
        _ if count.claimed == 1 && count.size.is_solvable() => Ground::PartialCount,
        Some(first) if first.cause == Cause::Symmetry => Ground::PartialCount,
        // A banner may say “8 queens” whatever the size.
        _ if !claim.is_size_firm && other_size.is_some() => Ground::NoSize(other_size),
        None if claim.is_unclear => Ground::UnclearClaim,
        _ => Ground::WrongCount,
    };
    Outcome { ground, line: Some(claim.line), suspects }
}

/// For a total that is neither right nor the number `found`. `None` if it is about something else.
fn contradiction(part: &Part, claim: &Claim, count: Count, found: u64) -> Option<Outcome> {
    let (has_boards, Count { size, claimed }) = (part.boards.is_some(), count);
    let mut suspects = count.against(found, claim.is_denial(), has_boards);
    // A fault of the search would show in its solutions too, unless there is only the first.
    let shows_all = found == published::solutions(size);
    suspects.retain(|it| match it.evidence {
        Evidence::Reached(_) => shows_all || claimed <= 1,
        _ if it.cause == Cause::BaseCase && !has_boards => true,
        _ => {
            !shows_all && claimed > published::solutions(size)
                || part.boards.as_ref().is_some_and(|it| it.tally.wrong > 0)
        }
    });
    if part.is_assumed && !has_boards && claimed == 0 && found > 1 {
        let larger = Size::new(size.get() + 1).ok();
        suspects.extend(larger.map(|size| Cause::LoopStopsShort.by(Evidence::SearchOf(size))));
    }
    // It may be the size once more, a number of steps, or what a function returned.
    let is_other =
        claimed == size.get().into() || found == 1 && (claimed <= 1 || suspects.is_empty());
    let is_proof = match claim.says {
        Says::False if has_boards => return None,
        Says::Count(_, Naming::Bare | Naming::Loose) if is_other => return None,
        Says::Count(..) if claim.is_unclear && suspects.is_empty() => return None,
        Says::Count(0 | 1, Naming::Bare) if has_boards => false,
        Says::Count(..) if claim.is_unclear => false,
        Says::Count(_, Naming::Bare | Naming::Loose) => !suspects.is_empty(),
        Says::Count(..) => true,
        // After boards, it may be the answer for another size, or that of another method.
        Says::Denial => !has_boards || part.search.is_some() || claim.is_labelled && shows_all,
        _ => false,
    };
    let ground = if is_proof { Ground::Contradiction } else { Ground::UnclearClaim };
    Some(Outcome { ground, line: Some(claim.line), suspects })
}
