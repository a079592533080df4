//! What a puzzle is called, in links and in saves.

use queens_engine::puzzle::{CLASSICS, Date, Level};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// Which puzzle this is. A shelf keeps one attempt for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Graded(Level),
    /// An index into [`CLASSICS`], stored as that classic's id.
    #[serde(serialize_with = "write_classic", deserialize_with = "read_classic")]
    Classic(usize),
    Daily(Date),
}

impl Origin {
    /// Classics have no grade.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Graded(level) => Some(level),
            Self::Daily(date) => Some(date.daily_level()),
            Self::Classic(_) => None,
        }
    }
}

fn write_classic<S: Serializer>(index: &usize, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(CLASSICS[*index].id)
}

fn read_classic<'de, D: Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    let id = String::deserialize(deserializer)?;
    CLASSICS
        .iter()
        .position(|classic| classic.id == id)
        .ok_or_else(|| Error::custom("no such classic"))
}
