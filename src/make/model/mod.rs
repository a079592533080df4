mod draft;
mod editor;
#[cfg(test)]
mod tests;

pub use draft::{Draft, letter};
pub use editor::{Action, Editor, Note, Tool};
