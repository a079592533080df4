//! What has been handed in and chosen.

use std::rc::Rc;

use queens_engine::{
    board::Size,
    check::{Reading, Role},
};
use queens_shell::output::OutputNote;
use yew::prelude::*;

use super::{boards::Pages, draft::Draft, place::Choices};
use crate::check::words::form as words;

#[derive(Clone)]
pub struct State {
    pub draft: Draft,
    /// The draft's text, once its verdict has been asked for.
    pub checked: Option<Rc<String>>,
    pub choices: Choices,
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
    Role(u32, Role),
    Part(usize),
    Turn(Pages),
    Answered { needs_size: bool },
}

impl State {
    /// As this tab was left. A link with another size is for a text that is yet to come.
    pub fn opened(linked: Option<Size>) -> Self {
        let mut draft = Draft::kept();
        if linked.is_some() && linked != draft.note.size {
            (draft.note.size, draft.note.is_checked) = (linked, false);
        }
        let (kept, fresh) = (Choices::kept(draft.text.length()), Self::new(draft));
        Self { choices: kept.unwrap_or(fresh.choices), ..fresh }
    }

    fn new(draft: Draft) -> Self {
        let checked = draft.note.is_checked.then(|| Rc::new(String::from(&draft.text)));
        let choices =
            Choices { reading: draft.note.way.map(Reading::Output), ..Choices::default() };
        Self { draft, checked, choices, needs_size: false, refusal: None }
    }
}

impl Reducible for State {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let mut next = (*self).clone();
        let (size, choices) = (&mut next.draft.note.size, &mut next.choices);
        match change {
            Change::Draft(draft) if draft.is_too_long() => {
                next.refusal = Some(words::too_large(None))
            }
            Change::Draft(mut draft) => {
                // A size belongs to the text that is checked with it, and goes with that text.
                draft.note.size = size.filter(|_| self.checked.is_none());
                next = Self::new(draft);
            }
            Change::Sample(text) => {
                let note = OutputNote { is_checked: true, ..OutputNote::default() };
                next = Self::new(Draft { text: text.into(), note });
            }
            Change::Refuse(why) => next.refusal = Some(why),
            // A refusal stays, so that no verdict is taken for one on the text that was refused.
            Change::Check if self.draft.text.trim().length() == 0 => {
                next.refusal.get_or_insert(words::EMPTY.into());
            }
            Change::Check if self.checked.is_some() => return self,
            Change::Check => {
                next.draft.note.is_checked = true;
                next = Self { refusal: next.refusal, ..Self::new(next.draft) };
            }
            Change::Size(chosen) => {
                let reading = choices.reading.filter(|_| self.needs_size);
                (*size, *choices) = (
                    chosen,
                    Choices { reading, roles: choices.roles.clone(), ..Choices::default() },
                );
                (next.needs_size, next.refusal) = (false, None);
            }
            Change::Reading(reading) => {
                let own = if let Reading::Output(way) = reading { way.size } else { None };
                (*size, *choices) = (
                    size.and(own.or(*size)),
                    Choices { reading: Some(reading), ..Choices::default() },
                );
            }
            Change::Role(block, role) => {
                choices.roles.retain(|&(other, _)| other != block);
                choices.roles.push((block, role));
                (choices.part, choices.pages) = (None, Pages::default());
            }
            Change::Part(part) => (choices.part, choices.pages) = (Some(part), Pages::default()),
            Change::Turn(pages) => choices.pages = pages,
            Change::Answered { needs_size } => next.needs_size = needs_size,
        }
        Rc::new(next)
    }
}
