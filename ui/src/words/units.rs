//! The names of rows, columns and regions.

use queens_engine::board::{Position, Region, Shared, Square, Unit};

use super::{joined, swatch};
use crate::board::model::Colour;

/// Regions go by their colours, since letters would collide with the columns'.
pub struct UnitNames {
    position: Position,
    colours: Vec<(Region, Colour)>,
    pub is_lettered: bool,
}

impl UnitNames {
    /// A player may want letters all the same.
    pub fn new(position: &Position, wants_letters: bool) -> Self {
        let colours = position.regions().map(Colour::of).unwrap_or_default();
        Self {
            position: *position,
            colours,
            is_lettered: Colour::needs_letters(position, wants_letters),
        }
    }

    /// What a region is called in general.
    pub const fn region_noun(&self) -> &'static str {
        if self.is_lettered { "region" } else { "colour" }
    }

    /// `row 4`, `column d`, and `green` or `region C`.
    pub fn unit(&self, unit: Unit) -> String {
        self.units(&[unit])
    }

    /// `rows 4 and 5`, or `green and blue`. They are all of one kind.
    pub fn units(&self, units: &[Unit]) -> String {
        let names = joined(units.iter().map(|&unit| self.name(unit)).collect(), "and");
        let noun = match units.first() {
            Some(Unit::Row(_)) => "row",
            Some(Unit::Column(_)) => "column",
            _ if self.is_lettered => "region",
            _ => return names,
        };
        format!("{noun}{} {names}", if units.len() > 1 { "s" } else { "" })
    }

    /// What two squares in conflict share: `row 4`, `the colour green` or `a diagonal`.
    pub fn shared(&self, a: Square, b: Square) -> String {
        match self.position.shared(a, b) {
            Some(Shared::Row) => self.unit(Unit::Row(a.rank())),
            Some(Shared::Column) => self.unit(Unit::Column(a.file())),
            Some(Shared::Region(region)) if self.is_lettered => self.unit(Unit::Region(region)),
            Some(Shared::Region(region)) => {
                format!("the colour {}", self.unit(Unit::Region(region)))
            }
            _ => "a diagonal".into(),
        }
    }

    fn name(&self, unit: Unit) -> String {
        let coloured = self.colours.iter().find(|&&(region, _)| unit == Unit::Region(region));
        match (unit, coloured) {
            (_, Some((region, colour))) if self.is_lettered => {
                swatch(&region.letter().to_string(), colour.name())
            }
            (_, Some((_, colour))) => swatch(colour.name(), colour.name()),
            (Unit::Row(rank), _) => (rank + 1).to_string(),
            (Unit::Column(file), _) => format!("`{}`", char::from(b'a' + file)),
            _ => unit.to_string(),
        }
    }
}
