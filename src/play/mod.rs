//! Free play: any size, any position.

mod link;
mod view;
mod words;

pub use view::Play;
