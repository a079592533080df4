//! The game in Play, and the boards that have made way for it.
//!
//! A board is moved, never overwritten: whatever takes its place goes through [`FreePlay::replace`].

use std::rc::Rc;

use queens_engine::{
    board::{Position, SquareSet},
    game::{Game, Move},
};
use serde::{Deserialize, Serialize};

use crate::{aside::push_within, format::Saved};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FreePlay {
    pub game: Rc<Game>,
    pub(crate) offers: Rc<Offers>,
    pub earlier: Rc<EarlierBoards>,
}

/// The games that "Back to my game" leads to, the next one last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Offers(Vec<Rc<Game>>);

impl Offers {
    const MOST: usize = 10;
}

impl Saved for Offers {}

/// Boards with a player's moves that something else took the place of, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct EarlierBoards(Vec<Rc<Game>>);

impl Saved for EarlierBoards {}

/// A game of free play that has regions somewhere in its history, which the first release would drop.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Regional {
    pub game: Rc<Game>,
    /// The game under the old key at the time. If that has changed, it is the later of the two.
    pub over: Rc<Game>,
}

impl Saved for Option<Regional> {}

impl FreePlay {
    /// The game that "Back to my game" would bring back.
    pub fn on_offer(&self) -> Option<&Rc<Game>> {
        self.offers.0.last()
    }

    /// The game on offer first.
    pub fn offered(&self) -> impl Iterator<Item = &Rc<Game>> {
        self.offers.0.iter().rev()
    }

    /// Changes the game to another board, and keeps the one that it leaves.
    fn replace(&mut self, change: impl FnOnce(&mut Game)) {
        let left = self.game.clone();
        change(Rc::make_mut(&mut self.game));
        self.moved_on_from(&left);
    }

    fn moved_on_from(&mut self, left: &Game) {
        let returning = has_moves(&self.game.current_try()).then(|| self.game.board());
        Rc::make_mut(&mut self.earlier).exchange(returning, left);
    }

    /// Starts on a board of the player's own choosing.
    pub fn open(&mut self, position: Position) {
        self.replace(|game| _ = game.play(Move::Open(position.into())));
        self.end_offers();
    }

    /// Turns to a board from elsewhere, and offers the way back.
    pub fn visit(&mut self, position: Position) {
        // From one link straight on to the next, the game to go back to is still the first.
        let is_passing =
            self.on_offer().is_some() && matches!(self.game.last_move(), Some(Move::Open(_)));
        if !is_passing && !self.game.is_bare() && self.game.board() != (position, SquareSet::EMPTY)
        {
            self.offer(self.game.clone());
        }
        self.replace(|game| _ = game.play(Move::Open(position.into())));
    }

    pub fn go_back(&mut self) {
        if let Some(mine) = Rc::make_mut(&mut self.offers).0.pop() {
            self.replace(|game| game.return_to(&mine));
        }
    }

    /// Takes up one of the earlier boards again.
    pub fn restore(&mut self, earlier: &Game) {
        self.end_offers();
        self.replace(|game| game.clone_from(earlier));
    }

    /// To be called when Undo or Redo has passed the opening of a board. Undoing a link is as good as
    /// going back to one's game.
    pub fn stepped_from(&mut self, left: &Game) {
        self.moved_on_from(left);
        if self.on_offer().is_some_and(|mine| mine.board() == self.game.board()) {
            Rc::make_mut(&mut self.offers).0.pop();
        }
    }

    /// The player has settled on this game, so those on offer become earlier boards.
    pub fn end_offers(&mut self) {
        for game in &std::mem::take(&mut self.offers).0 {
            if !self.earlier.holds(game) && game.board() != self.game.board() {
                Rc::make_mut(&mut self.earlier).keep(game);
            }
        }
    }

    pub(crate) fn offer(&mut self, game: Rc<Game>) {
        let oldest = push_within(&mut Rc::make_mut(&mut self.offers).0, game, Offers::MOST);
        oldest.inspect(|oldest| Rc::make_mut(&mut self.earlier).keep(oldest));
    }

    /// Adds another device's games. This one stays, unless it is unplayed or theirs goes on from it.
    pub(crate) fn merge(&mut self, other: &Self) {
        let mut theirs =
            Some(&other.game).filter(|game| game.is_begun() && !self.game.follows(game));
        if let Some(further) =
            theirs.take_if(|game| !self.game.is_begun() || game.follows(&self.game))
        {
            let left = std::mem::replace(&mut self.game, further.clone());
            if !further.current_try().passed_through(&left.current_try()) {
                Rc::make_mut(&mut self.earlier).add(&left);
            }
        }
        for game in theirs.into_iter().chain(other.offered()) {
            if self.offered().any(|ours| ours.follows(game)) {
                continue;
            } else if self.offers.0.len() < Offers::MOST {
                Rc::make_mut(&mut self.offers).0.insert(0, game.clone());
            } else {
                Rc::make_mut(&mut self.earlier).add(game);
            }
        }
        other.earlier.0.iter().for_each(|game| Rc::make_mut(&mut self.earlier).add(game));
    }
}

impl EarlierBoards {
    pub const MOST: usize = 20;

    pub fn latest_first(&self) -> impl ExactSizeIterator<Item = &Rc<Game>> {
        self.0.iter().rev()
    }

    fn holds(&self, game: &Game) -> bool {
        self.0.iter().any(|kept| kept.board() == game.board())
    }

    fn keep(&mut self, game: &Game) {
        self.exchange(None, game);
    }

    /// Gives up the board that is `taken`, and puts the game that is `left` first, in place of any earlier
    /// state of it. Only a list that is still full then loses its oldest.
    fn exchange(&mut self, taken: Option<(Position, SquareSet)>, left: &Game) {
        let (most, left) = (Self::MOST.max(self.0.len()), left.current_try());
        self.0.retain(|kept| Some(kept.board()) != taken);
        if has_moves(&left) && Some(left.board()) != taken {
            self.0.retain(|kept| kept.board() != left.board() && !left.passed_through(kept));
            push_within(&mut self.0, left.into(), most);
        }
    }

    /// For an import, which pushes nothing out.
    pub(crate) fn add(&mut self, game: &Game) {
        let game = game.current_try();
        if has_moves(&game) && !self.holds(&game) {
            self.0.push(game.into());
        }
    }
}

fn has_moves(current_try: &Game) -> bool {
    current_try.can_undo() && !current_try.is_bare()
}
