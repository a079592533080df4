//! The engine's tests, one module for each of its own, all through the public interface.

mod board;
mod check;
mod collection;
mod count;
mod deduce;
mod game;
mod hint;
mod journey;
mod large;
mod local;
mod make;
mod notation;
mod oracle;
mod practice;
mod proof;
mod puzzle;
mod regions;
mod review;
mod search;
mod shortage;
mod support;
mod text;
mod trace;
