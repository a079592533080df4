//! Decides whether a text is boards, counts or a search, and has it judged as that.

use super::{
    boards::{Examiner, Printed},
    cause::{Cause, Evidence, Suspect},
    counts::{self, Count},
    replay::{self, Ending, Log, Replay},
    report::{Boards, Finding, Options, Reading, Report},
    source,
};
use crate::{
    board::Size,
    notation::{self, Output, ReadError, Shape, Tokens, Way},
    published,
};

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
    if let Some(line) = source::first_statement(&tokens) {
        return Err(ReadError::Source { line });
    }
    let report = match Log::read(&tokens) {
        Some(log) => of_moves(&tokens, &log, options),
        None => of_output(&tokens, options),
    };
    Ok(Report { crash: tokens.crash, ..report? })
}

fn of_moves(tokens: &Tokens, log: &Log, options: &Options) -> Result<Report, ReadError> {
    let (is_boards, is_doubtful) = (log.is_boards(options.size), log.could_be_a_board());
    // The boards are either what look like moves, or whatever was printed between the moves.
    let boards = |options: &Options| match is_boards || is_doubtful {
        true => of_output(tokens, options),
        false => of_output(&Tokens::new(&log.rest(tokens.source()))?, options),
    };
    if options.reading.map_or(is_boards, |reading| reading != Reading::Search) {
        let mut report = boards(options)?;
        report.others.extend((is_doubtful || !is_boards).then_some(Reading::Search));
        return Ok(report);
    }

    let size = options.size.or_else(|| notation::size_in(tokens));
    let (finding, mut suspects) = match size.map(|size| replay::replay(tokens.source(), log, size))
    {
        Some((replay, suspects)) => (Finding::Search(replay), suspects),
        None => (Finding::NeedsSize(log.likely_size()), vec![]),
    };
    let mut others = vec![];
    if let Ok(printed) = boards(&Options { size, batch: 1, ..Options::default() }) {
        if options.reading.is_none()
            && matches!(&finding, Finding::Search(replay) if belies(&printed.finding, replay))
        {
            let mut report = boards(&Options { size, ..*options })?;
            report.others.push(Reading::Search);
            return Ok(report);
        }
        if let (Reading::Output(way), Finding::Boards(_)) = (printed.reading, &printed.finding)
            && (is_doubtful || way.shape != Shape::Pairs)
        {
            others.push(printed.reading);
            // It is the one fault that no move shows.
            suspects.extend(printed.suspects.iter().filter(|it| it.cause == Cause::NoCopy));
        }
    }
    Ok(Report { others, ..Report::new(Reading::Search, finding, suspects) })
}

/// Whether the moves are right, but the results printed between them are wrong.
fn belies(printed: &Finding, replay: &Replay) -> bool {
    let full = replay.full_boards().count() as u64;
    match printed {
        _ if matches!(replay.ending, Ending::Mistake { .. }) => false,
        // Boards that come sooner or more often than it fills one only picture the search.
        Finding::Boards(Boards { tally, wrong, .. }) => {
            let first = wrong.first().zip(replay.full_boards().next());
            // A text that is cut off may end in half a board.
            tally.wrong > u64::from(replay.ending == Ending::CutShort)
                && tally.read <= full
                && first.is_some_and(|(board, filled)| board.line >= filled.line)
        }
        Finding::Counts(counts) => {
            let counts_all = |it: Count| it.claimed == full && !it.is_correct();
            full > replay.solutions.len() as u64 && matches!(counts[..], [it] if counts_all(it))
        }
        _ => false,
    }
}

/// Numbered boards, and numbered queens, look like a table of counts too.
fn of_output(tokens: &Tokens, options: &Options) -> Result<Report, ReadError> {
    let way = if let Some(Reading::Output(way)) = options.reading { Some(way) } else { None };
    let output = notation::read_output(tokens, options.size, way);
    let Some(counts) = counts::table(tokens) else { return Ok(of_boards(&output?, options)) };
    let suspects = counts::suspects(&counts);
    let is_plausible = !suspects.is_empty()
        || counts.iter().filter(|count| count.is_correct()).count() * 2 > counts.len();
    let mut others = vec![];
    if let Some(output) = output.ok().filter(|output| way.is_some() || has_whole_board(output)) {
        let mut boards = of_boards(&output, options);
        let is_solved = matches!(&boards.finding, Finding::Boards(it) if it.tally.correct > 0);
        if options.reading.map_or(is_solved || !is_plausible, |it| it != Reading::Table) {
            boards.others.extend((is_plausible || !is_solved).then_some(Reading::Table));
            return Ok(boards);
        }
        others.push(boards.reading);
    }
    Ok(Report { others, ..Report::new(Reading::Table, Finding::Counts(counts), suspects) })
}

fn has_whole_board(output: &Output) -> bool {
    let n = output.way.size.map_or(0, usize::from);
    n > 3 && output.boards.iter().any(|board| board.entries == n && !board.is_damaged)
}

fn of_boards(output: &Output, options: &Options) -> Report {
    let (way, (finding, suspects)) = (output.way, judge(output, options));
    // Swapping rows and columns changes no verdict, only the words for a fault. Pairs and grids show
    // which is which, but a list does not.
    let is_faulty = matches!(&finding, Finding::Boards(boards) if boards.tally.wrong > 0);
    let may_swap = way.shape == Shape::Lists && (is_faulty || way.by_columns);
    let is_offered = |other: &Way| may_swap || other.by_columns == way.by_columns;
    let others = output.others.iter().copied().filter(is_offered).map(Reading::Output).collect();
    let unread = output.unread.clone();
    Report { others, unread, ..Report::new(Reading::Output(way), finding, suspects) }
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

    let mut examiner = Examiner::new(size, options.batch, options.wrong_from);
    output.boards.iter().for_each(|board| examiner.add(Printed::new(board, size)));
    let (tally, mut suspects) = (examiner.tally(), examiner.suspects());
    // Longer boards after correct ones come from a program that runs through the sizes.
    if tally.correct > 0 && output.boards.iter().any(|board| board.entries > size.into()) {
        suspects.retain(|suspect| suspect.evidence != Evidence::BeyondEdge);
    }
    let total = total.filter(|total| total.claimed != tally.read);
    // A program may show one board and count them all, and the count then tells more.
    if tally.read == 1 && total.is_some_and(|total| total.claimed > 1) {
        let by_count = counts::suspects(total.as_slice());
        suspects = if by_count.is_empty() { suspects } else { by_count };
    }
    let missing = examiner.missing(options.missing_from);
    (Finding::Boards(Boards { tally, wrong: examiner.wrong, missing, total }), suspects)
}
