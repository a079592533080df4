//! Making a region puzzle: grow regions from a solution, then move their borders until it is good.
//!
//! Every number here, and in the modules that this one calls, decides what the dailies are.

use super::{Grade, Level, effort::Effort, shape::Looks, sketch::Sketch};
use crate::{board::Position, puzzle::random_solution, random::Random};

/// At the worst level about half of the attempts succeed, so all of them fail once in 10³⁰ seeds.
const ATTEMPTS: u32 = 100;
/// A move may make the board worse by less than this, which lets it climb out of a hollow.
const SLACK: u64 = 8;
/// A move that spoils the looks by more is not worth solving the board for.
const MOST_SPOILT: u32 = 4;

/// A puzzle with connected regions and exactly one solution, which the techniques of its grade
/// reach and those of the grade below do not. It has no given queen and no blocked square.
///
/// No region is a single square, and no guess between two squares lets only-square steps finish a
/// hard or expert puzzle. The work is bounded, and a seed gives the same puzzle on every platform.
///
/// ```
/// use queens_engine::board::Size;
/// use queens_engine::regions::{Grade, Level, generate};
/// use queens_engine::search::insight;
///
/// let puzzle = generate(Level::new(Size::CLASSIC, Grade::Hard)?, 1850);
/// assert_eq!(insight(&puzzle).solutions, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate(level: Level, seed: u64) -> Position {
    // Otherwise one seed would give every grade the same solution.
    let mut random = Random(seed ^ (level.grade() as u64) << 56);
    (0..ATTEMPTS).find_map(|_| attempt(level, &mut random)).expect("some attempt succeeds")
}

/// Every deduction is sound, so a board that they solve has no solution but the one it grew from.
fn attempt(level: Level, random: &mut Random) -> Option<Position> {
    let effort = Effort::of(level);
    let mut sketch = Sketch::grow(level.size(), random_solution(level.size(), random)?, random);
    let mut ugliness = Looks::of(sketch.map(), level.size()).ugliness();
    let mut shortfall = effort.shortfall(sketch.map(), u32::MAX);
    for _ in 0..proposals(level) {
        let Some(shift) = sketch.propose(random) else { continue };
        let back = sketch.shift(shift);
        let looks = Looks::of(sketch.map(), level.size());
        let allowed = ugliness + shortfall + random.below(SLACK) as u32;
        if looks.ugliness() <= allowed.min(ugliness + MOST_SPOILT) {
            let limit = allowed - looks.ugliness();
            let after = effort.shortfall(sketch.map(), limit);
            if after == 0 && looks.will_do() {
                return Some(sketch.position());
            }
            if after <= limit {
                (ugliness, shortfall) = (looks.ugliness(), after);
                continue;
            }
        }
        sketch.shift(back);
    }
    None
}

/// How long to keep at one solution. Easy puzzles are the rarest, and the quickest to judge.
fn proposals(level: Level) -> u32 {
    let for_each_square = match level.grade() {
        Grade::Easy => 300,
        Grade::Medium => 200,
        Grade::Hard | Grade::Expert => 120,
    };
    for_each_square * u32::from(level.size().get()).pow(2)
}
