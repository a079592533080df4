//! The verdict on a whole text.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    blocks::{Block, Blocks, Role, TextLine},
    cause::{Cause, Evidence},
    grounds::{Ground, Verdict},
    large,
    part::Part,
    report::{Options, Reading},
    source,
};
use crate::notation::{Crash, Kind, ReadError, Text, Tokens, Unread};

/// Errors that come from the machine or its user, and prove nothing about the search.
const NOT_THE_PROGRAM: [&str; 7] = [
    "Interrupt",
    "ImportError",
    "ModuleNotFound",
    "EOFError",
    "BrokenPipe",
    "NoSuchElement",
    "Tcl",
];
const OUT_OF_RANGE: [&str; 4] = ["IndexError", "OutOfBounds", "out of bounds", "out_of_range"];
const TOO_DEEP: [&str; 3] = ["RecursionError", "StackOverflow", "call stack size"];

/// What a text proves, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Judgement {
    /// One for each size in the text, the smallest first. There is at least one.
    pub parts: Vec<Part>,
    /// What the text was cut into, in its order.
    pub blocks: Vec<Block>,
    /// Its lines. Of a long text, only those at its ends, at the start of a block, or at a proof.
    pub lines: Vec<TextLine>,
    /// How else its answers could be read.
    pub others: Vec<Reading>,
    /// What looks like part of a board, but is in none.
    pub unread: Option<Unread>,
    /// Its first error message.
    pub crash: Option<Crash>,
}

impl Judgement {
    /// The index of the part that decides the verdict. Below 4×4 too many faults look alike, so such
    /// a part leads only if no other does.
    pub fn lead(&self) -> usize {
        let rank = |&(index, part): &(usize, &Part)| {
            let is_small = part.size.is_some_and(|size| size.get() < 4);
            (Reverse(part.ground.verdict()), is_small, part.suspects.is_empty(), index)
        };
        self.parts.iter().enumerate().min_by_key(rank).map_or(0, |(index, _)| index)
    }

    /// The verdict on all the parts together.
    pub fn verdict(&self) -> Verdict {
        self.parts[self.lead()].ground.verdict()
    }
}

/// Judges what a program printed: boards, counts, the moves of its search, or all of them. Time and
/// memory are linear in the text.
///
/// `roles` overrule those of an earlier judgement's blocks, each named by its [`Block::id`].
///
/// ```
/// use queens_engine::check::{Options, Role, Verdict, judge};
///
/// let text = "Start:\n[0, 1, 2, 3]\nResult:\n[1, 3, 0, 2]";
/// let judgement = judge(text, &Options::default(), &[])?;
/// assert_eq!((judgement.verdict(), judgement.blocks[0].role), (Verdict::Right, Role::Working));
/// let roles = [(judgement.blocks[0].id, Role::Answer)];
/// assert_eq!(judge(text, &Options::default(), &roles)?.verdict(), Verdict::Wrong);
/// # Ok::<(), queens_engine::notation::ReadError>(())
/// ```
pub fn judge(text: &str, options: &Options, roles: &[(u32, Role)]) -> Result<Judgement, ReadError> {
    let tokens = Tokens::new(text)?;
    if let Some(line) = source::first_statement(&tokens) {
        return Err(ReadError::Source { line });
    } else if tokens.source().trim().is_empty() {
        return Err(ReadError::Empty);
    }
    let blocks = Blocks::cut(&tokens, options, roles);
    let mut parts: Vec<_> =
        blocks.sizes().filter_map(|size| Part::of(&blocks, size, options)).collect();
    parts.extend(large::part(&blocks));
    // A banner may name any size, but one that is off by one points to the program.
    if let ([only], Some(named)) = (&mut parts[..], blocks.named)
        && only.ground.verdict() == Verdict::Right
        && only.size.is_some_and(|size| size.get().abs_diff(named.get()) == 1)
    {
        only.ground = Ground::OtherSize(named);
    }
    if parts.is_empty() {
        parts.push(Part::new(None, why_nothing(&blocks)));
    }
    if let Some((crash, last)) = tokens.crash.as_ref().zip(parts.last_mut()) {
        let goes_on =
            blocks.boards.iter().any(|block| blocks.text.line(block.end() - 1) > crash.line);
        end_in(crash, goes_on, last);
    }
    keep_shared_causes(&mut parts);
    let (listed, lines) = blocks.listed(parts.iter().filter_map(|part| part.line));
    let (others, unread) = (blocks.others(&parts), blocks.unread());
    Ok(Judgement { parts, blocks: listed, lines, others, unread, crash: tokens.crash.clone() })
}

/// One program has one fault, so a cause that explains only some of its sizes gives way to one that
/// explains them all.
fn keep_shared_causes(parts: &mut [Part]) {
    let telling = || {
        parts
            .iter()
            .filter(|part| !part.suspects.is_empty() && part.size.is_some_and(|it| it.get() > 3))
    };
    let is_shared =
        |cause: &Cause| telling().all(|part| part.suspects.iter().any(|it| it.cause == *cause));
    let shared: Vec<_> = telling()
        .take(1)
        .flat_map(|part| &part.suspects)
        .map(|it| it.cause)
        .filter(is_shared)
        .collect();
    if !shared.is_empty() {
        parts.iter_mut().for_each(|part| part.suspects.retain(|it| shared.contains(&it.cause)));
    }
}

fn why_nothing(blocks: &Blocks) -> Ground {
    let text: &Text = &blocks.text;
    let is_address = |at| {
        text.spelling(at).split_once('@').is_some_and(|(kind, hash)| {
            !kind.is_empty() && hash.len() >= 4 && hash.bytes().all(|byte| byte.is_ascii_hexdigit())
        })
    };
    if blocks.boards.iter().any(|block| block.role == Role::Working) {
        Ground::OnlyWorking
    } else if (0..text.len()).any(is_address) {
        Ground::OnlyAddress
    } else if text.kinds(0..text.len()).iter().any(|kind| matches!(kind, Kind::Truth | Kind::Nil)) {
        Ground::OnlyTruth
    } else {
        Ground::NoAnswer
    }
}

/// Nothing that ends in an error is right. A fault that shows before the error tells more. A
/// program that `goes_on` to print boards may have caught it.
fn end_in(crash: &Crash, goes_on: bool, part: &mut Part) {
    let is_any = |names: &[&str]| names.iter().any(|name| crash.text.contains(name));
    let has_filled = part.ground != Ground::Stuck
        && part.search.as_ref().is_some_and(|search| search.ends_full());
    if part.ground.verdict() == Verdict::Wrong
        && !has_filled
        && (!part.suspects.is_empty() || part.search.is_some())
    {
        return;
    }
    part.line = Some(crash.line as u32);
    part.ground = if is_any(&NOT_THE_PROGRAM) || goes_on && part.ground.verdict() == Verdict::Right
    {
        Ground::Interrupted
    } else {
        Ground::Crash
    };
    part.suspects = match part.ground {
        Ground::Crash if has_filled => vec![Cause::BaseCase.by(Evidence::CrashOnFullBoard)],
        Ground::Crash if is_any(&TOO_DEEP) => {
            [Cause::DoesNotAdvance, Cause::BaseCase].map(|it| it.by(Evidence::TooDeep)).into()
        }
        Ground::Crash if is_any(&OUT_OF_RANGE) => {
            [Cause::BaseCase, Cause::OffByOne].map(|it| it.by(Evidence::OutOfRange)).into()
        }
        _ => vec![],
    };
}
