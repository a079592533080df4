//! The board as a screen reader says it.

use queens_engine::board::{Position, Square};

use super::model::{Measure, Rule};

pub const NAME: &str = "Chessboard";

/// `d4, attacked by a1 and d8, marked, region C`.
pub fn cell(
    position: &Position,
    square: Square,
    rule: Rule,
    crossed: bool,
    pencilled: bool,
) -> String {
    let attackers = rule.attackers(position, square);
    let names = crate::words::list(attackers, "and");
    let queen = if position.given().contains(square) { "given queen" } else { "queen" };
    let state = match (position.all_queens().contains(square), attackers.is_empty()) {
        _ if position.blocked().contains(square) => "blocked".into(),
        (true, true) => queen.into(),
        (true, false) => format!("{queen}, in conflict with {names}"),
        (false, true) => "safe".into(),
        (false, false) => format!("attacked by {names}"),
    };
    let marked = if crossed { ", marked" } else { "" };
    let pencilled = if pencilled { ", pencilled" } else { "" };
    let region = position.regions().and_then(|regions| regions.at(square));
    let region = region.map_or(String::new(), |region| format!(", region {}", region.letter()));
    format!("{square}, {state}{marked}{pencilled}{region}")
}

/// What a number in a square adds to its label.
pub fn score((measure, value): (Measure, u16)) -> String {
    match measure {
        Measure::Cost => format!(", cost {value}"),
        Measure::Conflicts => format!(", {}", crate::words::count(value.into(), "conflict")),
    }
}

#[cfg(test)]
mod tests {
    use queens_engine::board::Regions;

    use super::*;

    #[test]
    fn a_label_is_the_square_then_its_state_then_what_else_applies() {
        let regions: Regions = "AABB AABB CCDD CCDD".parse().unwrap();
        let position = Position::from(regions).with_queens("a1".parse().unwrap()).unwrap();
        let label = |name: &str, crossed, pencilled| {
            cell(&position, name.parse().unwrap(), Rule::Chess, crossed, pencilled)
        };
        assert_eq!(label("a1", false, true), "a1, queen, pencilled, region C");
        assert_eq!(label("d4", true, false), "d4, attacked by a1, marked, region B");
    }
}
