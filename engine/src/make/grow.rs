//! Filling the rest of a drawing with regions.

use super::{
    Drawing, DrawingError,
    area::{Area, area, each, flood, pieces, squares},
    solutions,
};
use crate::{
    board::{Position, RegionMap, Size, SquareSet},
    random::Random,
    reason::{Grid, Technique},
    regions::spread,
};

/// So many ways to grow are compared.
const TRIES: usize = 300;

/// N connected regions, grown at random from N random squares. They seldom have exactly one solution.
pub fn random_division(size: Size, seed: u64) -> Result<Drawing, DrawingError> {
    Ok(grow_once(&Drawing::blank(size)?, 0, 0, &mut Random(seed)))
}

/// The drawing with the regions that it lacks grown in its unpainted squares.
///
/// No painted square changes, and a painted region grows only into squares that no new one can reach.
/// Squares that locked regions shut in may stay unpainted. The new regions start from the queens of a
/// solution that suits the drawing, and of many tries the one nearest to a fair puzzle is taken.
pub fn grow(drawing: &Drawing, locked: SquareSet, seed: u64) -> Drawing {
    let (mut random, free, fixed) = (Random(seed), drawing.area(None), drawing.fixed(locked));
    if free == 0 {
        return *drawing;
    }
    let misfit = |queens: &Area| {
        let painted = drawing.areas.iter().filter(|&&area| area != 0);
        let wrong = painted.map(|area| (area & queens).count_ones().abs_diff(1)).sum::<u32>();
        wrong + pieces(free).filter(|piece| piece & queens == 0).count() as u32
    };
    let plain = solutions::plain(drawing.size());
    let least = plain.iter().map(misfit).min();
    let suitable = random.shuffled(plain.iter().filter(|&queens| Some(misfit(queens)) == least));
    let tries = suitable
        .iter()
        .cycle()
        .take(TRIES)
        .map(|&&queens| grow_once(drawing, fixed, queens, &mut random));
    tries.min_by_key(shortfall).unwrap_or(*drawing)
}

fn grow_once(drawing: &Drawing, fixed: Area, queens: Area, random: &mut Random) -> Drawing {
    let free = drawing.area(None);
    // Each unpainted piece gets a region before any gets a second, and the queens go before other squares.
    let order = [free & queens, free & !queens].map(|area| random.shuffled(each(area))).concat();
    let leaders: Area =
        pieces(free).filter_map(|piece| order.iter().find(|&one| one & piece != 0)).sum();
    let (leading, following): (Vec<Area>, Vec<Area>) =
        order.iter().partition(|&one| one & leaders != 0);
    let wanted = usize::from(drawing.size()).saturating_sub(drawing.used().count());
    let unused = (0..Drawing::REGIONS).filter(|&region| drawing.area(Some(region)) == 0);
    let new: Vec<_> = unused.take(wanted).collect();
    let seeded = new
        .iter()
        .zip(leading.iter().chain(&following))
        .fold(*drawing, |it, (&region, &one)| it.with(one, region));
    let unlocked: Vec<_> =
        drawing.used().filter(|&region| drawing.area(Some(region)) & fixed == 0).collect();
    spread_out(&spread_out(&seeded, &new, random), &unlocked, random)
}

/// Lets these regions take all the unpainted squares that they can reach.
fn spread_out(drawing: &Drawing, regions: &[u8], random: &mut Random) -> Drawing {
    let regions = &regions[..regions.len().min(drawing.size().into())];
    let start: Area = regions.iter().map(|&region| drawing.area(Some(region))).sum();
    let mut grown: Vec<_> = regions.iter().map(|&region| drawing.squares(Some(region))).collect();
    spread(drawing.size(), &mut grown, squares(flood(start, drawing.area(None)) ^ start), random);
    regions.iter().zip(grown).fold(*drawing, |it, (&region, grown)| it.with(area(grown), region))
}

/// How far a drawing is from a good puzzle: by its solutions, then by what the techniques short of
/// what-ifs leave open, and then by its regions of one square, which give their queens away.
fn shortfall(drawing: &Drawing) -> (usize, u32, usize) {
    let Some(puzzle) = drawing.regions().map(Position::from) else { return (usize::MAX, 0, 0) };
    let singles = drawing.areas.iter().filter(|area| area.count_ones() == 1).count();
    match solutions::of(drawing).count() {
        0 => (usize::MAX - 1, 0, singles),
        1 => {
            let map = RegionMap::new(&puzzle);
            let mut grid = Grid::new(&puzzle, &map, SquareSet::EMPTY);
            grid.exhaust(Technique::LinesInRegions);
            (1, grid.open_count(), singles)
        }
        count => (count, 0, singles),
    }
}
