//! What has been handed in and chosen.

use std::rc::Rc;

use queens_engine::{board::Size, check::Reading};
use queens_shell::output::OutputNote;
use yew::prelude::*;

use super::draft::Draft;
use crate::check::words::form as words;

#[derive(Clone)]
pub struct State {
    pub draft: Draft,
    /// The draft's text, once its verdict has been asked for.
    pub checked: Option<Rc<String>>,
    pub size: Option<Size>,
    pub reading: Option<Reading>,
    pub needs_size: bool,
    pub refusal: Option<String>,
}

pub enum Change {
    Draft(Draft),
    Sample(&'static str),
    Refuse(String),
    Check,
    Size(Option<Size>),
    Reading(Reading),
    Answered { needs_size: bool },
}

impl State {
    pub fn new(draft: Draft, size: Option<Size>) -> Self {
        let checked = draft.note.is_checked.then(|| Rc::new(String::from(&draft.text)));
        let reading = draft.note.way.map(Reading::Output);
        Self { draft, checked, size, reading, needs_size: false, refusal: None }
    }
}

impl Reducible for State {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let refused = |why| Self { refusal: Some(why), ..(*self).clone() };
        let same = Self { refusal: None, ..(*self).clone() };
        Rc::new(match change {
            Change::Draft(draft) if draft.is_too_long() => refused(words::too_large(None)),
            Change::Draft(draft) => Self::new(draft, self.size),
            Change::Sample(text) => {
                let note = OutputNote { file: None, is_checked: true, way: None };
                Self::new(Draft { text: text.into(), note }, None)
            }
            Change::Refuse(why) => refused(why),
            // A refusal stays, so that no verdict is taken for one on the text that was refused.
            Change::Check if self.draft.text.trim().length() == 0 => {
                refused(self.refusal.clone().unwrap_or(words::EMPTY.into()))
            }
            Change::Check if self.checked.is_some() => return self,
            Change::Check => {
                let note = OutputNote { is_checked: true, ..same.draft.note };
                let refusal = self.refusal.clone();
                Self { refusal, ..Self::new(Draft { note, ..same.draft }, self.size) }
            }
            Change::Size(size) => Self {
                size,
                reading: self.reading.filter(|_| self.needs_size),
                needs_size: false,
                ..same
            },
            Change::Reading(reading) => {
                let own = if let Reading::Output(way) = reading { way.size } else { None };
                Self { reading: Some(reading), size: self.size.and(own.or(self.size)), ..same }
            }
            Change::Answered { needs_size } => Self { needs_size, ..(*self).clone() },
        })
    }
}
