//! The search on a very large board, and its result in a form that is cheap to hand over.

use std::rc::Rc;

use queens_engine::local::large::{self, Error, Search, Tally};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::task::{Progress, Task};

/// Each report costs the page a redraw, so there is one for about so many queens placed…
const QUEENS_PER_REPORT: u32 = 250_000;
/// …or so many squares weighed in repairs.
const SQUARES_PER_REPORT: u32 = 16_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolveLarge {
    pub size: u32,
    pub seed: u64,
}

/// How a search stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    pub placed: u32,
    pub repairs: u32,
    pub attacking_pairs: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub tally: Tally,
    /// The attacking pairs after each greedy start and each repair.
    pub history: Vec<u32>,
    pub ending: Ending,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Verified(Columns),
    /// The search claimed a solution, and the separate check disagreed.
    Refuted,
    GaveUp,
}

impl SolveLarge {
    /// The work done is the queens placed and the repairs. To come are the other queens, and about
    /// a repair for each attacking pair.
    fn progress(self, tally: Tally) -> Progress {
        // A restart has repairs before all queens are placed, which is shown as still repairing.
        let placed = if tally.repairs == 0 { tally.placed } else { self.size };
        let total = self.size + tally.repairs + tally.attacking_pairs;
        Progress { done: (placed + tally.repairs).into(), total: total.into() }
    }

    /// Reads a report of this task.
    pub fn standing(self, Progress { done, total }: Progress) -> Standing {
        let placed = self.size.min(done as u32);
        let repairs = done as u32 - placed;
        let attacking_pairs = (total as u32).saturating_sub(self.size + repairs);
        Standing { placed, repairs, attacking_pairs }
    }
}

impl Task for SolveLarge {
    const NAME: &str = "large";
    const IS_HEAVY: bool = true;
    type Answer = Result<Outcome, Error>;

    fn run(self, report: &mut dyn FnMut(Progress)) -> Self::Answer {
        let mut search = Search::new(self.size, self.seed)?;
        let (mut history, mut reported) = (vec![], Tally::default());
        while search.step() {
            let tally = search.tally();
            if tally.placed == self.size {
                history.push(tally.attacking_pairs);
            }
            if history.len() == 1
                || tally.placed >= reported.placed + QUEENS_PER_REPORT
                || tally.repairs > reported.repairs + SQUARES_PER_REPORT / self.size
            {
                report(self.progress(tally));
                reported = tally;
            }
        }
        let tally = search.tally();
        let ending = match search.into_solution() {
            Some(columns) if large::is_solution(&columns)? => {
                Ending::Verified(Columns::pack(&columns).ok_or(Error::OutOfMemory)?)
            }
            Some(_) => Ending::Refuted,
            None => Ending::GaveUp,
        };
        Ok(Outcome { tally, history, ending })
    }
}

/// The column of the queen in each row from the top, in three bytes. It travels as it is stored,
/// so the page has nothing to decode. Clones share it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns(Rc<Vec<u8>>);

impl Columns {
    /// `None` if there is not enough memory.
    pub fn pack(columns: &[u32]) -> Option<Self> {
        let mut bytes = room_for(3 * columns.len())?;
        bytes.resize(3 * columns.len(), 0);
        for (packed, column) in bytes.as_chunks_mut().0.iter_mut().zip(columns) {
            let [low, middle, high, _] = column.to_le_bytes();
            *packed = [low, middle, high];
        }
        Some(Self(bytes.into()))
    }

    pub fn size(&self) -> u32 {
        (self.0.len() / 3) as u32
    }

    // The page is built for size, and would make a call for each of a million queens in a frame.
    #[inline(always)]
    pub fn in_row(&self, row: u32) -> u32 {
        let (bytes, at) = (self.0.as_slice(), 3 * row as usize);
        bytes[at] as u32 | (bytes[at + 1] as u32) << 8 | (bytes[at + 2] as u32) << 16
    }
}

fn room_for(count: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(count).ok()?;
    Some(bytes)
}

impl Serialize for Columns {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

impl<'de> Deserialize<'de> for Columns {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let sent = <&[u8]>::deserialize(deserializer)?;
        let mut bytes = room_for(sent.len()).ok_or(de::Error::custom(Error::OutOfMemory))?;
        bytes.extend_from_slice(sent);
        Ok(Self(bytes.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_the_engines_and_the_reports_are_its_figures() {
        let (task, mut reports) = (SolveLarge { size: 1_000_000, seed: 1 }, vec![]);
        let outcome = task.run(&mut |progress| reports.push(task.standing(progress))).unwrap();

        let (mut search, mut standings) = (Search::new(task.size, task.seed).unwrap(), vec![]);
        while search.step() {
            let Tally { placed, repairs, attacking_pairs, .. } = search.tally();
            standings.push(Standing { placed, repairs, attacking_pairs });
        }
        assert!(reports.iter().all(|report| standings.contains(report)));
        assert!(reports[0].placed < task.size && reports[reports.len() - 1].repairs > 0);
        assert_eq!(outcome.history.len() as u32, outcome.tally.repairs + 1);
        assert_eq!(outcome.history.last(), Some(&0));
        let Ending::Verified(columns) = outcome.ending else { panic!("it is not solved") };
        let unpacked = (0..columns.size()).map(|row| columns.in_row(row));
        assert!(unpacked.eq(search.into_solution().unwrap()));
    }
}
