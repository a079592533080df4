//! The text of a save: `{"version":1,"data":…}`. `docs/formats.md` describes the data.

use queens_engine::game::{Collection, Game};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

/// Released keys are frozen, so a new fact takes a new key, and every key is at its first version.
const VERSION: u64 = 1;

/// What a slot holds.
pub trait Saved: Clone + Default + PartialEq + Serialize + DeserializeOwned + 'static {
    /// Adds to another tab's save whatever of `ours` must not be lost, and says whether there was
    /// any. By default theirs wins.
    fn take_in(&mut self, _ours: &Self) -> bool {
        false
    }
}

impl Saved for Game {}

impl Saved for Collection {
    fn take_in(&mut self, ours: &Self) -> bool {
        self.merge(ours)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Unreadable {
    Damaged,
    Newer,
}

/// The data stays unread until its version is known.
#[derive(Deserialize)]
struct Envelope<'a> {
    version: u64,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

pub fn encode<T: Saved>(data: &T) -> String {
    let data = serde_json::to_string(data).expect("a save has no map whose keys are not text");
    format!("{{\"version\":{VERSION},\"data\":{data}}}")
}

pub fn decode<T: Saved>(text: &str) -> Result<T, Unreadable> {
    serde_json::from_str(data_of(text)?).map_err(|_| Unreadable::Damaged)
}

fn data_of(text: &str) -> Result<&str, Unreadable> {
    match serde_json::from_str(text) {
        Ok(Envelope { version: VERSION, data }) => Ok(data.map_or("null", RawValue::get)),
        Ok(Envelope { version, .. }) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}
