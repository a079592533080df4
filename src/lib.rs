//! The app, which is built as two modules: the page, and an annex that loads when Watch is opened.
//!
//! Each module below may import only those that `tests::LAYERS` lists before it.

pub mod annex;
pub mod app;
mod components;
mod model;
mod module;
mod origin;
mod presenter;
mod route;
mod runner;
mod screens;
mod store;
#[cfg(test)]
mod tests;

mod words;
