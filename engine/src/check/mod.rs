//! Verdicts on what an N-queens program printed: which boards are wrong, what the likely cause is,
//! and where a search made its first mistake. Start at [`check`].

mod boards;
mod cause;
mod counts;
mod faults;
mod program;
mod reading;
mod replay;
mod report;
mod source;
mod tally;

pub use boards::{Defect, LARGEST_LISTED, Printed};
pub use cause::{Cause, Evidence, Slope, Suspect};
pub use counts::Count;
pub use reading::check;
pub use replay::{Action, Ending, Mistake, Replay, Step};
pub use report::{Boards, Finding, Options, Reading, Report};
pub use tally::{Tally, tally};
