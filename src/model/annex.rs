//! What passes between the page and its annex: props one way, and intents the other.

use queens_engine::board::Position;
use serde::{Deserialize, Serialize};

use crate::origin::Origin;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Brief {
    /// Changes with each navigation.
    pub visit: u32,
    pub link: String,
    /// The board in Play.
    pub played: Position,
    /// The saved speed, in steps a second.
    pub speed: u32,
    pub letter_keys: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Request {
    Speed(u32),
    LetterKeys(bool),
    /// The solver is about to start from the board in Play, which is help.
    UseMyBoard,
    /// Hand the search's board to the puzzle that it came from, or else to free play.
    TakeOver {
        puzzle: Option<Origin>,
        start: Box<Position>,
        reached: Box<Position>,
        searched: bool,
    },
    /// Any earlier screen has gone, and has noted where it was.
    Left,
}
