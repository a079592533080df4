//! The player's settings, as every component may read and change them.

use yew::prelude::*;

#[derive(Clone, Default)]
pub struct Toggle {
    pub is_on: bool,
    pub set: Callback<bool>,
}

/// Its callback never changes what it does, so a new one is no reason to redraw.
impl PartialEq for Toggle {
    fn eq(&self, other: &Self) -> bool {
        self.is_on == other.is_on
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Options {
    pub shade: Toggle,
    pub letter_keys: Toggle,
}

#[hook]
pub fn use_options() -> Options {
    use_context().unwrap_or_default()
}
