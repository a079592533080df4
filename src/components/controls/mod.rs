//! Buttons, fields and readouts.

mod button;
mod copy;
mod failure;
mod fields;
mod id;
mod number;
mod readouts;

pub use button::{Button, Icon};
pub use copy::CopyButton;
pub use failure::WorkerFailure;
pub use fields::{Checkbox, Select, SizeSelect, Slider};
pub use id::use_id;
pub use number::NumberField;
pub use readouts::{Alert, DataTable, Figures, Status};
