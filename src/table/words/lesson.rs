//! A lesson or an exercise: what to do, and why an answer is wrong.

use queens_engine::{
    board::{Square, Unit},
    practice::{Exercise, Flaw},
    reason::Technique,
};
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
    let technique = lesson.exercise.step.technique();
    let lead = match (lesson.flaw, lesson.advice.step) {
        (Some(flaw), _) => format!("Not that. {}\n", why_not(flaw, &lesson.exercise, units)),
        (_, 0) if lesson.game.can_undo() => {
            format!("{}\nThe board is a few steps in. ", idea(technique))
        }
        (_, 0) => format!("{}\n", idea(technique)),
        _ => String::new(),
    };
    Message::new(
        hints::technique(technique),
        lead + &hints::reason(&lesson.advice, &lesson.game, units),
    )
}

pub fn why_not(flaw: Flaw, exercise: &Exercise, units: &UnitNames) -> String {
    let (technique, position) = (exercise.step.technique(), &exercise.position);
    match flaw {
        Flaw::Closed(square) if position.all_queens().contains(square) => {
            format!("`{square}` has a queen already.")
        }
        Flaw::Closed(square) => {
            format!("`{square}` is ruled out already. Look at the lit squares.")
        }
        Flaw::Unforced(square) => {
            let room = |unit: &Unit| (position.squares_of(*unit) & exercise.open()).len();
            let own = position.units().filter(|&unit| position.squares_of(unit).contains(square));
            let tightest = own.min_by_key(room).unwrap_or(Unit::Row(square.rank()));
            let rest = if technique == Technique::OnlySquare {
                ""
            } else {
                " This step crosses squares out."
            };
            format!(
                "Nothing forces a queen on `{square}` yet: {} still has {} lit squares.{rest}",
                units.unit(tightest),
                room(&tightest)
            )
        }
        Flaw::NotRuledOut(square) => not_ruled_out(square, exercise, units),
        _ => "Cross out at least one square first.".into(),
    }
}

fn not_ruled_out(square: Square, exercise: &Exercise, units: &UnitNames) -> String {
    let colour = units.region_noun();
    let lines = format!(
        "{} or {}",
        units.unit(Unit::Row(square.rank())),
        units.unit(Unit::Column(square.file()))
    );
    let stays = format!("so `{square}` stays lit.");
    match exercise.step.technique() {
        Technique::OnlySquare => {
            format!("This step places a queen, so it needs no cross on `{square}`.")
        }
        Technique::RegionInLine => format!("No other {colour} fits only in {lines}, {stays}"),
        Technique::LineInRegion => format!("No other line has only that {colour} left, {stays}"),
        Technique::Starves if exercise.position.regions().is_none() => {
            format!("A queen on `{square}` leaves a lit square in every other row and column.")
        }
        Technique::Starves => format!(
            "A queen on `{square}` leaves a lit square in every other row, column and {colour}."
        ),
        Technique::RegionsInLines => format!("No group of other {colour}s fills {lines}, {stays}"),
        Technique::LinesInRegions => {
            format!("No group of other lines uses up that {colour}, {stays}")
        }
        _ => format!("A queen on `{square}` meets no dead end within three forced moves."),
    }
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
