//! The lesson that opens a level of the journey.

use queens_engine::reason::Technique;
use queens_ui::words::{Message, UnitNames};

use super::hints;
use crate::table::model::{Lesson, Rule};

pub const fn idea(technique: Technique) -> &'static str {
    match technique {
        Technique::OnlySquare => "When only one square is still open for a queen, she goes there.",
        Technique::RegionInLine => {
            "A colour that fits in only one line keeps the other colours out of it."
        }
        Technique::LineInRegion => "A line with only one colour left holds that colour’s queen.",
        Technique::Starves => {
            "If a queen would attack every square that a line or a colour still has, cross her square out."
        }
        Technique::RegionsInLines => {
            "Two colours that fit in only two lines keep the others out of both."
        }
        Technique::LinesInRegions => {
            "Two lines with only two colours left hold both those colours’ queens."
        }
        _ => {
            "Suppose a queen, and follow the moves that she forces. If they end badly, she is wrong."
        }
    }
}

pub fn message(lesson: &Lesson, units: &UnitNames) -> Message {
    if let Some(&new) = lesson.rules.first() {
        let (headline, detail) = rule(new);
        return Message::new(headline, detail);
    }
    let technique = lesson.deduction.technique();
    let lead = match lesson.advice.step {
        _ if lesson.has_strayed => "Not that. ".into(),
        0 if lesson.game.can_undo() => {
            format!("{}\nThe board is a few steps in. ", idea(technique))
        }
        0 => format!("{}\n", idea(technique)),
        _ => String::new(),
    };
    Message::new(
        hints::technique(technique),
        lead + &hints::reason(&lesson.advice, &lesson.game, units),
    )
}

const fn rule(rule: Rule) -> (&'static str, &'static str) {
    match rule {
        Rule::Goal => (
            "The goal",
            "Put one queen in every row and every column, so that no queen attacks another. The sunken squares cannot hold one.",
        ),
        Rule::Diagonals => (
            "Queens cast shade",
            "A queen attacks along her row, her column and her diagonals, all the way to the edge. Only the lit squares are left for the others.",
        ),
        Rule::Holes => (
            "Holes",
            "The sunken squares are holes. No queen can stand in one, but attacks pass over it.",
        ),
        Rule::GivenQueens => (
            "Given queens",
            "A queen on a disc is given. She counts as one of yours, and cannot be moved.",
        ),
        Rule::Regions => (
            "One queen in each colour",
            "This board has coloured regions, and each holds exactly one queen. Rows, columns and diagonals count as before.",
        ),
    }
}
