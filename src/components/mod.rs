//! The parts that screens share.

pub mod board;
pub mod controls;
pub mod copy_button;
pub mod dialog;
pub mod markup;
pub mod table;
