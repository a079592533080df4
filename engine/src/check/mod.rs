//! Verdicts on what an N-queens program printed. Start at [`judge`].
//!
//! The text is cut into blocks, and each gets a role. Then all that is about one size of board is
//! judged together: its answers, its search and its total must agree.

mod blocks;
mod boards;
mod cause;
mod counts;
mod faults;
mod grounds;
mod incomplete;
mod judgement;
mod large;
mod part;
mod program;
mod replay;
mod report;
mod source;
mod tally;

pub use blocks::{Block, Content, Reason, Role, TextLine};
pub use boards::{Defect, LARGEST_LISTED, Printed};
pub use cause::{Cause, Evidence, Slope, Suspect};
pub use counts::Count;
pub use grounds::{Ground, Verdict};
pub use judgement::{Judgement, judge};
pub use part::Part;
pub use replay::{Action, Ending, Mistake, Replay, Step};
pub use report::{Boards, Finding, Options, Reading, Report, check};
pub use tally::{Tally, tally};
