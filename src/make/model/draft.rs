//! A drawing with all that its author has chosen for it.

use queens_engine::{
    board::{Size, SquareSet},
    make::{Drawing, Verdict},
};
use queens_ui::{
    board::model::{Colour, Picture, Sign},
    link::Caption,
};

/// The colours of regions A, B and so on, unless a link says otherwise.
const PALETTE: [&str; Colour::COUNT] = [
    "red",
    "blue",
    "green",
    "yellow",
    "purple",
    "orange",
    "grey",
    "pink",
    "turquoise",
    "brown",
    "white",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub drawing: Drawing,
    /// Every colour once, by region.
    pub colours: Vec<Colour>,
    pub title: String,
    /// The regions that keep their shape, in order.
    pub locked: Vec<u8>,
}

pub const fn letter(region: u8) -> char {
    (b'A' + region) as char
}

impl Default for Draft {
    fn default() -> Self {
        Self::blank(Size::CLASSIC).expect("the editor takes 8×8")
    }
}

impl Draft {
    pub fn blank(size: Size) -> Option<Self> {
        Some(Self::new(Drawing::blank(size).ok()?, Caption::default()))
    }

    /// A whole board looks as it does in the game.
    pub fn new(drawing: Drawing, Caption { title, colours: chosen }: Caption) -> Self {
        let given: Vec<(u8, Colour)> = match drawing.regions() {
            Some(regions) if chosen.len() <= drawing.used().last().map_or(0, usize::from) => {
                drawing
                    .used()
                    .zip(Colour::around(&regions, &chosen).into_iter().map(|it| it.1))
                    .collect()
            }
            _ => (0..).zip(chosen).collect(),
        };
        let mut spare = PALETTE
            .into_iter()
            .filter_map(Colour::named)
            .filter(|&colour| given.iter().all(|it| it.1 != colour));
        let colour =
            |region| given.iter().find(|it| it.0 == region).map(|it| it.1).or_else(|| spare.next());
        Self {
            drawing,
            colours: (0..Drawing::REGIONS).filter_map(colour).collect(),
            title,
            locked: vec![],
        }
    }

    pub fn colour(&self, region: u8) -> Colour {
        self.colours[usize::from(region)]
    }

    pub fn is_blank(&self) -> bool {
        self.drawing.used().next().is_none()
    }

    pub fn locked_squares(&self) -> SquareSet {
        self.squares_of(&self.locked)
    }

    pub fn squares_of(&self, regions: &[u8]) -> SquareSet {
        regions
            .iter()
            .fold(SquareSet::EMPTY, |all, &region| all | self.drawing.squares(Some(region)))
    }

    /// With the squares that a `verdict` on it speaks of.
    pub fn picture(&self, verdict: Option<&Verdict>) -> Picture {
        let region =
            |region| (letter(region), self.colour(region), self.drawing.squares(Some(region)));
        let signs = match verdict {
            Some(&Verdict::Split { strays, .. }) => vec![(Sign::Stray, strays)],
            Some(&Verdict::Several { pair: [a, b], .. }) => {
                vec![(Sign::Solution(1), a - b), (Sign::Solution(2), b - a)]
            }
            _ => vec![],
        };
        Picture {
            size: self.drawing.size(),
            regions: self.drawing.used().map(region).collect(),
            locked: self.locked_squares(),
            queens: SquareSet::EMPTY,
            signs,
            lettered: false,
        }
    }
}
