//! The worked step that opens a level of the journey.

use queens_engine::reason::Technique;
use queens_ui::words::Message;

use super::hints;
use crate::table::model::Lesson;

pub const fn idea(technique: Technique) -> &'static str {
    match technique {
        Technique::OnlySquare => {
            "When a row, column or region has one square left, its queen goes there."
        }
        Technique::RegionInLine => "A region that lies within one line takes that line’s queen.",
        Technique::LineInRegion => "A line that lies within one region takes that region’s queen.",
        Technique::Starves => {
            "No queen may stand where she takes all that is left of a line or region."
        }
        Technique::RegionsInLines => {
            "Regions that fit within as many lines take all those lines’ queens."
        }
        Technique::LinesInRegions => {
            "Lines that fit within as many regions take all those regions’ queens."
        }
        _ => {
            "Suppose a queen, and follow the moves that she forces. If they end badly, she is wrong."
        }
    }
}

pub fn worked_step(lesson: &Lesson) -> Message {
    let technique = lesson.deduction.technique();
    let lead = if lesson.game.can_undo() { "The board is a few steps in. " } else { "" };
    let step = hints::step(&lesson.deduction, &lesson.game, lesson.game.crosses());
    Message::new(hints::technique(technique), format!("{}\n{lead}{step}", idea(technique)))
}
