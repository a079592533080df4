//! Holds the formats' proposals against each other, and takes the one that explains the text best.

use std::{cmp::Reverse, collections::BTreeSet, ops::Range};

use super::{
    asides::{self, Sizes},
    boards::{Boards, State},
    error::{ReadError, excerpt},
    formats::{self, SHAPES},
    leftovers::{Leftovers, Unread},
    proposal::{Proposal, Question},
    rivals, runs,
    text::Text,
    tokens::{Kind, Tokens},
    totals,
    way::{Shape, Way},
};
use crate::board::Size;

/// All that a text holds, right or wrong.
pub struct Output {
    pub way: Way,
    /// The other possible readings.
    pub others: Vec<Way>,
    pub boards: Boards,
    /// How many solutions the text says that there are.
    pub total: Option<u64>,
    pub unread: Option<Unread>,
    /// What is wrong with the first board that is no position.
    pub(super) flaw: Option<ReadError>,
    /// Why the reading is only a guess.
    pub(super) doubt: Option<ReadError>,
}

/// Reads what a program printed. Faulty boards are no error.
///
/// `size` overrides what the text states. `way` is one of an earlier reading's `others`, which
/// include the boards' own size if none of them has the `size` given.
pub fn read_output(
    tokens: &Tokens,
    size: Option<Size>,
    way: Option<Way>,
) -> Result<Output, ReadError> {
    let size = size.map(|size| way.and_then(|way| way.size).unwrap_or(size));
    let mut output = read(tokens, size, None, way)?;
    if size.is_some() && output.boards.sound().next().is_none() {
        let own = output.boards.iter().next().and_then(|board| ReadError::size(board.entries).ok());
        output
            .others
            .extend((own.is_some() && own != size).then_some(Way { size: own, ..output.way }));
    }
    Ok(output)
}

/// Reads boards for a game, which has given queens, blocked squares and a `current` size.
pub fn read_for_game(
    tokens: &Tokens,
    current: Size,
    way: Option<Way>,
) -> Result<Output, ReadError> {
    read(tokens, None, Some(current), way)
}

fn read(
    tokens: &Tokens,
    size: Option<Size>,
    game: Option<Size>,
    way: Option<Way>,
) -> Result<Output, ReadError> {
    let commands = asides::commands(tokens);
    let attempt = |commands: &[Range<usize>]| {
        let mut text = Text::new(tokens);
        let sizes = asides::take_sizes(&mut text);
        asides::take_numbering(&mut text);
        commands.iter().for_each(|line| text.set_aside(line.clone()));
        if let Some(clash) = sizes.clash.clone().filter(|_| size.is_none()) {
            return Err(clash);
        }
        let runs = runs::find(&text);
        let size = size.or(sizes.stated);
        answer(&Question { text: &text, runs: &runs, size, hint: sizes.hinted, game, way }, &sizes)
    };
    let output = attempt(&commands);
    if commands.is_empty() || output.as_ref().is_ok_and(|output| !output.boards.is_empty()) {
        return output;
    }
    // What looked like prompts may be how the program starts its lines.
    attempt(&[]).ok().filter(|other| other.boards.sound().next().is_some()).map_or(output, Ok)
}

