//! Making a puzzle: block all but a solution, then reopen what its grade can cope with.

use super::{Grade, Level, effort::Effort};
use crate::{
    board::{Line, Position, RegionMap, Size, SquareSet},
    random::Random,
    reason::Grid,
};

/// At the worst level about one attempt in six is kept, so all of them fail once in 10¹⁵ seeds.
const ATTEMPTS: u32 = 200;
/// The guess rule turns down up to half of what is left, and no other seed stands in for this one.
const GUESS_PROOF_ATTEMPTS: u32 = 1000;

/// A puzzle with exactly one solution, which the techniques of its grade reach and those of the
/// grade below do not.
///
/// It has at most two given queens. By the hints it takes at most nine steps that only cross
/// squares out, of which at most three are what-ifs. The work is bounded: a seed that gives no
/// good puzzle in 200 attempts gets the puzzle of seed 0.
///
/// ```
/// use queens_engine::board::Size;
/// use queens_engine::puzzle::{Grade, Level, generate};
///
/// let puzzle = generate(Level::new(Size::CLASSIC, Grade::Hard)?, 1850);
/// assert_eq!(puzzle.given().len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate(level: Level, seed: u64) -> Position {
    let first_good = |seed| {
        let mut random = Random(seed);
        (0..ATTEMPTS).find_map(|_| attempt(level, &mut random))
    };
    first_good(seed).or_else(|| first_good(0)).expect("seed 0 gives a puzzle at every level")
}

/// As [`generate`], but a hard puzzle cannot be finished by luck: where only-square steps first
/// run out, no guess between the two squares of a line lets them solve the rest.
///
/// ```
/// use queens_engine::board::Size;
/// use queens_engine::puzzle::{Grade, Level, generate, generate_guess_proof};
///
/// let medium = Level::new(Size::CLASSIC, Grade::Medium)?;
/// assert_eq!(generate_guess_proof(medium, 1850), generate(medium, 1850));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate_guess_proof(level: Level, seed: u64) -> Position {
    if level.grade() < Grade::Hard {
        return generate(level, seed);
    }
    let (mut random, no_regions) = (Random(seed), RegionMap::default());
    let mut puzzles = (0..GUESS_PROOF_ATTEMPTS).filter_map(|_| attempt(level, &mut random));
    let holds = |puzzle: &_| !Grid::new(puzzle, &no_regions, SquareSet::EMPTY).falls_to_a_guess();
    puzzles.find(holds).expect("some attempt succeeds")
}

fn attempt(level: Level, random: &mut Random) -> Option<Position> {
    let (size, grade) = (level.size(), level.grade());
    let solution = random_solution(size, random)?;
    let given = random.shuffled(solution.iter()).into_iter().take(given_count(level)).collect();
    let safe = Position::new(size, given, SquareSet::EMPTY).ok()?.safe();
    let mut puzzle = Position::new(size, given, safe - solution).ok()?;
    // An easy pass first leaves fewer blocked squares and shorter chains. The smallest boards
    // skip it, because there it leaves too few different puzzles.
    if grade > Grade::Easy && size >= Size::CLASSIC {
        puzzle = reopened(puzzle, Grade::Easy, random);
    }
    puzzle = reopened(puzzle, grade, random);
    Effort::of(&puzzle, grade)?.deserves(grade).then_some(puzzle)
}

/// Enough to keep the blocked squares few, and no more.
fn given_count(level: Level) -> usize {
    match (level.grade(), level.size().get()) {
        (Grade::Medium | Grade::Hard, ..8) => 0,
        (_, ..12) => 1,
        _ => 2,
    }
}

/// Any solution of the empty board.
pub(crate) fn random_solution(size: Size, random: &mut Random) -> Option<SquareSet> {
    solution(size, 0, size.squares(), random)
}

/// Random queens on `safe` squares, one for each column from `file` on.
fn solution(size: Size, file: u8, safe: SquareSet, random: &mut Random) -> Option<SquareSet> {
    if file == size.get() {
        return Some(SquareSet::EMPTY);
    }
    let choices = safe & Line::Column(file).squares(size);
    random.shuffled(choices.iter()).into_iter().find_map(|queen| {
        Some(solution(size, file + 1, safe - queen.reach(size), random)? | queen.into())
    })
}

/// Unblocks squares in random order, except those that `grade` cannot do without. Every
/// deduction is sound, so a puzzle that they solve has no second solution.
fn reopened(puzzle: Position, grade: Grade, random: &mut Random) -> Position {
    random.shuffled(puzzle.blocked().iter()).into_iter().fold(puzzle, |puzzle, square| {
        let wider = Position::new(puzzle.size(), puzzle.given(), puzzle.blocked() - square.into());
        wider.ok().filter(|wider| Effort::of(wider, grade).is_some()).unwrap_or(puzzle)
    })
}
