//! The engine's tests, one module for each of its own, all through the public interface.

mod board;
mod game;
mod deduce;
mod count;
mod notation;
mod oracle;
mod puzzle;
mod hint;
mod oracle;
mod search;
mod support;
mod trace;
