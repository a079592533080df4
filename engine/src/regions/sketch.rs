//! Connected regions around the queens of a solution, whose borders can move.

use crate::{
    board::{Position, RegionMap, Regions, Size, Square, SquareSet},
    random::Random,
};

/// The eight squares around one, in a ring. Every other one shares a side with it.
const RING: [(i8, i8); 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

/// A division in which every region is connected and holds one of `queens`.
pub(crate) struct Sketch {
    size: Size,
    queens: SquareSet,
    map: RegionMap,
}

/// A square, and the region to give it to.
#[derive(Clone, Copy)]
pub(crate) struct Shift {
    pub square: Square,
    pub region: u8,
}

impl Sketch {
    /// For a puzzle with connected regions, and its solution.
    pub fn new(puzzle: &Position, queens: SquareSet) -> Self {
        Self { size: puzzle.size(), queens, map: RegionMap::new(puzzle) }
    }

    /// Grows a region from each queen.
    pub fn grow(size: Size, queens: SquareSet, random: &mut Random) -> Self {
        let mut regions: Vec<SquareSet> = queens.iter().map(SquareSet::from).collect();
        spread(size, &mut regions, size.squares() - queens, random);
        let index = |square| (0..).zip(&regions).find(|(_, region)| region.contains(square));
        let board = divided(size, |square| index(square).map_or(0, |(index, _)| index));
        Self { size, queens, map: RegionMap::new(&board) }
    }

    pub const fn map(&self) -> &RegionMap {
        &self.map
    }

    /// The puzzle as it stands.
    pub fn position(&self) -> Position {
        divided(self.size, |square| self.map.at(square))
    }

    /// A random square and the region beside it, if that move of a border is allowed.
    pub fn propose(&self, random: &mut Random) -> Option<Shift> {
        let mut coordinate = || random.below(self.size.get().into()) as u8;
        let square = self.size.square(coordinate(), coordinate());
        let beside = step(square, RING[2 * random.below(4) as usize])?;
        let region = self.size.contains(beside).then(|| self.map.at(beside))?;
        let is_move = region != self.map.at(square) && !self.queens.contains(square);
        (is_move && self.can_spare(square)).then_some(Shift { square, region })
    }

    /// Moves a border, and returns the shift that moves it back.
    pub fn shift(&mut self, Shift { square, region }: Shift) -> Shift {
        let back = Shift { square, region: self.map.at(square) };
        self.map.reassign(square, region);
        back
    }

    /// Whether the region's squares beside `square` are joined around it, and so do not need it.
    fn can_spare(&self, square: Square) -> bool {
        let region = self.map.squares(self.map.at(square));
        let own = RING.map(|way| step(square, way).is_some_and(|next| region.contains(next)));
        let ends_a_run = |&side: &usize| own[side] && !(own[side + 1] && own[(side + 2) % 8]);
        (0..8).step_by(2).filter(ends_a_run).count() == 1
    }
}

/// Gives up to N `regions` all the `free` squares, each of which some region must be able to reach. Each grows
/// at its own pace, so that their sizes differ.
pub(crate) fn spread(
    size: Size,
    regions: &mut [SquareSet],
    mut free: SquareSet,
    random: &mut Random,
) {
    let fastest = u64::from(size.get()) + 1;
    let paces = random.shuffled(2..fastest + 1);
    while !free.is_empty() {
        for (region, &pace) in regions.iter_mut().zip(&paces) {
            if random.below(fastest) >= pace {
                continue;
            }
            if let Some(square) = next_to_take(*region, free, random) {
                region.insert(square);
                free.remove(square);
            }
        }
    }
}

/// A `free` square beside `region`. One in a nook tends to go before one that would stick out.
fn next_to_take(region: SquareSet, free: SquareSet, random: &mut Random) -> Option<Square> {
    let snugness = |square| sides(square).filter(|&side| region.contains(side)).count() as u64;
    let border = region.iter().flat_map(sides).filter(|&side| free.contains(side));
    border.map(|square| (8 * snugness(square) + random.below(12), square)).max().map(|best| best.1)
}

fn step(square: Square, (files, ranks): (i8, i8)) -> Option<Square> {
    Square::new(square.file().checked_add_signed(files)?, square.rank().checked_add_signed(ranks)?)
}

fn sides(square: Square) -> impl Iterator<Item = Square> {
    RING.into_iter().step_by(2).filter_map(move |way| step(square, way))
}

/// Letters the regions in the order of reading, which gives nothing away about their queens.
fn divided(size: Size, region_of: impl Fn(Square) -> u8) -> Position {
    let mut met = Vec::new();
    let mut letter = |region| {
        if !met.contains(&region) {
            met.push(region);
        }
        met.iter().take_while(|&&earlier| earlier != region).count() as u8
    };
    let letters: Vec<_> = size.reading_order().map(|square| letter(region_of(square))).collect();
    Regions::from_letters(size, &letters).expect("each queen has a region").into()
}
