//! The verdict on all that a text has about one size of board.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    blocks::{Blocks, BoardBlock, Claim, Naming, Role, Says, SearchBlock},
    boards::{Examiner, Printed},
    cause::{Cause, Evidence, Suspect},
    counts::Count,
    grounds::{Ground, Verdict},
    replay::{self, Ending, Replay, Wording},
    report::{Boards, Options},
};
use crate::{
    board::Size,
    notation::{Shape, Way},
    published,
};

/// What a text proves about one size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Part {
    /// Unless nothing tells it, or it is beyond 26×26.
    pub size: Option<Size>,
    /// Whether the size is only how far the queens reach. A search that stalls reaches less far.
    pub is_assumed: bool,
    /// The verdict, with its reason.
    pub ground: Ground,
    /// The line that proves a fault, or that is unclear, from 1.
    pub line: Option<u32>,
    /// How its answers were read.
    pub way: Option<Way>,
    /// Its answers.
    pub boards: Option<Boards>,
    /// Its search.
    pub search: Option<Replay>,
    /// How many solutions it says that there are. “No solution” says 0.
    pub claimed: Option<u64>,
    /// The causes that explain what is wrong, the likeliest first.
    pub suspects: Vec<Suspect>,
}

/// What one kind of evidence comes to.
struct Outcome(Ground, Option<u32>, Vec<Suspect>);

impl Outcome {
    const fn plain(ground: Ground) -> Self {
        Self(ground, None, vec![])
    }
}

impl Part {
    pub(super) fn new(size: Option<Size>, ground: Ground) -> Self {
        let (boards, search, suspects) = (None, None, vec![]);
        Self {
            size,
            is_assumed: false,
            ground,
            line: None,
            way: None,
            boards,
            search,
            claimed: None,
            suspects,
        }
    }

    /// `None` if there is only working. Without a `size`, it is about what needs one.
    pub(super) fn of(blocks: &Blocks, size: Option<Size>, options: &Options) -> Option<Self> {
        let claims =
            || blocks.claims.iter().filter(|it| it.size == size && it.role == Role::Answer);
        let (count, self_check) =
            (claims().find(|it| it.count().is_some()), claims().find(|it| it.count().is_none()));
        let mut part =
            Self { claimed: count.and_then(Claim::count), ..Self::new(size, Ground::NoAnswer) };
        let mut outcomes = vec![];
        if let Some(size) = size {
            let answers = part.judge_boards(blocks, size, options);
            let searches =
                blocks.searches.iter().filter(|it| it.size == size && it.role == Role::Working);
            let searches =
                searches.filter_map(|search| judge_search(blocks, search, answers.as_ref()));
            if let Some((outcome, replay, search)) =
                searches.min_by_key(|(outcome, ..)| Reverse(outcome.0.verdict()))
            {
                part.is_assumed = search.is_assumed && (answers.is_none() || part.is_assumed);
                part.search = Some(replay);
                outcomes.push(outcome);
            }
            outcomes.extend(answers);
            part.weigh(count, size, &mut outcomes);
        } else {
            let lists = blocks.boards.iter().find(|it| it.side == 0 && it.role == Role::Answer);
            let found = part.claimed.or(lists.map(|block| block.boards.len() as u64));
            outcomes
                .extend(found.map(|found| Outcome::plain(Ground::NoSize(Count::size_with(found)))));
        }
        outcomes.extend(self_check.map(|claim| match claim.says {
            Says::Passed => Outcome::plain(Ground::Passed),
            _ => Outcome(Ground::Failed, Some(claim.line), vec![]),
        }));
        // The self-check has compared what the text may not show, so a doubt's cause is the fault.
        if let Some(last) = outcomes.len().checked_sub(1).filter(|_| self_check.is_some()) {
            let doubts = outcomes.extract_if(..last, |it| it.0.verdict() == Verdict::CannotTell);
            let causes = doubts.flat_map(|it| it.2).collect();
            outcomes
                .iter_mut()
                .rfind(|it| it.0 == Ground::Failed)
                .into_iter()
                .for_each(|it| it.2 = Vec::clone(&causes));
        }
        let worst = outcomes.iter().map(|outcome| outcome.0.verdict()).max()?;
        outcomes.retain(|outcome| outcome.0.verdict() == worst);
        // A fault that gives the very same solutions is surer than one that fits a mistake.
        let causes =
            outcomes.iter_mut().map(|it| std::mem::take(&mut it.2)).filter(|it| !it.is_empty());
        let explained = causes.min_by_key(|it| it[0].evidence != Evidence::SameSolutions);
        let Outcome(ground, line, _) = outcomes.swap_remove(0);
        Some(Self { ground, line, suspects: explained.unwrap_or_default(), ..part })
    }

