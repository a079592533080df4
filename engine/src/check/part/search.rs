//! What the searches of one size come to.

use std::cmp::Reverse;

use super::Outcome;
use crate::{
    board::Size,
    check::{
        blocks::{Blocks, Role, SearchBlock},
        cause::{Cause, Evidence},
        grounds::Ground,
        replay::{self, Ending, Replay, Wording},
    },
};

pub struct Search {
    pub outcome: Outcome,
    pub replay: Replay,
    pub is_assumed: bool,
}

/// The first of the worst.
pub fn judge(blocks: &Blocks, size: Size, are_answers_right: bool) -> Option<Search> {
    let own = blocks.searches.iter().filter(|it| it.size == size && it.role == Role::Working);
    let judged =
        own.filter_map(|block| of_block(blocks.text.tokens.source(), block, are_answers_right));
    judged.min_by_key(|search| Reverse(search.outcome.ground.verdict()))
}

fn of_block(text: &str, block: &SearchBlock, are_answers_right: bool) -> Option<Search> {
    let (replay, suspects) = replay::replay(text, &block.moves, block.size, block.bases);
    let outcome = match replay.ending {
        _ if block.is_stuck => Outcome {
            ground: Ground::Stuck,
            line: block.moves.get(1).map(|it| it.line),
            suspects: vec![Cause::DoesNotAdvance.by(Evidence::OneRow)],
        },
        Ending::Mistake { line, .. } => {
            // Beside right answers, `Conflict at 2 3` was no move, and `Trying 2 3` may be misread.
            let ground = match block.wording {
                Wording::Unknown if are_answers_right => return None,
                Wording::Loose if are_answers_right => Ground::UnclearBlock,
                _ => Ground::WrongSearch,
            };
            Outcome { ground, line: line.or(block.moves.last().map(|it| it.line)), suspects }
        }
        Ending::CutShort => Ground::CutShort.into(),
        Ending::Complete | Ending::CompleteByMirror if block.is_assumed => {
            Ground::MayStopShort.into()
        }
        _ => Ground::RightSearch.into(),
    };
    Some(Search { outcome, replay, is_assumed: block.is_assumed })
}
