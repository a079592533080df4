//! What stops a search before it starts.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// The sizes of a very large board.
pub const SIZES: RangeInclusive<u32> = 27..=3_000_000;

/// Why a very large board cannot be worked on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The size is not one of [`SIZES`].
    #[error("the size must be from 27 to 3,000,000, not {0}")]
    Size(u32),
    /// The memory for the board was refused.
    #[error("there is not enough memory")]
    OutOfMemory,
}

/// Like `collect`, but a refusal of the memory is an error and not an abort.
pub(super) fn try_collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut all = Vec::new();
    all.try_reserve_exact(items.len()).map_err(|_| Error::OutOfMemory)?;
    all.extend(items);
    Ok(all)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_that_is_refused_is_an_error() {
        assert_eq!(try_collect(0..usize::MAX / 32), Err(Error::OutOfMemory));
    }
}
