//! Buttons, fields, dialogs and readouts.

mod button;
mod confirm;
mod copy;
mod dialog;
mod fields;
mod id;
mod keys;
mod menu;
mod number;
mod readouts;
mod teaser;
mod text;
pub mod typed;
pub mod words;

pub use button::{Button, Icon};
pub use confirm::Confirm;
pub use copy::CopyButton;
pub use dialog::{Dialog, is_dialog_open, use_dialog_watcher};
pub use fields::{Checkbox, Select, SizeSelect, Slider};
pub use id::use_id;
pub use keys::{KeyList, Keys};
pub use menu::Menu;
pub use number::NumberField;
pub use readouts::{Alert, DataTable, Figures, Status};
pub use teaser::Teaser;
pub use text::{text, verbatim};
