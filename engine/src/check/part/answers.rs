//! What the answers of one size come to.

use super::Outcome;
use crate::{
    board::Size,
    check::{
        blocks::{Blocks, Reason, Role},
        boards::{Examiner, Printed},
        cause::{Cause, Evidence, Suspect},
        counts::Count,
        grounds::Ground,
        report::{Boards, Options},
    },
    notation::{Board, Way},
};

pub struct Answers {
    pub outcome: Outcome,
    /// `None` if there are only damaged ones.
    pub boards: Option<Boards>,
    pub way: Option<Way>,
    pub is_assumed: bool,
}

pub fn judge(
    blocks: &Blocks,
    size: Size,
    claimed: Option<u64>,
    options: &Options,
) -> Option<Answers> {
    let own = || blocks.boards.iter().filter(|block| block.way.size == Some(size));
    let line = |board: &Board| blocks.text.line(board.tokens.start) as u32;
    let has_answers = own().any(|block| block.role == Role::Answer);
    let mut examiner = Examiner::new(size, options.batch, options.wrong_from);
    let (mut proof, mut unclear, mut way) = (None, None, None);
    for block in own() {
        // Working that arrives at solutions has shown them, if nothing else does.
        let is_reached = !has_answers && block.role == Role::Working && block.arrives();
        for (board, &is_solved) in block.boards.iter().zip(&block.is_solved) {
            if block.role == Role::Answer || is_reached && is_solved {
                examiner.add(Printed::new(board, block.way, size, line(board)), is_reached);
                let first = if block.is_unclear { &mut unclear } else { &mut proof };
                *first = first.or_else(|| (!is_solved).then(|| line(board)));
                way.get_or_insert(block.way);
            }
        }
    }
    let (tally, suspects) = (examiner.tally(), examiner.suspects());
    let damaged = own().find(|it| it.reason == Some(Reason::Damaged) && tally.missing > 0);
    let (ground, line) = match (proof, unclear.or(damaged.map(|block| line(&block.boards[0])))) {
        (Some(line), _) => (Ground::WrongBoard, Some(line)),
        (_, Some(line)) => (Ground::UnclearBlock, Some(line)),
        _ if tally.read == 0 => return None,
        _ => of_solutions(&examiner, &suspects),
    };
    let total = claimed.filter(|&it| it != tally.read).map(|claimed| Count { size, claimed });
    let missing = examiner.missing(options.missing_from);
    Some(Answers {
        outcome: Outcome { ground, line, suspects },
        boards: (tally.read > 0).then_some(Boards { tally, wrong: examiner.wrong, missing, total }),
        way,
        is_assumed: own().all(|block| block.is_assumed),
    })
}

/// For boards that are all solutions. Some of them prove a fault only if one gives exactly those.
fn of_solutions(examiner: &Examiner, suspects: &[Suspect]) -> (Ground, Option<u32>) {
    let tally = examiner.tally();
    let is_likeliest = |cause| suspects.first().is_some_and(|it| it.cause == cause);
    let may_be_meant = |it: &Suspect| {
        it.cause == Cause::Symmetry || matches!(it.evidence, Evidence::Gaps | Evidence::FirstBranch)
    };
    match examiner.first_repeat() {
        Some(line) if tally.missing == 0 || is_likeliest(Cause::NoCopy) => {
            (Ground::Repeats, Some(line))
        }
        _ if tally.missing == 0 => (Ground::AllSolutions, None),
        _ if tally.correct == 1 => (Ground::OneSolution, None),
        _ if is_likeliest(Cause::Symmetry) => (Ground::UpToSymmetry, None),
        _ if suspects.is_empty() || suspects.iter().any(may_be_meant) => {
            (Ground::SomeSolutions, None)
        }
        _ => (Ground::Incomplete, Some(examiner.last_line)),
    }
}
