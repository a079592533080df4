//! The rules written the slow, obvious way, sharing no logic with the engine.

use queens_engine::board::{Position, Square, SquareSet};

pub fn in_line(a: Square, b: Square) -> bool {
    let files = i32::from(a.file()) - i32::from(b.file());
    let ranks = i32::from(a.rank()) - i32::from(b.rank());
    a != b && (files == 0 || ranks == 0 || files == ranks || files == -ranks)
}

/// The queens in line with `square` that have no other queen between.
pub fn attackers(queens: &[Square], square: Square) -> SquareSet {
    let direction = |to: Square| (to.file().cmp(&square.file()), to.rank().cmp(&square.rank()));
    let distance =
        |to: Square| to.file().abs_diff(square.file()).max(to.rank().abs_diff(square.rank()));
    let aligned: Vec<_> = queens.iter().copied().filter(|&queen| in_line(queen, square)).collect();
    let hidden = |far| {
        aligned
            .iter()
            .any(|&near| direction(near) == direction(far) && distance(near) < distance(far))
    };
    aligned.iter().copied().filter(|&queen| !hidden(queen)).collect()
}

/// Every solution that keeps all of the position's queens, in the order of their index lists.
pub fn completions(position: &Position) -> Vec<SquareSet> {
    fn extend(position: &Position, fixed: &[Square], placed: &mut Vec<Square>) -> Vec<SquareSet> {
        let n = position.size().get();
        if placed.len() == usize::from(n) {
            return vec![placed.iter().copied().collect()];
        }
        let mut found = Vec::new();
        for file in 0..n {
            let square = Square::new(file, n - 1 - placed.len() as u8).unwrap();
            let clashes = placed.iter().chain(fixed).any(|&queen| in_line(queen, square));
            if !clashes && !position.blocked().contains(square) {
                placed.push(square);
                found.extend(extend(position, fixed, placed));
                placed.pop();
            }
        }
        found
    }
    extend(position, &position.all_queens().iter().collect::<Vec<_>>(), &mut Vec::new())
}
