//! The browser's services. Nothing here knows about chess, and every handle stops when dropped.

pub mod clock;
pub mod location;
pub mod page;
pub mod storage;
pub mod worker;
