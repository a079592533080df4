//! Steepest ascent, with or without sideways moves and restarts.

use super::{
    columns::Columns,
    event::{Ending, Event, Move},
    method::Method,
};
use crate::{board::SquareSet, random::Random};

#[derive(Clone, Debug)]
pub(super) struct Climber {
    may_go_sideways: bool,
    most_restarts: u16,
    /// In a row.
    pub sideways: u8,
    pub restarts: u16,
    /// Those of the current board.
    best: (u16, SquareSet),
}

impl Climber {
    pub fn new(board: &Columns, may_go_sideways: bool, most_restarts: u16) -> Self {
        Self { may_go_sideways, most_restarts, sideways: 0, restarts: 0, best: board.best_moves() }
    }

    pub fn obstacle(&self, board: &Columns) -> Option<Ending> {
        match self.best.0 {
            best if best < board.cost() => None,
            best if best > board.cost() || !self.may_go_sideways => Some(Ending::LocalMinimum),
            _ => (self.sideways == Method::MOST_SIDEWAYS).then_some(Ending::Plateau),
        }
    }

    pub const fn can_restart(&self) -> bool {
        self.restarts < self.most_restarts
    }

    pub fn step(&mut self, board: &mut Columns, random: &mut Random) -> Event {
        let event = if self.obstacle(board).is_some() {
            *board = Columns::random(board.size(), random);
            self.restarts += 1;
            Event::Restart
        } else {
            let (cost, chosen) = (board.cost(), Move::on(board, random.square_of(self.best.1)));
            *board = board.with_queen(chosen.to);
            if board.cost() < cost { Event::Improve(chosen) } else { Event::Sideways(chosen) }
        };
        self.sideways = if matches!(event, Event::Sideways(_)) { self.sideways + 1 } else { 0 };
        self.best = board.best_moves();
        event
    }
}