fn answer(question: &Question, sizes: &Sizes) -> Result<Output, ReadError> {
    let text = question.text;
    let asked = question.way.map(|way| way.shape);
    let propose = |shape| {
        let way = question.way.filter(|way| way.shape == shape);
        formats::propose(shape, &Question { way, ..*question })
    };
    let mut proposals: Vec<_> = SHAPES.into_iter().filter_map(propose).collect();
    proposals.sort_by_key(|proposal| (Some(proposal.way.shape) != asked, Reverse(proposal.score)));
    let mut proposals = proposals.into_iter();
    let best = proposals.next();

    let could_be_count =
        question.game.is_none() && best.as_ref().is_none_or(|best| is_slight(text, best));
    let count = could_be_count
        .then(|| totals::stated(text, |_| true).or_else(|| totals::bare(text)))
        .flatten();
    let count_way = Way::new(Shape::Count, question.size.or(question.hint));
    if let Some(total) = count.filter(|_| {
        asked.map_or(!best.as_ref().is_some_and(is_permutation), |shape| shape == Shape::Count)
    }) {
        let others = best
            .iter()
            .filter(|best| best.boards.sound().next().is_some())
            .map(|best| best.way)
            .collect();
        return Ok(Output {
            others,
            total: Some(total),
            ..Output::of(Proposal { way: count_way, ..Proposal::new(Shape::Count) })
        });
    }
    let Some(mut best) =
        best.filter(|best| best.score > 0 || best.flaw.is_some() || !best.boards.is_empty())
    else {
        return without_boards(question, sizes);
    };
    if let Some(misfit) =
        sizes.misfit.clone().filter(|_| best.way.shape == Shape::Squares && question.size.is_none())
    {
        return Err(misfit);
    }
    if best.boards.is_empty() {
        return Err(best.flaw.unwrap_or(ReadError::Empty));
    }
    best.others.extend(count.map(|_| count_way));

    let (best, is_claimed, unread) = rivals::settle(question, best, proposals);
    let are_digits =
        best.way.shape == Shape::Lists && best.claims.last().is_some_and(|span| span.len() == 1);
    let leftovers = Leftovers {
        text,
        is_claimed: &is_claimed,
        way: best.way,
        boards: best.boards.len(),
        are_digits,
    };
    let total = totals::stated(text, |at| !is_claimed[at]).or_else(|| leftovers.closing_number());
    Ok(Output { total, unread: unread.or_else(|| leftovers.unread()), ..Output::of(best) })
}

impl Output {
    fn of(Proposal { way, others, boards, flaw, doubt, .. }: Proposal) -> Self {
        Self { way, others, boards, total: None, unread: None, flaw, doubt }
    }
}

/// Whether a reading rests on so little that the text may be a count instead.
fn is_slight(text: &Text, proposal: &Proposal) -> bool {
    let is_number = |span: Range<usize>| {
        span.len() == 1 && matches!(text.kind(span.start), Kind::Number | Kind::Truth | Kind::Nil)
    };
    let is_aside = proposal.way.shape == Shape::Squares && proposal.claims.len() == 1;
    proposal.score == 0
        || is_aside
        || (proposal.claims.len() == 1 || proposal.boards.iter().all(|board| board.entries == 1))
            && proposal.claimed().all(is_number)
}

fn is_permutation(proposal: &Proposal) -> bool {
    let columns = |index| {
        proposal.boards.get(index).queens.iter().map(|queen| queen.column).collect::<BTreeSet<_>>()
    };
    proposal
        .boards
        .sound()
        .next()
        .is_some_and(|index| columns(index).len() == proposal.boards.get(index).entries.max(4))
}

fn without_boards(question: &Question, sizes: &Sizes) -> Result<Output, ReadError> {
    let text = question.text;
    if let Some(crash) = text.tokens.crash.clone() {
        return Err(ReadError::Crash(crash));
    }
    let has_content =
        |at| !matches!(text.kind(at), Kind::Aside | Kind::Link | Kind::Separator | Kind::Rule);
    let title = text.tokens.written_lines().find(|(line, _)| line.clone().any(has_content));
    let is_blank = (0..text.len()).all(|at| matches!(text.kind(at), Kind::Break | Kind::Separator));
    match (title, sizes.stated, &sizes.misfit) {
        (Some((_, title)), ..) => Err(ReadError::NotAPosition(excerpt(title))),
        (None, _, Some(misfit)) => Err(misfit.clone()),
        (None, Some(size), _) if question.game.is_some() => {
            let mut empty = Proposal::new(Shape::Squares);
            empty.way.size = Some(size);
            empty.boards.finish(1, 0, State::Sound);
            Ok(Output::of(empty))
        }
        _ if is_blank => Err(ReadError::Empty),
        _ => Err(ReadError::NotAPosition(excerpt(text.tokens.source()))),
    }
}
