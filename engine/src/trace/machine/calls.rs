//! Opening a call: which line it fills, and what looking ahead costs.

use super::{Frame, Phase, Trace};
use crate::{
    board::{Axis, Lane, bits},
    trace::Algorithm,
};

impl Trace {
    /// Opens a call on the line that the order picks.
    pub(super) fn call(&mut self) {
        let regions = self.regions_taken(self.depth);
        let lane = match self.problem.algorithm {
            Algorithm::Columns => self.first_free(Axis::Column),
            Algorithm::Rows | Algorithm::Forward => self.first_free(Axis::Row),
            Algorithm::Fewest => self.look_ahead(regions),
        };
        self.open(lane, regions);
    }

    /// Opens a call on the first row that is wiped out, or else on the next row.
    pub(super) fn call_forward(&mut self) {
        if self.depth == 0 {
            let squares = self.free(Axis::Row).count() * usize::from(self.size());
            self.counters.tested += squares as u64;
        }
        let regions = self.regions_taken(self.depth);
        let wiped_out = self.free(Axis::Row).find(|&row| self.safe(row, regions) == 0);
        self.open(wiped_out.unwrap_or(self.first_free(Axis::Row)), regions);
    }

    /// Places a queen on the next square that the row has left. She tests those of the later rows.
    pub(super) fn place_next(&mut self) -> Phase {
        let n = self.size().get();
        let frame = &mut self.stack[self.depth - 1];
        let Some(skipped) = bits(frame.safe >> frame.tried).next() else {
            frame.tried = n;
            return Phase::DeadEnd;
        };
        frame.tried += skipped + 1;
        let regions = self.regions_taken(self.depth - 1);
        let later = self.free(Axis::Row).skip(1).map(|row| self.safe(row, regions).count_ones());
        self.counters.tested += u64::from(later.sum::<u32>());
        self.place()
    }

    fn open(&mut self, lane: Lane, regions: u32) {
        let solutions = self.counters.solutions as u32;
        self.stack[self.depth] =
            Frame { lane, safe: self.safe(lane, regions), tried: 0, solutions };
        self.depth += 1;
    }

    fn first_free(&self, axis: Axis) -> Lane {
        Lane { axis, index: self.threats.taken(axis).trailing_ones() as u8 }
    }

    fn free(&self, axis: Axis) -> impl Iterator<Item = Lane> + use<> {
        bits(self.size().mask() & !self.threats.taken(axis)).map(move |index| Lane { axis, index })
    }

    /// The first free lane with the fewest safe squares.
    fn look_ahead(&mut self, regions: u32) -> Lane {
        let size = self.size();
        let (mut best, mut fewest) = (Lane { axis: Axis::Row, index: 0 }, u32::MAX);
        for &axis in &[Axis::Row, Axis::Column] {
            let mut free = size.mask() & !self.threats.taken(axis);
            self.counters.looked_ahead += u64::from(free.count_ones() * u32::from(size.get()));
            while free != 0 && fewest != 0 {
                let lane = Lane { axis, index: free.trailing_zeros() as u8 };
                let options = self.safe(lane, regions).count_ones();
                if options < fewest {
                    (best, fewest) = (lane, options);
                }
                free &= free - 1;
            }
        }
        best
    }

    /// One bit for each region that holds a fixed queen, or the queen of one of the first `calls`.
    fn regions_taken(&self, calls: usize) -> u32 {
        if self.problem.start.regions().is_none() {
            return 0;
        }
        let placed = self.stack[..calls].iter().map(|frame| self.choice(frame));
        let queens = placed.chain(self.problem.start.all_queens().iter());
        queens.fold(0, |taken, queen| taken | 1 << self.problem.regions.at(queen))
    }

    /// The squares of `lane` that are open, not attacked, and in none of the taken `regions`.
    fn safe(&self, lane: Lane, regions: u32) -> u32 {
        let open = self.problem.open[lane.axis as usize][usize::from(lane.index)];
        let safe = open & !self.threats.along(lane);
        if regions == 0 { safe } else { self.outside(regions, lane, safe) }
    }

    /// Kept apart, so that a plain board pays nothing for regions.
    #[cold]
    fn outside(&self, regions: u32, lane: Lane, squares: u32) -> u32 {
        let region = |offset| self.problem.regions.at(lane.square(offset, self.size()));
        let free = bits(squares).filter(|&offset| regions >> region(offset) & 1 == 0);
        free.fold(0, |free, offset| free | 1 << offset)
    }
}
