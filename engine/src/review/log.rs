//! Every change to a puzzle's board, with its time. Unlike a game's history, it keeps what was undone.

use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::board::{Position, Square, SquareSet};

/// What brought an entry about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The player's own move, Undo included. With no change, they took up the pencil.
    Own,
    /// The player asked for a hint.
    Asked,
    /// A hint, a lesson or the solver made the move.
    Helped,
    /// A move in pencil.
    Trial,
    /// The pencil was put down, and its moves were kept or wiped.
    TrialEnded,
    /// Any number of moves whose times are not known.
    Untimed,
}

const LETTERS: [(Cause, &str); 6] = [
    (Cause::Own, "m"),
    (Cause::Asked, "a"),
    (Cause::Helped, "h"),
    (Cause::Trial, "t"),
    (Cause::TrialEnded, "e"),
    (Cause::Untimed, "u"),
];

/// One change to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The time on the puzzle's clock, which stands still during a pause.
    pub milliseconds: u32,
    /// What brought it about.
    pub cause: Cause,
    /// The squares that gained or lost a queen.
    pub queens: SquareSet,
    /// The squares that gained or lost a cross.
    pub crosses: SquareSet,
}

/// The part of a solve that ended with one queen's coming to stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Piece {
    /// Her square.
    pub queen: Square,
    /// The index of the entry that placed her.
    pub entry: usize,
    /// The time since the queen before.
    pub milliseconds: u32,
    /// Whether a hint was asked for in that time.
    pub had_hint: bool,
}

/// The entries of one solve, from the empty puzzle on. As text, each is `milliseconds/cause/queens/crosses`.
///
/// ```
/// use queens_engine::review::Log;
///
/// let log: Log = "900/m//a1,a2 4000/m/b4/ 6500/m/d3/".parse()?;
/// assert_eq!(log.pieces()[1].milliseconds, 2500);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Log(Vec<Entry>);

/// Text that is no log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a log is a list of milliseconds/cause/queens/crosses, in the order of time")]
#[non_exhaustive]
pub struct LogError;

impl Log {
    /// Beyond this many entries the oldest become one, which is [untimed](Cause::Untimed).
    pub const LIMIT: usize = 600;

    /// In the order of time.
    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    /// The time of the last entry.
    pub fn milliseconds(&self) -> u32 {
        self.0.last().map_or(0, |last| last.milliseconds)
    }

    /// The player's queens and crosses after the last entry.
    pub fn board(&self) -> (SquareSet, SquareSet) {
        self.0.iter().fold(Default::default(), |(queens, crosses), entry| {
            (queens ^ entry.queens, crosses ^ entry.crosses)
        })
    }

    /// The position and the crosses at the start of `puzzle`, and then after each entry.
    pub fn boards(&self, puzzle: &Position) -> Vec<(Position, SquareSet)> {
        let (mut position, mut crosses) = (puzzle.cleared(), SquareSet::EMPTY);
        let mut boards = vec![(position, crosses)];
        for entry in &self.0 {
            position = position.with_queens(position.queens() ^ entry.queens).unwrap_or(position);
            crosses = crosses ^ entry.crosses;
            boards.push((position, crosses & position.vacant()));
        }
        boards
    }

    /// Notes that the board now has these `queens` and `crosses`. A cross that the next move turns into a
    /// queen was only the first of two taps, and leaves no entry.
    pub fn record(
        &mut self,
        milliseconds: u32,
        cause: Cause,
        queens: SquareSet,
        crosses: SquareSet,
    ) {
        let (before, milliseconds) = (self.board(), milliseconds.max(self.milliseconds()));
        let mut entry =
            Entry { milliseconds, cause, queens: queens ^ before.0, crosses: crosses ^ before.1 };
        let crowned = (queens - before.0) & before.1;
        let is_first_tap = |last: &mut Entry| {
            (last.cause, last.queens, last.crosses) == (cause, SquareSet::EMPTY, crowned)
        };
        if crowned.len() == 1 && self.0.pop_if(is_first_tap).is_some() {
            entry.crosses = entry.crosses ^ crowned;
        }
        self.0.push(entry);
        if self.0.len() > Self::LIMIT {
            let (oldest, next) = (self.0.remove(0), &mut self.0[0]);
            next.cause = Cause::Untimed;
            (next.queens, next.crosses) =
                (next.queens ^ oldest.queens, next.crosses ^ oldest.crosses);
        }
    }

    /// One for each queen of the last board, in the order in which they came to stay.
    pub fn pieces(&self) -> Vec<Piece> {
        let (mut unplaced, mut pieces) = (self.board().0, Vec::<Piece>::new());
        for (index, entry) in self.0.iter().enumerate().rev() {
            for queen in (entry.queens & unplaced).iter() {
                if let Some(next) = pieces.last_mut() {
                    next.milliseconds -= entry.milliseconds;
                }
                pieces.push(Piece {
                    queen,
                    entry: index,
                    milliseconds: entry.milliseconds,
                    had_hint: false,
                });
                unplaced.remove(queen);
            }
            if let Some(piece) = pieces.last_mut() {
                piece.had_hint |= entry.cause == Cause::Asked;
            }
        }
        pieces.reverse();
        pieces
    }

    /// The [pieces](Self::pieces), if it is known when each queen was placed.
    pub fn pace(&self) -> Option<Vec<Piece>> {
        Some(self.pieces()).filter(|pieces| pieces.iter().all(|piece| self.is_timed(piece)))
    }

    pub(super) fn is_timed(&self, piece: &Piece) -> bool {
        self.0[piece.entry].cause != Cause::Untimed
    }
}

impl fmt::Display for Log {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, Entry { milliseconds, cause, queens, crosses }) in self.0.iter().enumerate() {
            let (space, letter) = (if index == 0 { "" } else { " " }, LETTERS[*cause as usize].1);
            write!(f, "{space}{milliseconds}/{letter}/{queens}/{crosses}")?;
        }
        Ok(())
    }
}

impl FromStr for Log {
    type Err = LogError;

    fn from_str(text: &str) -> Result<Self, LogError> {
        let mut log = Self::default();
        for word in text.split_whitespace() {
            let fits = |entry: &Entry| {
                entry.milliseconds >= log.milliseconds() && log.0.len() < Self::LIMIT
            };
            log.0.push(read_entry(word).filter(fits).ok_or(LogError)?);
        }
        Ok(log)
    }
}

fn read_entry(word: &str) -> Option<Entry> {
    let mut fields = word.split('/');
    let (milliseconds, letter) = (fields.next()?.parse().ok()?, fields.next()?);
    let cause = LETTERS.iter().find(|(_, its)| *its == letter)?.0;
    let (queens, crosses) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    fields.next().is_none().then_some(Entry { milliseconds, cause, queens, crosses })
}
