//! The board as a screen reader says it.

use queens_engine::board::{Position, Region, Square};

use super::model::{Colour, Measure, Picture, Scene, Sign};
use crate::words::{count, list};

pub const NAME: &str = "Chessboard";

/// Names the squares of one board.
pub struct Labeller {
    colours: Vec<(Region, Colour)>,
}

impl Labeller {
    pub fn new(position: &Position) -> Self {
        Self { colours: position.regions().map(Colour::of).unwrap_or_default() }
    }

    /// `d4, attacked by a1 and d8, marked, region C, green`.
    pub fn label(&self, scene: &Scene, square: Square) -> String {
        let position = &scene.position;
        let attackers = scene.rule.attackers(position, square);
        let names = list(attackers, "and");
        let queen = if position.given().contains(square) { "given queen" } else { "queen" };
        let state = match (position.all_queens().contains(square), attackers.is_empty()) {
            _ if position.blocked().contains(square) => "blocked".into(),
            (true, true) => queen.into(),
            (true, false) => format!("{queen}, in conflict with {names}"),
            (false, true) => "safe".into(),
            (false, false) => format!("attacked by {names}"),
        };
        let marked = if scene.crosses.contains(square) { ", marked" } else { "" };
        let pencilled = if scene.pencilled.contains(square) { ", pencilled" } else { "" };
        let region = position.regions().and_then(|regions| regions.at(square));
        let region = self.colours.iter().find(|(it, _)| Some(*it) == region);
        let region = region
            .map(|(region, colour)| format!(", region {}, {}", region.letter(), colour.name()));
        let score = scene.scores.of(square).map(|(measure, value)| match measure {
            Measure::Cost => format!(", cost {value}"),
            Measure::Conflicts => format!(", {}", count(value.into(), "conflict")),
        });
        let supposed = if scene.supposed.contains(square) { ", supposed queen" } else { "" };
        format!(
            "{square}, {state}{marked}{pencilled}{}{supposed}",
            region.or(score).unwrap_or_default()
        )
    }
}

/// `d4, safe, region C, green, locked`, or `d4, safe, unpainted`.
pub fn painted_label(picture: &Picture, square: Square) -> String {
    let state = if picture.queens.contains(square) { "queen" } else { "safe" };
    let region = picture.regions.iter().find(|region| region.2.contains(square));
    let paint = region.map_or("unpainted".into(), |(letter, colour, _)| {
        format!("region {letter}, {}", colour.name())
    });
    let locked = if picture.locked.contains(square) { ", locked" } else { "" };
    let signs =
        picture.signs.iter().filter(|sign| sign.1.contains(square)).map(|(sign, _)| match sign {
            Sign::Changed => ", changed".into(),
            Sign::Stray => ", cut off".into(),
            Sign::Solution(number) => format!(", in solution {number}"),
        });
    format!("{square}, {state}, {paint}{locked}{}", signs.collect::<String>())
}

#[cfg(test)]
mod tests {
    use queens_engine::board::Regions;

    use super::*;

    #[test]
    fn a_label_is_the_square_then_its_state_then_what_else_applies() {
        let regions: Regions = "AABB AABB CCDD CCDD".parse().unwrap();
        let position = Position::from(regions).with_queens("a1".parse().unwrap()).unwrap();
        let (crosses, pencilled) = ("d4".parse().unwrap(), "a1".parse().unwrap());
        let scene = Scene { crosses, pencilled, ..Scene::new(position) };
        let label = |name: &str| Labeller::new(&position).label(&scene, name.parse().unwrap());
        assert_eq!(label("a1"), "a1, queen, pencilled, region C, blue");
        assert_eq!(label("d4"), "d4, attacked by a1, marked, region B, purple");
    }
}
