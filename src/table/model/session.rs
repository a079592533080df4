use std::rc::Rc;

use queens_engine::{
    board::{Position, Square, SquareSet},
    game::{Game, Move},
};
use queens_saves::{Attempt, FreePlay, Notes};
use queens_ui::board::model::exhausted;

use super::steps;

/// The game on the table, with all that is saved along with it.
#[derive(Clone, Debug, PartialEq)]
pub enum Session {
    Free(FreePlay),
    /// `pencil` is the game as it was when the pencil was picked up, if that is in hand.
    Puzzle {
        attempt: Rc<Attempt>,
        pencil: Option<Rc<Game>>,
        notes: Rc<Notes>,
    },
    /// A puzzle is on its way. Until then the board is empty and takes no moves.
    Awaited(Rc<Game>),
}

impl Session {
    pub fn game(&self) -> &Game {
        match self {
            Self::Free(FreePlay { game, .. }) | Self::Awaited(game) => game,
            Self::Puzzle { attempt, .. } => &attempt.game,
        }
    }

    pub(super) fn game_mut(&mut self) -> &mut Game {
        match self {
            Self::Free(FreePlay { game, .. }) | Self::Awaited(game) => Rc::make_mut(game),
            Self::Puzzle { attempt, .. } => &mut Rc::make_mut(attempt).game,
        }
    }

    pub fn board(&self) -> (Position, SquareSet) {
        self.game().board()
    }

    pub const fn is_free(&self) -> bool {
        matches!(self, Self::Free(_))
    }

    pub const fn attempt(&self) -> Option<&Rc<Attempt>> {
        if let Self::Puzzle { attempt, .. } = self { Some(attempt) } else { None }
    }

    /// The queens and crosses that are only being tried, if the pencil is in hand.
    pub fn pencilled(&self) -> Option<SquareSet> {
        let Self::Puzzle { attempt, pencil: Some(base), .. } = self else { return None };
        let (game, position) = (&attempt.game, attempt.game.position());
        (!position.is_solved()).then(|| {
            (position.queens() - base.position().queens()) | (game.crosses() - base.crosses())
        })
    }

    /// The first queen of a trial that has left some row, column or region with no square.
    pub fn refuted_queen(&self) -> Option<Square> {
        let (position, crosses) = self.board();
        let tried = self.pencilled()? & position.queens();
        if !position.conflicts().is_empty() || exhausted(&position, crosses).is_empty() {
            return None;
        }
        let boards: Vec<_> = self.game().boards().map(|(position, _)| position.queens()).collect();
        tried
            .iter()
            .max_by_key(|&queen| boards.iter().rev().take_while(|it| it.contains(queen)).count())
    }

    /// Brings back a trial that was wiped.
    pub(super) fn restore_trial(&mut self, trial: &Game, base: Rc<Game>) {
        self.game_mut().clone_from(trial);
        if let Self::Puzzle { pencil, .. } = self {
            *pencil = Some(base);
        }
    }

    pub(super) fn undo_many(&mut self, moves: usize) {
        self.game_mut().undo_many(moves);
        self.drop_passed_pencil();
    }

    /// Going back past the pencil's first move puts it down.
    fn drop_passed_pencil(&mut self) {
        if let Self::Puzzle { attempt, pencil, .. } = self {
            pencil.take_if(|base| attempt.game.boards().count() < base.boards().count());
        }
    }

    pub(super) fn pick_up_pencil(&mut self) {
        if let Self::Puzzle { attempt, pencil, .. } = self {
            pencil.get_or_insert_with(|| attempt.game.clone().into());
        }
    }

    /// Returns the game as it was before the pencil.
    pub(super) fn put_down_pencil(&mut self) -> Option<Rc<Game>> {
        if let Self::Puzzle { pencil, .. } = self { pencil.take() } else { None }
    }

    /// Starts a puzzle afresh if it is one to replay, and says whether it was.
    pub(super) fn replay(&mut self) -> bool {
        let Self::Puzzle { attempt, pencil, notes } = self else { return false };
        let Some(fresh) = attempt.replayed() else { return false };
        (*attempt, *pencil) = (fresh.into(), None);
        *notes = Notes { is_replay: true, beat: notes.beat, ..Notes::default() }.into();
        true
    }

    /// Whether the pencil is in hand and has made no move.
    pub(super) fn is_pencil_unused(&self) -> bool {
        let Self::Puzzle { attempt, pencil: Some(base), .. } = self else { return false };
        base.board() == attempt.game.board() && base.last_move() == attempt.game.last_move()
    }

    /// The game that "Back to my game" would bring back.
    pub fn my_game(&self) -> Option<&Rc<Game>> {
        if let Self::Free(play) = self { play.on_offer() } else { None }
    }

    /// Changes which board is in Play. A puzzle has only the one.
    pub(super) fn in_play(&mut self, change: impl FnOnce(&mut FreePlay)) {
        if let Self::Free(play) = self {
            change(play);
        }
    }

    /// Whether a solution reached now would have been found with help.
    pub fn had_help(&self) -> bool {
        self.game().had_help() || self.attempt().is_some_and(|attempt| attempt.assisted)
    }

    /// Help that comes after a puzzle is won does not change its result.
    pub(super) fn note_help(&mut self) {
        if !self.game().had_help() {
            self.game_mut().note_help();
        }
        if let Self::Puzzle { attempt, .. } = self
            && !(attempt.won || attempt.assisted)
        {
            Rc::make_mut(attempt).assisted = true;
        }
    }

    /// A puzzle's clock stands still once it is won, and while a solution is on show.
    pub(super) fn run_clock(&mut self, milliseconds: u32) {
        if let Self::Puzzle { attempt, .. } = self
            && !(attempt.won || attempt.game.position().is_solved())
        {
            Rc::make_mut(attempt).milliseconds = attempt.milliseconds.saturating_add(milliseconds);
        }
    }

    /// Marks a puzzle as won, and returns it unless it was won before.
    pub(super) fn win(&mut self) -> Option<(Rc<Attempt>, Rc<Notes>)> {
        let Self::Puzzle { attempt, notes, .. } = self else { return None };
        let was_won = std::mem::replace(&mut Rc::make_mut(attempt).won, true);
        (!was_won).then(|| (attempt.clone(), notes.clone()))
    }

    pub(super) fn step(&mut self, step: steps::Step) -> Option<Move> {
        let (has_taps, left) = (!self.is_free(), self.game().clone());
        let change = step(self.game_mut(), has_taps)?;
        self.drop_passed_pencil();
        if matches!(change, Move::Open(_)) {
            self.in_play(|play| play.stepped_from(&left));
        }
        Some(change)
    }

    pub(super) fn take_over(&mut self, start: &Position, reached: Position, searched: bool) {
        let is_ours = match self {
            Self::Puzzle { attempt, .. } => attempt.puzzle() == reached.cleared(),
            _ => start == self.game().position(),
        };
        if is_ours {
            steps::hand_over(self.game_mut(), reached.queens());
        } else {
            self.in_play(|play| play.visit(reached));
        }
        // Queens from elsewhere may be a puzzle's hints.
        if searched || !(is_ours || reached.queens().is_empty()) {
            self.note_help();
        }
    }
}
