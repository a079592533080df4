//! Names, as links hold them.

use std::fmt::Display;

/// The one of `values` that displays as `text`, but for letter case and white space around it.
pub(crate) fn find_named<T: Display>(values: impl IntoIterator<Item = T>, text: &str) -> Option<T> {
    values.into_iter().find(|value| value.to_string().eq_ignore_ascii_case(text.trim()))
}
