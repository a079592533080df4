use serde::{Deserialize, Serialize};

use super::{
    Tally,
    diagonals::Diagonals,
    half::Half,
    pairs::Pairs,
    quarter_turn,
    split::{Split, Splits},
};
use crate::board::Size;

/// The largest board that can be counted, 18×18.
pub const LARGEST: Size = match Size::new(18) {
    Ok(size) => size,
    Err(_) => unreachable!(),
};

/// Splits are dealt to batches in runs of about this many. Neighbours share most of their listing,
/// which favours long runs; short ones even out the batches.
const RUN: usize = 12;

/// One self-contained share of a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(Size, u16)", into = "(Size, u16)")]
pub struct Batch {
    size: Size,
    index: u16,
}

/// The shares of a board's count, all of about the same cost, or `None` above [`LARGEST`].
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
        _ => None,
    }
}

impl Batch {
    /// Counts this share. It keeps no state, so a lost batch can simply be run again.
    pub fn count(self) -> Tally {
        let n = self.size.get();
        let diagonals = Diagonals::new(self.size);
        let mut upper = Half::new(diagonals, 0..n / 2);
        let mut lower = Half::new(diagonals, n.div_ceil(2)..n);
        let mut pairs = Pairs::new(diagonals);
        let mut tally = Tally::default();

        for split in self.splits() {
            let uppers = upper.fillings(split.upper_columns(), split.middle());
            let lowers = lower.fillings(split.lower_columns(), split.middle());
            tally.solutions += split.weight() * pairs.count(uppers, lowers);
            if split.survives_half_turn() {
                let unchanged = uppers.iter().filter(|&&half| diagonals.fits_own_turn(half));
                tally.unchanged += split.weight() * unchanged.count() as u64;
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
        (self.index.into()..runs)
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
