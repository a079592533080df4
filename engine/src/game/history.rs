use serde::{Deserialize, Serialize};

use super::moves::{Move, State};
use crate::board::{Position, Size, Solution, SquareSet};

/// A start and the moves made since. It is stored as just that, and checked by replay.
///
/// ```
/// use queens_engine::game::{Game, Move};
///
/// let mut game = Game::default();
/// assert!(game.play(Move::Place("d4".parse()?)));
/// assert!(game.undo());
/// assert!(game.position().queens().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "History")]
pub struct Game {
    history: History,
    now: State,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct History {
    start: State,
    moves: Vec<Move>,
    /// How many of the moves stand; the rest can be redone.
    played: usize,
    /// The tries that had help, each named by the number of moves played when it began.
    helped: Vec<usize>,
}

impl Game {
    /// How far back undo reaches. The limit keeps saving after every move quick.
    pub const UNDO_LIMIT: usize = 2000;

    /// A game with no moves yet.
    pub fn new(position: Position) -> Self {
        let start = State::new(position);
        Self { history: History { start, moves: vec![], played: 0, helped: vec![] }, now: start }
    }

    /// The board as it stands.
    pub const fn position(&self) -> &Position {
        &self.now.position
    }

    /// The squares that the player has crossed out. They are notes, not rules.
    pub const fn crosses(&self) -> SquareSet {
        self.now.crosses
    }

    /// The position and the crosses together, as [`Self::boards`] gives them.
    pub const fn board(&self) -> (Position, SquareSet) {
        (self.now.position, self.now.crosses)
    }

    /// Whether the board has no cross, and no queen but given ones.
    pub fn is_bare(&self) -> bool {
        (self.position().queens() | self.crosses()).is_empty()
    }

    /// Makes a move. Returns false, and does nothing, if it is illegal or would change nothing.
    pub fn play(&mut self, change: Move) -> bool {
        let Some(next) = self.now.after(&change) else { return false };
        self.now = next;
        let history = &mut self.history;
        history.moves.truncate(history.played);
        history.helped.retain(|&began| began <= history.played);
        history.moves.push(change);
        history.played += 1;
        if history.played > Self::UNDO_LIMIT {
            history.forget_oldest();
        }
        true
    }

    /// Whether there is a move to take back.
    pub const fn can_undo(&self) -> bool {
        self.history.played > 0
    }

    /// Whether there is a move to make again.
    pub const fn can_redo(&self) -> bool {
        self.history.played < self.history.moves.len()
    }

    /// Whether any move has been made, even one that was then taken back.
    pub const fn is_begun(&self) -> bool {
        !self.history.moves.is_empty()
    }

    /// The move that [`Self::undo`] would take back.
    pub fn last_move(&self) -> Option<&Move> {
        self.history.moves[..self.history.played].last()
    }

    /// The position and the crosses at the start, and then after each move that stands.
    pub fn boards(&self) -> impl Iterator<Item = (Position, SquareSet)> {
        let mut moves = self.history.moves[..self.history.played].iter();
        std::iter::successors(Some(self.history.start), move |state| state.after(moves.next()?))
            .map(|state| (state.position, state.crosses))
    }

    /// Takes back so many moves at once, if there are that many. They can be redone.
    pub fn undo_many(&mut self, moves: usize) -> bool {
        self.history.played.checked_sub(moves).is_some_and(|played| self.go_to(played))
    }

    /// Whether any board of this game has regions, those that undo and redo reach included.
    pub fn has_regions(&self) -> bool {
        let opens_regions =
            |change: &Move| matches!(change, Move::Open(board) if board.regions().is_some());
        self.history.start.position.regions().is_some()
            || self.history.moves.iter().any(opens_regions)
    }

    /// Whether this game has the start and all the moves of `earlier`, standing or to be redone.
    pub fn follows(&self, earlier: &Self) -> bool {
        self.history.start == earlier.history.start
            && self.history.moves.starts_with(&earlier.history.moves)
    }

    /// Whether this game went on from where `earlier` stands, whatever that could have redone.
    pub fn passed_through(&self, earlier: &Self) -> bool {
        self.history.start == earlier.history.start
            && self.history.moves.starts_with(&earlier.history.moves[..earlier.history.played])
    }

    /// Becomes `earlier` again. If this game went on from there, its later moves can be redone.
    pub fn return_to(&mut self, earlier: &Self) {
        if !(self.follows(earlier) && self.go_to(earlier.history.played)) {
            self.clone_from(earlier);
        }
    }

    /// The game since its last Clear or new position, without the moves that have been undone.
    #[must_use]
    pub fn current_try(&self) -> Self {
        let (began, History { start, moves, played, .. }) =
            (self.history.try_began(), &self.history);
        let history = History {
            start: self.history.replay(began).unwrap_or(*start),
            moves: moves[began..*played].to_vec(),
            played: played - began,
            helped: self.had_help().then_some(0).into_iter().collect(),
        };
        Self { history, now: self.now }
    }

    /// The queens that came with the position, or from the solver, wherever they stand now.
    pub const fn handed(&self) -> SquareSet {
        self.now.handed
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> bool {
        self.can_undo() && self.go_to(self.history.played - 1)
    }

    /// Makes the last move that was taken back again, if there is one.
    pub fn redo(&mut self) -> bool {
        self.can_redo() && self.go_to(self.history.played + 1)
    }

    /// Records that the current try had help. Undo does not erase that; starting over does.
    pub fn note_help(&mut self) {
        if !self.had_help() {
            self.history.helped.push(self.history.try_began());
        }
    }

    /// Whether the player has had help since last starting over with Clear or a new position.
    pub fn had_help(&self) -> bool {
        self.history.helped.contains(&self.history.try_began())
    }

    /// The solution on the board, unless it arrived complete or came from the solver.
    pub fn own_solution(&self) -> Option<Solution> {
        self.position().solution().filter(|_| self.position().queens() != self.now.handed)
    }

    fn go_to(&mut self, played: usize) -> bool {
        let Some(state) = self.history.replay(played) else { return false };
        (self.now, self.history.played) = (state, played);
        true
    }
}

impl History {
    fn replay(&self, moves: usize) -> Option<State> {
        self.start.after_all(self.moves.get(..moves)?)
    }

    fn try_began(&self) -> usize {
        self.moves[..self.played].iter().rposition(Move::starts_over).map_or(0, |index| index + 1)
    }

    fn forget_oldest(&mut self) {
        self.start = self.replay(1).unwrap_or(self.start);
        if self.moves.remove(0).starts_over() {
            self.helped.retain(|&began| began > 0);
        }
        self.helped.iter_mut().for_each(|began| *began = began.saturating_sub(1));
        self.played -= 1;
    }
}

/// An empty 8×8 board.
impl Default for Game {
    fn default() -> Self {
        Self::new(Position::empty(Size::CLASSIC))
    }
}

impl Serialize for Game {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.history.serialize(serializer)
    }
}

impl TryFrom<History> for Game {
    type Error = &'static str;

    fn try_from(history: History) -> Result<Self, Self::Error> {
        let crosses_fit = (history.start.crosses - history.start.position.vacant()).is_empty();
        let can_redo_all = |now: &State| now.after_all(&history.moves[history.played..]).is_some();
        let now = history.replay(history.played).filter(|now| crosses_fit && can_redo_all(now));
        Ok(Self { now: now.ok_or("the moves do not replay")?, history })
    }
}
