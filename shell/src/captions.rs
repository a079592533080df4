//! The titles and colours of shared puzzles, as their links last gave them.

use queens_engine::board::{Position, Regions};
use queens_saves::Origin;
use queens_ui::{board::model::Colour, link::Caption, words::literal};

use crate::saves::store;

/// A link with no caption leaves the puzzle the one that it has.
pub fn keep(puzzle: &Position, caption: &Caption) {
    if *caption != Caption::default() {
        store().captions.update(|captions| captions.set(puzzle, &caption.to_string()));
    }
}

pub fn of(origin: Origin) -> Caption {
    store().captions.get().of(origin).map(Caption::from_written).unwrap_or_default()
}

/// The author's title as part of a sentence, or else the `usual` name.
pub fn title(origin: Origin, usual: fn(Origin) -> String) -> String {
    let title = of(origin).title;
    if title.is_empty() { usual(origin) } else { literal(&title) }
}

pub(crate) fn colours(regions: &Regions) -> Vec<Colour> {
    store()
        .captions
        .get()
        .of_regions(regions)
        .map(Caption::from_written)
        .unwrap_or_default()
        .colours
}
