//! What becomes of the readings that did not win.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{
    boards::Boards,
    error::{ReadError, excerpt},
    formats,
    leftovers::Unread,
    proposal::{Proposal, Question},
    text::Text,
};

/// One that explains the same tokens nearly as well is offered. One that explains other tokens must
/// show the same boards.
///
/// Gives the reading to keep, which tokens are explained, and the place of boards that differ.
pub fn settle(
    question: &Question,
    mut best: Proposal,
    proposals: impl Iterator<Item = Proposal>,
) -> (Proposal, Vec<bool>, Option<Unread>) {
    let text = question.text;
    let mut is_claimed = vec![false; text.len()];
    best.claimed().for_each(|span| is_claimed[span].fill(true));
    let mut unread = None;
    for other in proposals.filter(|other| other.score > 0) {
        let shared =
            other.claimed().filter(|span| is_claimed[span.clone()].contains(&true)).count();
        if shared * 2 > other.claims.len() {
            let is_close = other.flaw.is_none() && other.score * 2 >= best.score;
            best.others.extend(is_close.then_some(other.way));
        } else if let Some(other) = at_size_of(&best, other, question) {
            other.claimed().for_each(|span| is_claimed[span].fill(true));
            let differing;
            (best, differing) = reconcile(text, best, other, question.way.is_some());
            unread = unread.or(differing);
        }
    }

    (best, is_claimed, unread)
}

/// The `other` reading at the size of the `best`, if it has boards like those there.
fn at_size_of(best: &Proposal, other: Proposal, question: &Question) -> Option<Proposal> {
    let other = match other.way.size == best.way.size {
        true => other,
        false => formats::propose(
            other.way.shape,
            &Question { size: best.way.size, way: None, ..*question },
        )?,
    };
    let queens = best.boards.get(0).queens.len().max(1);
    let is_alike = other.boards.sound().any(|index| other.boards.get(index).queens.len() >= queens);
    is_alike.then_some(other)
}

/// Programs often print each solution twice, as a list and as a grid. Gives the reading to keep, and
/// the place of the other if it is no such copy.
fn reconcile(
    text: &Text,
    best: Proposal,
    other: Proposal,
    is_chosen: bool,
) -> (Proposal, Option<Unread>) {
    let rank = |proposal: &Proposal| {
        (
            proposal.boards.len(),
            proposal.flaw.is_none(),
            proposal.doubt.is_none(),
            Reverse(proposal.claims[0].start),
        )
    };
    let (mut kept, other) =
        if is_chosen || rank(&best) > rank(&other) { (best, other) } else { (other, best) };
    let sorted = |boards: &Boards, index| {
        let mut queens = boards.get(index).queens.to_vec();
        queens.sort_unstable();
        queens
    };
    let known: BTreeSet<_> =
        (0..kept.boards.len()).map(|index| sorted(&kept.boards, index)).collect();
    let mut differing =
        (0..other.boards.len()).filter(|&index| !known.contains(&sorted(&other.boards, index)));
    let Some(first) = differing.next() else { return (kept, None) };
    let lines = [kept.boards.get(0).line, other.boards.get(first).line];
    kept.doubt = Some(ReadError::MixedFormats(lines[0].min(lines[1]), lines[0].max(lines[1])));
    kept.others.push(other.way);
    // As many boards of each kind are the same ones, seen from another side.
    let unread = (kept.boards.len() != other.boards.len()).then(|| {
        let start = text.tokens.source().split('\n').nth(lines[1] - 1).unwrap_or_default();
        Unread { line: lines[1], text: excerpt(start), lines: 1 + differing.count() }
    });
    (kept, unread)
}
