//! What the queens stand on: which squares are lit, and which have sunk into the shade.

use queens_engine::board::SquareSet;

use super::scene::Scene;

#[derive(Clone, Copy, PartialEq)]
pub struct Floor {
    /// Whether it is a plain, bright picture with no tiles: solved, or a chequer with nothing ruled out.
    pub is_flat: bool,
    /// The squares that are still open.
    pub lit: SquareSet,
    /// All others.
    pub dark: SquareSet,
    /// Those of the dark ones that only the pencil rules out.
    pub dim: SquareSet,
    pub crosses: SquareSet,
    /// Those of the crosses that are only being tried.
    pub pencilled: SquareSet,
}

impl Floor {
    /// `swept` are the crosses that a drag under way would toggle.
    pub fn of(scene: &Scene, swept: SquareSet) -> Self {
        let (position, all) = (&scene.position, scene.position.size().squares());
        let crosses = if position.is_solved() { SquareSet::EMPTY } else { scene.crosses ^ swept };
        let pencilled =
            crosses & if scene.has_pencil { scene.pencilled | swept } else { SquareSet::EMPTY };
        let casts_shade =
            scene.shows_threats() && !(position.all_queens() | scene.supposed).is_empty();
        let is_plain = position.regions().is_none() && crosses.is_empty() && !casts_shade;
        let is_flat = is_plain || position.is_solved();
        let open = |queens: SquareSet| match position.with_queens(queens) {
            Ok(position) if casts_shade => position.safe(),
            _ => all - position.blocked(),
        };
        let lit = if is_flat { all } else { open(scene.drawn_queens()) - crosses };
        let dim = match scene.has_pencil && scene.supposed.is_empty() {
            true => open(position.queens() - scene.pencilled) - (crosses - pencilled) - lit,
            false => SquareSet::EMPTY,
        };
        Self { is_flat, lit, dim, dark: all - lit, crosses, pencilled }
    }

    /// The squares that look different on another floor of the same board.
    pub fn differences(&self, other: &Self) -> SquareSet {
        if self.is_flat != other.is_flat {
            return self.lit | self.dark;
        }
        (self.lit ^ other.lit)
            | (self.dim ^ other.dim)
            | (self.crosses ^ other.crosses)
            | (self.pencilled ^ other.pencilled)
    }
}

#[cfg(test)]
mod tests {
    use queens_engine::board::{Position, Size};

    use super::*;

    fn squares(names: &str) -> SquareSet {
        names.parse().unwrap()
    }

    fn scene(queens: &str) -> Scene {
        Scene::new(Position::empty(Size::new(4).unwrap()).with_queens(squares(queens)).unwrap())
    }

    #[test]
    fn empty_solved_hurried_and_unaided_boards_are_bright() {
        let hurried = Scene { hurried: true, ..scene("a1") };
        let unaided = Scene { threats: false, ..scene("a1") };
        for bright in [scene(""), scene("a2 b4 c1 d3"), hurried, unaided] {
            assert!(bright.floor().is_flat && bright.floor().dark.is_empty());
        }
    }

    #[test]
    fn the_pencil_only_dims_what_it_rules_out() {
        let pencilled = squares("b3 d2");
        let floor =
            Scene { pencilled, has_pencil: true, crosses: squares("c2 d2"), ..scene("a1 b3") }
                .floor();
        assert_eq!((floor.lit, floor.dim), (squares(""), squares("b3 b4 c4 d2 d3")));
        assert_eq!(floor.pencilled, squares("d2"));
    }

    #[test]
    fn regions_and_crosses_sink_too() {
        let regions = "AABB AABB CCDD CCDD".parse().unwrap();
        let position = scene("a1").position.with_regions(regions).unwrap();
        assert_eq!(Scene::new(position).floor().lit, position.safe());
        let crossed = Scene { crosses: squares("b2"), threats: false, ..scene("a1") };
        assert_eq!(crossed.floor().dark, squares("b2"));
    }

    #[test]
    fn a_queen_changes_only_the_squares_that_she_rules_out() {
        let changed = scene("a1").floor().differences(&scene("a1 b3").floor());
        assert_eq!(changed, squares("b3 b4 c2 c4 d3"));
    }
}
