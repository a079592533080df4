//! Why a step is right, as a friend would say it.

use queens_engine::{
    board::{SquareSet, Unit},
    game::Game,
    reason::{Deduction, Forced},
};
use queens_ui::words::{UnitNames, capitalised, names};

use crate::table::model::{Choice, Trial, contested};

/// More squares than this are left to the board to show.
pub const MOST_NAMED: usize = 3;

/// `relies` are the player's crosses that the step needs.
pub fn deduction(
    deduction: &Deduction,
    game: &Game,
    relies: SquareSet,
    units: &UnitNames,
) -> String {
    capitalised(match *deduction {
        Deduction::OnlySquare(Forced { unit, square }) => {
            format!(
                "{} has one lit square left, `{square}`. Its queen goes there.",
                units.unit(unit)
            )
        }
        Deduction::Confined { units: ref inner, ref within, squares } => {
            let which = match squares.len() {
                ..=MOST_NAMED => names(squares, "and"),
                count => format!("the {count} lit squares with a red\u{a0}×"),
            };
            format!("{} Cross out {which}.", confinement(inner, within, units))
        }
        Deduction::Starves { squares, unit } => {
            let open = contested(unit, game, relies);
            let places =
                if open.len() > MOST_NAMED { "one of the rings".into() } else { names(open, "or") };
            let (first, rest): (SquareSet, SquareSet) =
                (squares.iter().take(1).collect(), squares.iter().skip(1).collect());
            let likewise = if rest.is_empty() {
                String::new()
            } else {
                format!(". The same goes for {}", names(rest, "and"))
            };
            format!(
                "{} needs its queen on {places}. A queen on {queen} would rule out {}, so cross out {queen}{likewise}.",
                units.unit(unit),
                if open.len() == 2 { "both" } else { "them all" },
                queen = names(first, "and"),
            )
        }
        _ => format!("No solution has a queen on {}.", names(deduction.ruled_out(), "or")),
    })
}

/// One step of trying queens. With no queen yet, it is a clause that says where they will be tried.
pub fn trial(Trial { queens, choice, next, room }: &Trial, units: &UnitNames) -> String {
    let next = units.unit(*next);
    let Some(queen) = queens.last() else {
        return match room {
            0 => format!("{next} has no safe square left."),
            1 => format!("{next} has one lit square left, and a queen there leads to a dead end."),
            _ => format!("{next} has {room} lit squares left, and each leads to a dead end."),
        };
    };
    let placing = match *choice {
        None => format!("Say that a queen stood on `{queen}`."),
        Some(Choice { unit, count: 1, .. }) => capitalised(format!(
            "{} had only `{queen}` left, so a queen goes there.",
            units.unit(unit)
        )),
        Some(Choice { unit, index: 0, .. }) => {
            format!("First try the queen of {} on `{queen}`.", units.unit(unit))
        }
        Some(Choice { unit, index, count }) => {
            let which = if index + 1 == count { "last" } else { "next" };
            format!("Go back, and try `{queen}`, the {which} square of {}.", units.unit(unit))
        }
    };
    match room {
        0 => format!("{placing} Now {next} has no square left."),
        _ => format!("{placing} Watch what is left for {next}."),
    }
}

pub fn confinement(inner: &[Unit], within: &[Unit], units: &UnitNames) -> String {
    let (these, those, colour, count) =
        (units.units(inner), units.units(within), units.region_noun(), inner.len());
    let is_row = inner.iter().chain(within).any(|unit| matches!(unit, Unit::Row(_)));
    let line = if is_row { "row" } else { "column" };
    match (inner[0].line(), count) {
        (None, 1) => format!(
            "{these} fits only in {those}, so its queen fills that {line}, and no other {colour} can use it."
        ),
        (None, _) => format!(
            "{these} fit only in {those}. Their {count} queens fill those {line}s, so no other {colour} can use them."
        ),
        (_, 1) => format!(
            "every lit square of {these} is in {those}, so this {line}’s queen is the one queen of {those}."
        ),
        _ => format!(
            "every lit square of {these} is in {those}. The {count} queens of these {line}s use up those {count} {colour}s."
        ),
    }
}
