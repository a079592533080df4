//! From a program's whole output to the verdict on it.

use serde::{Deserialize, Serialize};

use super::{
    boards::{Examiner, Printed},
    cause::{Cause, Suspect},
    counts::{self, Count},
    replay::{self, Log, Replay},
    tally::Tally,
};
use crate::{
    board::{Size, SquareSet},
    notation::{self, Output, ReadError, Shape, Tokens, Unread, Way},
    published,
};

/// What the reader of a verdict may choose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// The size of the board. Without it, the text has to tell.
    pub size: Option<Size>,
    /// One of [`Report::others`], in place of the likeliest reading.
    pub reading: Option<Reading>,
    /// How many wrong boards to pass over in [`Boards::wrong`].
    pub wrong_from: u64,
    /// How many missing solutions to pass over in [`Boards::missing`].
    pub missing_from: u64,
}

/// What a text is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reading {
    /// Boards, or one count.
    Output(Way),
    /// A count for each of several sizes.
    Table,
    /// The moves of a search.
    Search,
}

/// The verdict on a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// How the text was read.
    pub reading: Reading,
    /// How else it could be read.
    pub others: Vec<Reading>,
    /// What looks like part of a board, but is in none.
    pub unread: Option<Unread>,
    /// What the text holds.
    pub finding: Finding,
    /// The likely causes of what is wrong. There are several if they share their evidence.
    pub suspects: Vec<Suspect>,
}

/// What a text holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Finding {
    /// Nothing can be said without [`Options::size`]. This is a guess at it.
    NeedsSize(Option<Size>),
    /// Boards.
    Boards(Boards),
    /// Numbers of solutions, each for another size.
    Counts(Vec<Count>),
    /// A search.
    Search(Replay),
}

/// The verdict on boards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Boards {
    /// The figures.
    pub tally: Tally,
    /// A [`BATCH`](super::BATCH) of the wrong boards, in the order of the text.
    pub wrong: Vec<Printed>,
    /// A batch of the missing solutions in order, up to [`LARGEST_LISTED`](super::LARGEST_LISTED).
    pub missing: Vec<SquareSet>,
    /// A total that the text states, unless it only counts the boards that were printed.
    pub total: Option<Count>,
}

/// Judges what a program printed: boards, counts or the moves of its search. Time and memory are
/// linear in the text.
///
/// ```
/// use queens_engine::check::{Cause, Finding, Options, check};
///
/// let report = check("[0, 0, 0, 0]\n[1, 3, 0, 2]", &Options::default())?;
/// assert!(matches!(report.finding, Finding::Boards(boards) if boards.tally.wrong == 1));
/// assert_eq!(report.suspects[0].cause, Cause::Columns);
/// # Ok::<(), queens_engine::notation::ReadError>(())
/// ```
pub fn check(text: &str, options: &Options) -> Result<Report, ReadError> {
    let tokens = Tokens::new(text)?;
    let Some(log) = Log::read(&tokens) else { return of_output(&tokens, options) };
    let (is_boards, is_doubtful) = (log.is_boards(options.size), log.could_be_a_board());
    // The boards are either what look like moves, or whatever was printed between the moves.
    let boards = |options: &Options| match is_boards || is_doubtful {
        true => of_output(&tokens, options),
        false => of_output(&Tokens::new(&log.rest(tokens.source()))?, options),
    };
    if options.reading.map_or(is_boards, |reading| reading != Reading::Search) {
        let mut report = boards(options)?;
        report.others.extend((is_doubtful || !is_boards).then_some(Reading::Search));
        return Ok(report);
    }

    let size = options.size.or_else(|| notation::size_in(&tokens));
    let (finding, mut suspects) = match size.map(|size| replay::replay(tokens.source(), &log, size))
    {
        Some((replay, suspects)) => (Finding::Search(replay), suspects),
        None => (Finding::NeedsSize(log.likely_size()), vec![]),
    };
    let has_boards = |report: &Report| match (report.reading, &report.finding) {
        (Reading::Output(way), Finding::Boards(_)) => is_doubtful || way.shape != Shape::Pairs,
        _ => false,
    };
    let mut others = vec![];
    if let Some(boards) = boards(&Options { size, ..Options::default() }).ok().filter(has_boards) {
        others.push(boards.reading);
        // It is the one fault that no move shows.
        suspects.extend(boards.suspects.iter().filter(|suspect| suspect.cause == Cause::NoCopy));
    }
    Ok(Report { reading: Reading::Search, others, unread: None, finding, suspects })
}

fn of_output(tokens: &Tokens, options: &Options) -> Result<Report, ReadError> {
    let way = if let Some(Reading::Output(way)) = options.reading { Some(way) } else { None };
    if let Some(counts) = counts::table(tokens).filter(|_| way.is_none()) {
        let (suspects, finding) = (counts::suspects(&counts), Finding::Counts(counts));
        return Ok(Report {
            reading: Reading::Table,
            others: vec![],
            unread: None,
            finding,
            suspects,
        });
    }
    let output = notation::read_output(tokens, options.size, way)?;
    let (finding, suspects) = judge(&output, options);
    // Swapping rows and columns changes no verdict.
    let others = output.others.iter().filter(|other| other.by_columns == output.way.by_columns);
    let others = others.copied().map(Reading::Output).collect();
    Ok(Report {
        reading: Reading::Output(output.way),
        others,
        unread: output.unread,
        finding,
        suspects,
    })
}

fn judge(output: &Output, options: &Options) -> (Finding, Vec<Suspect>) {
    let Some(size) = output.way.size else {
        let found = output.total.unwrap_or(output.boards.len() as u64);
        let guess = Size::all().find(|&size| found > 1 && published::solutions(size) == found);
        return (Finding::NeedsSize(guess), vec![]);
    };
    let total = output.total.map(|claimed| Count { size, claimed });
    if output.boards.is_empty() {
        let counts = Vec::from_iter(total);
        return (Finding::Counts(counts.clone()), counts::suspects(&counts));
    }

    let mut examiner = Examiner::new(size, options.wrong_from);
    output.boards.iter().for_each(|board| examiner.add(Printed::new(board, size)));
    let (tally, mut suspects) = (examiner.tally(), examiner.suspects());
    let total = total.filter(|total| total.claimed != tally.read);
    // A program may show one board and count them all, and the count then tells more.
    if tally.read == 1 && total.is_some_and(|total| total.claimed > 1) {
        let by_count = counts::suspects(total.as_slice());
        suspects = if by_count.is_empty() { suspects } else { by_count };
    }
    let missing = examiner.missing(options.missing_from);
    (Finding::Boards(Boards { tally, wrong: examiner.wrong, missing, total }), suspects)
}
