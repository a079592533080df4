//! What a board shows while its regions are being painted, and a stroke across it.

use queens_engine::board::{Size, Square, SquareSet};

use super::Colour;

#[derive(Clone, PartialEq)]
pub struct Picture {
    pub size: Size,
    /// Each with its letter and its colour. A square that is in none is unpainted.
    pub regions: Vec<(char, Colour, SquareSet)>,
    pub locked: SquareSet,
    pub queens: SquareSet,
    pub signs: Vec<(Sign, SquareSet)>,
    pub lettered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    /// The engine has repainted it.
    Changed,
    /// It is apart from the rest of its region.
    Stray,
    /// It has a queen in the solution of this number, and none in the other.
    Solution(u8),
}

/// The squares that a pointer has passed. Each shares a side with the one before, so that a line drawn
/// aslant is still one region.
#[derive(Clone, Copy, PartialEq)]
pub struct Stroke {
    pub squares: SquareSet,
    last: Square,
}

impl Stroke {
    pub fn new(start: Square) -> Self {
        Self { squares: start.into(), last: start }
    }

    /// Goes on in steps that keep close to the straight line.
    pub fn extend(&mut self, to: Square) {
        let apart = |from: Square| {
            [from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank())].map(i32::from)
        };
        let towards = |from: u8, to: u8| if to > from { from + 1 } else { from - 1 };
        let [width, height] = apart(self.last);
        while self.last != to {
            let ([files, ranks], file, rank) =
                (apart(self.last), self.last.file(), self.last.rank());
            let next = match ranks == 0
                || files > 0 && (2 * files - 1) * height >= (2 * ranks - 1) * width
            {
                true => Square::new(towards(file, to.file()), rank),
                false => Square::new(file, towards(rank, to.rank())),
            };
            self.last = next.unwrap_or(to);
            self.squares.insert(self.last);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stroke_is_joined_side_to_side() {
        for (from, to, passed) in [
            ("a1", "c3", "a1,b1,b2,c2,c3"),
            ("d2", "a1", "a1,b1,b2,c2,d2"),
            ("a3", "a1", "a1,a2,a3"),
        ] {
            let mut stroke = Stroke::new(from.parse().unwrap());
            stroke.extend(to.parse().unwrap());
            assert_eq!(stroke.squares.to_string(), passed);
        }
    }
}
