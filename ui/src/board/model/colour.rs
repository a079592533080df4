//! The colours of regions.

use std::cell::Cell;

use queens_engine::board::{Position, Region, Regions, Square, SquareSet};

/// A colour, by the name that a person would give it. `styles/colours.css` has a bright and a dark tone of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Colour(usize);

/// In the order of a colour wheel, each with the fewest regions that use it. The ones that are easiest
/// to tell apart come into use first.
const WHEEL: [(&str, usize); 11] = [
    ("red", 6),
    ("orange", 5),
    ("brown", 10),
    ("yellow", 3),
    ("green", 2),
    ("turquoise", 9),
    ("blue", 1),
    ("purple", 4),
    ("grey", 7),
    ("white", 11),
    ("pink", 8),
];

/// Gives the colours that the author of a board chose, or none.
type Chosen = fn(&Regions) -> Vec<Colour>;

thread_local! {
    static CHOSEN: Cell<Chosen> = const { Cell::new(|_| vec![]) };
}

impl Colour {
    /// With more regions than this, some share a colour.
    pub const COUNT: usize = WHEEL.len();

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// Whether a board's regions go by letters: the player wants that, or the colours do not last.
    pub fn needs_letters(position: &Position, wants_letters: bool) -> bool {
        wants_letters || usize::from(position.size()) > Self::COUNT
    }

    pub const fn name(self) -> &'static str {
        WHEEL[self.0].0
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|colour| colour.name().eq_ignore_ascii_case(name.trim()))
    }

    /// Says where authors' colours are found, so that a board has them wherever it is drawn or spoken of.
    pub fn look_up_with(chosen: Chosen) {
        CHOSEN.set(chosen);
    }

    /// Each region with its colour.
    pub fn of(regions: &Regions) -> Vec<(Region, Self)> {
        Self::around(regions, &CHOSEN.get()(regions))
    }

    /// The `chosen` colours go by letter, from A, if they reach the last letter in use, and else in order.
    /// Any other region's is as far round the wheel from its neighbours' as is left.
    pub fn around(regions: &Regions, chosen: &[Self]) -> Vec<(Region, Self)> {
        let letter = |region: Region| region.letter() as usize - 'A' as usize;
        let by_letter = regions.iter().all(|region| letter(region) < chosen.len());
        let count = regions.iter().count();
        let in_use: Vec<_> = Self::all().filter(|colour| WHEEL[colour.0].1 <= count).collect();
        let (mut free, mut coloured) = (in_use.clone(), Vec::<(Region, Self)>::new());
        free.retain(|colour| !chosen.contains(colour));
        for region in regions.iter() {
            if let Some(&colour) =
                chosen.get(if by_letter { letter(region) } else { region.index() })
            {
                coloured.push((region, colour));
                continue;
            }
            if free.is_empty() {
                free.clone_from(&in_use);
            }
            let around = surroundings(regions.squares(region));
            let beside =
                coloured.iter().filter(|(other, _)| !(regions.squares(*other) & around).is_empty());
            let contrast =
                |&index: &usize| beside.clone().map(|&(_, other)| free[index].apart(other)).min();
            let best = (0..free.len()).rev().max_by_key(contrast).unwrap_or_default();
            coloured.push((region, free.remove(best)));
        }
        coloured
    }

    fn apart(self, other: Self) -> usize {
        let steps = self.0.abs_diff(other.0);
        steps.min(Self::COUNT - steps)
    }
}

fn surroundings(area: SquareSet) -> SquareSet {
    let beside = |square: Square| {
        let (x, y) = (square.file(), square.rank());
        [(x.saturating_sub(1), y), (x + 1, y), (x, y.saturating_sub(1)), (x, y + 1)]
    };
    area.iter().flat_map(beside).filter_map(|(file, rank)| Square::new(file, rank)).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use queens_engine::board::Size;

    use super::*;

    #[test]
    fn an_author_s_colours_go_by_letter_where_they_can() {
        let names = |regions: &str, chosen: &str| {
            let chosen: Vec<_> = chosen.split(',').filter_map(Colour::named).collect();
            Colour::around(&regions.parse().unwrap(), &chosen)
                .iter()
                .map(|it| it.1.name())
                .collect::<Vec<_>>()
        };
        assert_eq!(names("AACC", "red,pink,white"), ["red", "white"]);
        assert_eq!(names("AACC", "red,pink"), ["red", "pink"]);
        assert_eq!(names("AABB", "blue"), ["blue", "green"]);
    }

    #[test]
    fn each_region_has_a_colour_of_its_own_while_they_last() {
        for size in Size::all() {
            let n = usize::from(size);
            let rows: String = ('A'..).take(n).map(|letter| letter.to_string().repeat(n)).collect();
            let coloured = Colour::of(&Regions::parse(size, &rows).unwrap());
            let different: BTreeSet<_> = coloured.iter().map(|(_, colour)| colour).collect();
            assert_eq!(different.len(), n.min(Colour::COUNT));
            assert!(coloured.windows(2).all(|pair| pair[0].1 != pair[1].1), "{size}");
        }
    }
}
