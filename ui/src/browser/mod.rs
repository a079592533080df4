//! The browser's services. Nothing here knows about chess, and every handle stops when dropped.

pub mod canvas;
pub mod clipboard;
pub mod clock;
pub mod files;
pub mod habits;
pub mod history;
pub mod intl;
pub mod keys;
pub mod location;

pub mod page;

pub mod presses;
pub mod storage;
pub mod worker;