    fn judge_boards(&mut self, blocks: &Blocks, size: Size, options: &Options) -> Option<Outcome> {
        let own: Vec<&BoardBlock> =
            blocks.boards.iter().filter(|it| it.way.size == Some(size)).collect();
        let has_answers = own.iter().any(|block| block.role == Role::Answer);
        let mut examiner = Examiner::new(size, options.batch, options.wrong_from);
        let (mut proof, mut unclear) = (None, None);
        for block in &own {
            // Working that arrives at solutions has shown them, if nothing else does.
            let is_reached = !has_answers && block.role == Role::Working && block.arrives();
            let boards = block.boards.iter().zip(&block.is_solved);
            for (board, &is_solved) in
                boards.filter(|it| block.role == Role::Answer || is_reached && *it.1)
            {
                let line = blocks.text.line(board.tokens.start) as u32;
                examiner.add(Printed::new(board, block.way, size, line), is_reached);
                let first = if block.is_unclear { &mut unclear } else { &mut proof };
                *first = first.or((!is_solved).then_some(line));
                self.way.get_or_insert(block.way);
            }
        }
        self.is_assumed = own.iter().all(|block| block.is_assumed) && self.way.is_some();
        let damaged = own.iter().find(|block| block.role == Role::Ignored && block.is_unclear);
        let (tally, suspects) = (examiner.tally(), examiner.suspects());
        let damaged = damaged
            .filter(|_| tally.missing > 0)
            .map(|it| blocks.text.line(it.boards[0].tokens.start) as u32);
        let is = |cause| suspects.first().is_some_and(|it| it.cause == cause);
        let (ground, line) = match (proof, unclear.or(damaged), examiner.first_repeat()) {
            (Some(line), ..) => (Ground::WrongBoard, Some(line)),
            (_, Some(line), _) => (Ground::UnclearBlock, Some(line)),
            _ if tally.read == 0 => return None,
            (.., Some(line)) if tally.missing == 0 || is(Cause::NoCopy) => {
                (Ground::Repeats, Some(line))
            }
            _ if tally.missing == 0 => (Ground::AllSolutions, None),
            _ if tally.correct == 1 => (Ground::OneSolution, None),
            _ if is(Cause::Symmetry) => (Ground::UpToSymmetry, None),
            _ if suspects.iter().any(|it| it.cause == Cause::Symmetry) => {
                (Ground::SomeSolutions, None)
            }
            _ if suspects
                .iter()
                .any(|it| !matches!(it.evidence, Evidence::Gaps | Evidence::FirstBranch)) =>
            {
                (Ground::Incomplete, Some(examiner.last_line))
            }
            _ => (Ground::SomeSolutions, None),
        };
        let total =
            self.claimed.filter(|&it| it != tally.read).map(|claimed| Count { size, claimed });
        let missing = examiner.missing(options.missing_from);
        self.boards =
            (tally.read > 0).then_some(Boards { tally, wrong: examiner.wrong, missing, total });
        Some(Outcome(ground, line, suspects))
    }

    /// Holds a total against the published one, and against what the boards and the search show.
    fn weigh(&self, claim: Option<&Claim>, size: Size, outcomes: &mut Vec<Outcome>) {
        let mut settle = |grounds: &[Ground]| outcomes.retain(|it| !grounds.contains(&it.0));
        if self.boards.is_some() {
            // The boards show the size, and what a search that is cut off came to.
            settle(&[Ground::MayStopShort, Ground::CutShort]);
        }
        let Some((claim, claimed)) = claim.zip(self.claimed) else { return };
        let count = Count { size, claimed };
        let (printed, read) =
            self.boards.as_ref().map_or((0, 0), |it| (it.tally.correct, it.tally.read));
        let reached = self.search.as_ref().map_or(0, |search| search.solutions.len() as u64);
        let (found, all) = (printed.max(reached), published::solutions(size));
        let outcome = if count.is_correct() {
            settle(&[Ground::SomeSolutions, Ground::CutShort]);
            settle(if claimed > 0 { &[Ground::MayStopShort] } else { &[] });
            Outcome::plain(Ground::RightCount)
        } else if found == 0 && read == 0 {
            lone_count(claim, count)
        } else if claimed == read && read > printed.max(1) {
            return outcomes.extend(self.counts_repeats(claim));
        } else if claimed == found
            || found == all && claimed == published::families(size) && claimed > 1
        {
            // A total makes it all that the program finds, unless it has only stopped early.
            let has_gaps = |it: &&mut Outcome| it.0 == Ground::SomeSolutions && !it.2.is_empty();
            let called_all = outcomes.iter_mut().filter(has_gaps);
            return called_all.for_each(|it| (it.0, it.1) = (Ground::Incomplete, Some(claim.line)));
        } else {
            let Some(outcome) = self.contradiction(claim, count, found) else { return };
            outcome
        };
        // One board shows less of a fault than the count of them all.
        let tells_more = read == 1 && claimed > 1 && outcome.0.verdict() == Verdict::Wrong;
        match outcomes.first_mut().filter(|it| tells_more && it.0 == Ground::WrongBoard) {
            Some(board) if !outcome.2.is_empty() => board.2 = outcome.2,
            _ => outcomes.push(outcome),
        }
    }

