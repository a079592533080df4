//! The text of a save: `{"version":1,"data":…}`. `docs/formats.md` describes the data.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

const VERSION: u8 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u8,
    data: T,
}

pub fn encode<T: Serialize>(data: &T) -> Option<String> {
    serde_json::to_string(&Envelope { version: VERSION, data }).ok()
}

/// `None` for a save that is damaged, out of range or of a later version.
pub fn decode<T: DeserializeOwned>(text: &str) -> Option<T> {
    let (Envelope { version, data }, _) = serde_json_core::from_str(text).ok()?;
    (version == VERSION).then_some(data)
}
