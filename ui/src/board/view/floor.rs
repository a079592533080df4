//! Keeps the floor's canvas in step with the scene. A move repaints only the squares that it changed.

use std::{cell::RefCell, rc::Rc};

use queens_engine::board::{Position, Square, SquareSet};
use yew::prelude::*;

use super::painter::Painter;
use crate::{
    board::model::Floor,
    browser::{canvas::Staleness, clock::Frames, page},
};

/// A wave reaches the far edge after so long, and each square fades for `FADE_MS`.
const TRAVEL_MS: f64 = 110.0;
const FADE_MS: f64 = 70.0;

pub struct FloorCanvas {
    state: Rc<RefCell<State>>,
    _staleness: Staleness,
}

struct State {
    painter: Painter,
    board: Position,
    floor: Floor,
    wave: Option<Wave>,
    is_still: bool,
}

/// The shade of a new queen, or the light after a lifted one, on its way out from her square. Its first
/// frame paints nothing, and so leaves all of its time to the queen and the sentence.
struct Wave {
    origin: Square,
    before: Floor,
    /// The squares that have yet to take their new look.
    waiting: SquareSet,
    elapsed_ms: f64,
    _frames: Frames,
}

impl FloorCanvas {
    pub fn new(position: &Position, floor: Floor) -> Self {
        let (painter, board) = (Painter::new(), position.cleared());
        let canvas = painter.canvas().clone();
        let state =
            Rc::new(RefCell::new(State { painter, board, floor, wave: None, is_still: false }));
        let stale = state.clone();
        let staleness =
            Staleness::watch(&canvas, Callback::from(move |()| stale.borrow_mut().repaint()));
        Self { state, _staleness: staleness }
    }

    pub fn view(&self) -> Html {
        Html::VRef(self.state.borrow().painter.canvas().clone().into())
    }

    /// With an `origin`, the change spreads from there.
    pub fn show(&self, position: &Position, floor: Floor, origin: Option<Square>) {
        let state = &mut *self.state.borrow_mut();
        let before = std::mem::replace(&mut state.floor, floor);
        if position.cleared() != state.board {
            state.board = position.cleared();
            return state.repaint();
        } else if floor == before {
            return;
        }
        let unfinished = state.wave.take().map_or(SquareSet::EMPTY, |wave| wave.waiting);
        // A cross that has become a queen goes at once.
        let (waiting, crosses) = (floor.differences(&before), floor.crosses ^ before.crosses);
        match origin.filter(|_| !state.is_still) {
            Some(origin) => {
                state.painter.paint(unfinished, &before);
                state.painter.paint(crosses, &floor);
                let waiting = waiting - crosses;
                let weak = Rc::downgrade(&self.state);
                let frames = Frames::start(Callback::from(move |milliseconds| {
                    weak.upgrade().inspect(|state| state.borrow_mut().advance(milliseconds));
                }));

                state.wave =
                    Some(Wave { origin, before, waiting, elapsed_ms: 0.0, _frames: frames });
            }
            None => state.painter.paint(waiting | unfinished, &floor),
        }
    }
}

impl State {
    fn repaint(&mut self) {
        (self.wave, self.is_still) = (None, page::prefers_stillness());
        self.painter.fit(&self.board);
        self.painter.paint(self.board.size().squares(), &self.floor);
    }

    fn advance(&mut self, milliseconds: f64) {
        let Some(wave) = &mut self.wave else { return };
        wave.elapsed_ms += milliseconds;
        let (origin, size) = (wave.origin, self.board.size().get());
        for distance in 0..size {
            let begins_ms = TRAVEL_MS * f64::from(distance) / f64::from(size);
            let done = (wave.elapsed_ms - begins_ms) / FADE_MS;
            if done <= 0.0 {
                break;
            }
            let is_on_ring = |square: &Square| {
                square.file().abs_diff(origin.file()).max(square.rank().abs_diff(origin.rank()))
                    == distance
            };
            let ring = wave.waiting.iter().filter(is_on_ring).collect();
            if done >= 1.0 {
                self.painter.paint(ring, &self.floor);
                wave.waiting = wave.waiting - ring;
            } else if self.floor.lit.len() > wave.before.lit.len() {
                self.painter.paint(ring, &wave.before);
                self.painter.paint_tiles(ring, &self.floor, done);
            } else {
                self.painter.paint(ring, &self.floor);
                self.painter.paint_tiles(ring, &wave.before, 1.0 - done);
            }
        }
        self.wave.take_if(|wave| wave.waiting.is_empty());
    }
}
