//! The text of a save: `{"version":1,"data":…}`. `docs/formats.md` describes the data.

use queens_engine::game::{Collection, Game};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

/// Turns one version's data into the next one's, unless it is damaged.
pub type Migration = fn(Value) -> Option<Value>;

/// What a slot holds.
pub trait Saved: Clone + Default + PartialEq + Serialize + DeserializeOwned + 'static {
    /// The steps from version 1 to today's, which is therefore one more than their number.
    const MIGRATIONS: &[Migration] = &[];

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Deserialize)]
struct Header {
    version: usize,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: usize,
    data: T,
}

pub fn encode<T: Saved>(data: &T) -> Option<String> {
    serde_json::to_string(&Envelope { version: T::MIGRATIONS.len() + 1, data }).ok()
}

pub fn decode<T: Saved>(text: &str) -> Result<T, Unreadable> {
    let Header { version } = parse(text)?;
    let taken = version.checked_sub(1).ok_or(Unreadable::Damaged)?;
    let steps = T::MIGRATIONS.get(taken..).ok_or(Unreadable::Newer)?;
    let Envelope { data, .. } = parse(text)?;
    let current = steps.iter().try_fold(data, |data, step| step(data));
    current.and_then(|data| serde_json::from_value(data).ok()).ok_or(Unreadable::Damaged)
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    serde_json::from_str(text).map_err(|_| Unreadable::Damaged)
}
