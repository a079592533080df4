//! The link by which Watch hands its board to the player.

use queens_engine::board::Position;
use queens_ui::link::{LinkError, Parameters};

#[derive(Clone, Debug, PartialEq)]
pub struct Handover {
    /// Where the search began.
    pub start: Position,
    pub reached: Position,
    /// Whether the search took any step, which is help.
    pub searched: bool,
}

impl Handover {
    pub fn read(parameters: &Parameters) -> Result<Self, LinkError> {
        let reached = parameters.position()?.ok_or(LinkError::new("it holds no board"))?;
        let start = reached.with_queens(parameters.get("start")?.unwrap_or_default());
        let searched = parameters.text("searched")?.is_some();
        Ok(Self { start: start.map_err(LinkError::new)?, reached, searched })
    }
}
