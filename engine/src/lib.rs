//! Rules, solvers, hints and puzzles for the N-queens problem on boards from 1×1 to 26×26, local
//! search for up to three million queens, and verdicts on what other programs print.
//!
//! The engine has no clock, no entropy and no browser: the same call gives the same answer on
//! every platform. It returns facts and leaves the wording to its caller; only errors display as
//! English.

#![warn(missing_docs)]

pub mod board;
pub mod check;
pub mod count;
mod first_release;
pub mod game;
pub mod journey;
pub mod local;
pub mod make;
pub mod notation;
pub mod practice;
pub mod published;
pub mod puzzle;
mod random;
pub mod reason;
pub mod regions;
pub mod review;
pub mod search;
mod text;
pub mod trace;

pub use first_release::{deduce, hint};
