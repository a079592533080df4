//! Verdicts on what an N-queens program printed: which boards are wrong, what the likely cause is,
//! and where a search made its first mistake. Start at [`check`].

mod boards;
mod cause;
mod counts;
mod faults;
mod program;
mod replay;
mod report;
mod tally;

pub use boards::{BATCH, Defect, LARGEST_LISTED, Printed};
pub use cause::{Cause, Evidence, Slope, Suspect};
pub use counts::Count;
pub use replay::{Action, Ending, Mistake, Replay, Step};
pub use report::{Boards, Finding, Options, Reading, Report, check};
pub use tally::{Tally, tally};
