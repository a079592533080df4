use serde::{Deserialize, Serialize};

use super::{
    Tally,
    diagonals::Diagonals,
    half::{Edge, Half},
    pairs::Pairs,
    quarter_turn,
    split::{Split, Splits},
};
use crate::board::Size;

/// The largest board that can be counted, 20×20.
pub const LARGEST: Size = match Size::new(20) {
    Ok(size) => size,
    Err(_) => unreachable!(),
};

/// Splits are dealt to batches in runs of about this many. Neighbours share most of their listing,
/// which favours long runs; short ones even out the batches.
const RUN: usize = 12;

/// Neighbouring runs cost about the same, so the batches take them in strides of this prime: then
/// the first few batches tell how long all will take.
const STRIDE: usize = 2531;

/// One self-contained share of a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(Size, u16)", into = "(Size, u16)")]
pub struct Batch {
    size: Size,
    index: u16,
}

/// The shares of a board's count, none of which takes long, or `None` above [`LARGEST`].
pub fn batches(size: Size) -> Option<Vec<Batch>> {
    Some((0..batch_count(size)?).map(|index| Batch { size, index }).collect())
}

fn batch_count(size: Size) -> Option<u16> {
    match size.get() {
        ..=13 => Some(1),
        14 => Some(4),
        15 => Some(16),
        16 => Some(64),
        17 => Some(192),
        18 => Some(512),
        19 => Some(1024),
        20 => Some(4096),
        _ => None,
    }
}

impl Batch {
    /// Counts this share. It keeps no state, so a lost batch can simply be run again.
    pub fn count(self) -> Tally {
        let diagonals = Diagonals::new(self.size);
        let mut upper = Half::new(self.size, Edge::Top);
        let mut lower = Half::new(self.size, Edge::Bottom);
        let mut pairs = Pairs::new(diagonals);
        let mut tally = Tally::default();

        for split in self.splits() {
            let sides = split.sides();
            let uppers = upper.fillings(split.upper_columns(), split.middle(), sides);
            let lowers = lower.fillings(split.lower_columns(), split.middle(), sides);
            // A solution also stands for the one with its rows and columns exchanged, unless its
            // two pairs of sides tie: then that one is counted too.
            let tied = if sides.high == sides.low {
                pairs.count(&uppers.high, &lowers.high)
            } else {
                pairs.count(&uppers.high, &lowers.low) + pairs.count(&uppers.low, &lowers.high)
            };
            let found = pairs.count(uppers.all.as_slice(), lowers.all.as_slice());
            tally.solutions += split.weight() * (2 * found - tied);
            if split.survives_half_turn() {
                let unchanged = |halves: &[u64]| {
                    halves.iter().filter(|&&half| diagonals.fits_own_turn(half)).count() as u64
                };
                let (found, tied) = (unchanged(uppers.all.as_slice()), unchanged(&uppers.high));
                tally.unchanged += split.weight() * (2 * found - tied);
            }
        }
        if self.index == 0 {
            // What a quarter turn leaves unchanged, so does three quarters.
            tally.unchanged += 2 * quarter_turn::unchanged(self.size);
        }
        tally
    }

    fn splits(self) -> impl Iterator<Item = Split> {
        let splits = Splits::new(self.size);
        let total = splits.len();
        let batches = batch_count(self.size).map_or(1, usize::from);
        let runs = total.div_ceil(RUN * batches) * batches;
        let start = move |run: usize| (run as u64 * total as u64 / runs as u64) as usize;
        (usize::from(self.index) * STRIDE % batches..runs)
            .step_by(batches)
            .flat_map(move |run| start(run)..start(run + 1))
            .map(move |index| splits.get(index))
    }
}

impl TryFrom<(Size, u16)> for Batch {
    type Error = &'static str;

    fn try_from((size, index): (Size, u16)) -> Result<Self, Self::Error> {
        let exists = batch_count(size).is_some_and(|count| index < count);
        exists.then_some(Self { size, index }).ok_or("no count has such a batch")
    }
}

impl From<Batch> for (Size, u16) {
    fn from(batch: Batch) -> Self {
        (batch.size, batch.index)
    }
}
