//! The engine's tests, one module for each of its own, all through the public interface.

mod board;
mod game;
mod oracle;
mod support;