    fn counts_repeats(&self, claim: &Claim) -> Option<Outcome> {
        let has_repeats = self.boards.as_ref().is_some_and(|boards| boards.tally.repeated > 0);
        has_repeats.then(|| Outcome(Ground::Repeats, Some(claim.line), vec![]))
    }

    /// For a total that is neither right nor the number `found`. `None` if it is about something else.
    fn contradiction(&self, claim: &Claim, count: Count, found: u64) -> Option<Outcome> {
        let (has_boards, is_denial) =
            (self.boards.is_some(), !matches!(claim.says, Says::Count(..)));
        let mut suspects = count.against(found, is_denial, has_boards);
        if self.is_assumed && !has_boards && count.claimed == 0 && found > 1 {
            let larger = Size::new(count.size.get() + 1).ok();
            suspects.extend(larger.map(|size| Cause::LoopStopsShort.by(Evidence::SearchOf(size))));
        }
        let is_proof = match claim.says {
            // It may be what a function returned, the size once more, or a number of steps.
            Says::False if has_boards => return None,
            Says::Count(claimed, Naming::Bare | Naming::Loose)
                if claimed == count.size.get().into()
                    || found == 1 && (claimed <= 1 || suspects.is_empty()) =>
            {
                return None;
            }
            Says::Count(claimed, Naming::Bare) => {
                !(suspects.is_empty() || has_boards && claimed <= 1)
            }
            Says::Count(_, Naming::Loose) => !suspects.is_empty(),
            Says::Count(..) => true,
            // It may be the answer for another size, which the text does not name.
            Says::Denial => !has_boards || self.search.is_some() || claim.is_labelled,
            _ => false,
        };
        let ground = if is_proof { Ground::Contradiction } else { Ground::UnclearClaim };
        Some(Outcome(ground, Some(claim.line), suspects))
    }

    pub(super) fn has_wrong_lists(&self) -> bool {
        self.way.is_some_and(|way| way.shape == Shape::Lists)
            && self.boards.as_ref().is_some_and(|boards| boards.tally.wrong > 0)
    }
}

fn lone_count(claim: &Claim, count: Count) -> Outcome {
    let suspects = count.suspects(!matches!(claim.says, Says::Count(..)));
    let other_size = Count::size_with(count.claimed);
    let ground = match suspects.first() {
        _ if count.claimed == 1 && count.size.is_solvable() => Ground::PartialCount,
        Some(first) if first.cause == Cause::Symmetry => Ground::PartialCount,
        // A banner may say “8 queens” whatever the size.
        _ if !claim.is_size_firm && other_size.is_some() => Ground::NoSize(other_size),
        None if claim.is_unclear => Ground::UnclearClaim,
        _ => Ground::WrongCount,
    };
    Outcome(ground, Some(claim.line), suspects)
}

fn judge_search<'a>(
    blocks: &Blocks,
    search: &'a SearchBlock,
    answers: Option<&Outcome>,
) -> Option<(Outcome, Replay, &'a SearchBlock)> {
    let (replay, suspects) =
        replay::replay(blocks.text.tokens.source(), &search.moves, search.size, search.bases);
    let last = search.moves.last().map(|it| it.line);
    let are_answers_right = answers.is_some_and(|answers| answers.0.verdict() == Verdict::Right);
    let outcome = match replay.ending {
        _ if search.is_stuck => {
            let line = search.moves.get(1).map(|it| it.line);
            Outcome(Ground::Stuck, line, vec![Cause::DoesNotAdvance.by(Evidence::OneRow)])
        }
        // Beside right answers, `Conflict at 2 3` was no move, and `Trying 2 3` may have been misread.
        Ending::Mistake { .. } if are_answers_right && search.wording == Wording::Unknown => {
            return None;
        }
        Ending::Mistake { line, .. } if are_answers_right && search.wording == Wording::Loose => {
            Outcome(Ground::UnclearBlock, line.or(last), suspects)
        }
        Ending::Mistake { line, .. } => Outcome(Ground::WrongSearch, line.or(last), suspects),
        Ending::CutShort => Outcome::plain(Ground::CutShort),
        Ending::Complete | Ending::CompleteByMirror if search.is_assumed => {
            Outcome::plain(Ground::MayStopShort)
        }
        _ => Outcome::plain(Ground::RightSearch),
    };
    Some((outcome, replay, search))
}
