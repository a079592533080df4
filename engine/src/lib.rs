//! Rules, solvers, hints and puzzles for the N-queens problem, on boards from 1×1 to 26×26.
//!
//! The engine has no clock, no entropy and no browser: the same call gives the same answer on
//! every platform. It returns facts and leaves the wording to its caller.

#![warn(missing_docs)]

pub mod board;
pub mod count;
pub mod deduce;
pub mod game;
pub mod hint;
pub mod notation;
pub mod puzzle;
pub mod search;
pub mod trace;

/// Stores a type as the text that it displays and parses, so that saves read as links do.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
use serde_as_text;
