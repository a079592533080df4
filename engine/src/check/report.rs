//! What can be asked about a program's output, and the leading part of its judgement.

use serde::{Deserialize, Serialize};

use super::{
    boards::Printed,
    cause::{Cause, Suspect},
    counts::Count,
    grounds::{Ground, Verdict},
    judgement::{Judgement, judge},
    part::Part,
    replay::Replay,
    tally::Tally,
};
use crate::{
    board::{Size, SquareSet},
    notation::{Crash, ReadError, Shape, Unread, Way},
};

/// What the reader of a verdict may choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// The size of the board. Without it, the text has to tell.
    pub size: Option<Size>,
    /// One of the `others` of a verdict, in place of the likeliest reading.
    pub reading: Option<Reading>,
    /// How many wrong boards to pass over in [`Boards::wrong`].
    pub wrong_from: u64,
    /// How many missing solutions to pass over in [`Boards::missing`].
    pub missing_from: u64,
    /// How many boards to list at most in each of those two.
    pub batch: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self { size: None, reading: None, wrong_from: 0, missing_from: 0, batch: 100 }
    }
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
    /// An error message, which was passed over. The program may have stopped early.
    pub crash: Option<Crash>,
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
    /// An [`Options::batch`] of the wrong boards, in the order of the text.
    pub wrong: Vec<Printed>,
    /// A batch of the missing solutions in order, up to [`LARGEST_LISTED`](super::LARGEST_LISTED).
    pub missing: Vec<SquareSet>,
    /// A total that the text states, unless it only counts the boards that were printed.
    pub total: Option<Count>,
}

/// The part of [`judge`]'s verdict that leads, as boards, counts or a search. A text with none of them
/// is an error.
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
    let judgement = judge(text, options, &[])?;
    let (lead, Judgement { mut parts, lines, mut others, unread, crash, .. }) =
        (judgement.lead(), judgement);
    let count = |part: &Part| Some(Count { size: part.size?, claimed: part.claimed? });
    let counts: Vec<_> = parts.iter().filter_map(count).collect();
    let Part { size, is_assumed, ground, way, boards, search, mut suspects, .. } =
        parts.swap_remove(lead);
    let count_way = Reading::Output(Way::new(Shape::Count, size));
    let boards = way.map(Reading::Output).zip(boards);
    let leads_with_boards =
        options.reading.map_or(ground == Ground::WrongBoard, |it| it != Reading::Search);
    let (reading, finding) = match (boards, search, ground) {
        (Some((reading, boards)), search, _) if search.is_none() || leads_with_boards => {
            others.extend(search.map(|_| Reading::Search));
            (reading, Finding::Boards(boards))
        }
        (boards, Some(search), _) => {
            others.extend(boards.map(|(reading, _)| reading));
            (
                Reading::Search,
                if is_assumed { Finding::NeedsSize(size) } else { Finding::Search(search) },
            )
        }
        (.., Ground::NoSize(guess)) => (count_way, Finding::NeedsSize(guess)),
        _ if counts.len() > 1 => (Reading::Table, Finding::Counts(counts)),
        _ if !counts.is_empty() => (count_way, Finding::Counts(counts)),
        (.., Ground::LargeSolution(side)) => return Err(ReadError::BoardSize(side as usize)),
        _ => {
            let first = lines.iter().map(|line| line.text.trim()).find(|line| !line.is_empty());
            let first =
                ReadError::NotAPosition(first.unwrap_or_default().chars().take(20).collect());
            return Err(crash.map_or(first, ReadError::Crash));
        }
    };
    // A base case that is one off is a bound that is. The finer causes, and those of an error message or
    // beside a right search, are for `judge`.
    suspects
        .iter_mut()
        .filter(|it| it.cause == Cause::BaseCase)
        .for_each(|it| it.cause = Cause::OffByOne);
    let is_fine = |it: &Suspect| {
        matches!(
            it.cause,
            Cause::SuccessLost
                | Cause::CountOverwritten
                | Cause::ReturnsInLoop
                | Cause::NotRestored
        )
    };
    if matches!(ground, Ground::Crash | Ground::Interrupted)
        || reading == Reading::Search && ground.verdict() == Verdict::Right
    {
        suspects.clear();
    } else if !suspects.iter().all(is_fine) {
        suspects.retain(|it| !is_fine(it));
    }
    Ok(Report { reading, others, unread, crash, finding, suspects })
}
