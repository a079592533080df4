//! Links to Watch: a search or a race, a step of it, and how it is shown.

use std::num::NonZero;

use queens_engine::{
    board::{Position, Size},
    trace::{Algorithm, Goal},
};
use queens_shell::links;
use queens_ui::link::{LinkError, Named, Parameters, position_parameters};

use crate::common::language::Language;

const RACES: &str = "a race takes two to four of columns, rows, forward and fewest, each once";

/// A search, paused at a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WatchLink {
    pub search: Search,
    pub step: u64,
    pub language: Language,
    pub labels: Labels,
    /// Without one, the order decides.
    pub panel: Option<Panel>,
    /// Steps a second, in place of the saved speed.
    pub speed: Option<NonZero<u32>>,
    /// The number of questions of a quiz that starts at the step.
    pub quiz: Option<NonZero<u32>>,
}

/// A race, paused after so many checks.
#[derive(Clone, Debug, PartialEq)]
pub struct RaceLink {
    /// Two or more, each once.
    pub orders: Vec<Algorithm>,
    /// All else. Its step and its speed count checks, and its order means nothing.
    pub watch: WatchLink,
}

/// What the solver on the Watch screen is asked to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Search {
    pub start: Position,
    pub order: Algorithm,
    pub goal: Goal,
}

/// How squares and lines are named: as in chess, or as the program counts them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Labels {
    #[default]
    Chess,
    Index,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panel {
    Code,
    Stack,
    Tree,
    Options,
    Solutions,
    Compare,
}

impl Named for Labels {
    const NAMES: &[(Self, &str)] = &[(Self::Chess, "chess"), (Self::Index, "index")];
}

impl Named for Panel {
    const NAMES: &[(Self, &str)] = &[
        (Self::Code, "code"),
        (Self::Stack, "stack"),
        (Self::Tree, "tree"),
        (Self::Options, "options"),
        (Self::Solutions, "solutions"),
        (Self::Compare, "compare"),
    ];
}

impl Search {
    /// Whether it looks beyond the line that it is filling.
    pub const fn looks_ahead(&self) -> bool {
        !matches!(self.order, Algorithm::Rows | Algorithm::Columns)
    }
}

impl From<Position> for WatchLink {
    fn from(start: Position) -> Self {
        Self {
            search: Search { start, order: Algorithm::Columns, goal: Goal::First },
            step: 0,
            language: Language::default(),
            labels: Labels::default(),
            panel: None,
            speed: None,
            quiz: None,
        }
    }
}

impl WatchLink {
    pub fn read(parameters: &Parameters) -> Result<Self, LinkError> {
        let start = parameters.position()?.unwrap_or(Position::empty(Size::CLASSIC));
        let plain = Self::from(start).search;
        let order = parameters.get("order")?.unwrap_or(plain.order);
        Ok(Self {
            search: Search { start, order, goal: parameters.get("goal")?.unwrap_or(plain.goal) },
            step: parameters.step()?,
            language: parameters.choice("lang")?.unwrap_or_default(),
            labels: parameters.choice("labels")?.unwrap_or_default(),
            panel: parameters.choice("panel")?,
            speed: parameters.positive("speed")?,
            quiz: parameters.positive("quiz")?,
        })
    }

    /// Writes all that differs from the defaults. `puzzle` is the link that Take over leads back to.
    pub fn write(&self, puzzle: Option<&str>) -> String {
        self.write_with(&format!("order={}", self.search.order), puzzle)
    }

    fn write_with(&self, orders: &str, puzzle: Option<&str>) -> String {
        let Search { start, goal, .. } = &self.search;
        let mut text = format!("#/watch?{}&{orders}&goal={goal}", position_parameters(start));
        for (name, value) in [
            ("lang", (self.language != Language::default()).then(|| self.language.name().into())),
            ("labels", (self.labels != Labels::default()).then(|| self.labels.name().into())),
            ("panel", self.panel.map(|panel| panel.name().into())),
            ("speed", self.speed.map(|speed| speed.to_string())),
            ("quiz", self.quiz.map(|questions| questions.to_string())),
        ] {
            text.extend(value.map(|value| format!("&{name}={value}")));
        }
        format!("{text}{}&step={}", links::puzzle_parameter(puzzle), self.step)
    }

    /// The language of the listing. The orders that look ahead are written in Python only.
    pub const fn shown_language(&self) -> Language {
        if self.search.looks_ahead() { Language::Python } else { self.language }
    }

    pub fn panels(&self) -> impl Iterator<Item = Panel> + use<> {
        let looks_ahead = self.search.looks_ahead();
        Panel::all().filter(move |&panel| panel != Panel::Options || looks_ahead)
    }

    pub fn shown_panel(&self) -> Panel {
        match self.panel {
            None | Some(Panel::Options) if self.search.looks_ahead() => Panel::Options,
            None | Some(Panel::Options) => Panel::Code,
            Some(panel) => panel,
        }
    }
}

impl RaceLink {
    pub const FEWEST_ORDERS: usize = 2;

    /// The race of all orders on the board that Watch has.
    pub fn of_all(link: &WatchLink) -> Self {
        Self::new(Algorithm::ALL.to_vec(), &WatchLink { step: 0, speed: None, ..*link })
    }

    fn new(orders: Vec<Algorithm>, link: &WatchLink) -> Self {
        let search = Search { order: Algorithm::Columns, ..link.search };
        Self { orders, watch: WatchLink { search, panel: None, quiz: None, ..*link } }
    }

    /// `None` if the link is to one search, or to the comparison.
    pub fn read(parameters: &Parameters) -> Result<Option<Self>, LinkError> {
        let Some(text) = parameters.text("race")? else { return Ok(None) };
        let refusal = || LinkError::value("race", text, RACES);
        let mut orders = vec![];
        for name in text.split(',') {
            let order = name.parse().ok().filter(|order| !orders.contains(order));
            orders.push(order.ok_or_else(refusal)?);
        }
        if orders.len() < Self::FEWEST_ORDERS {
            return Err(refusal());
        }
        let link = WatchLink::read(parameters)?;
        Ok((link.panel != Some(Panel::Compare)).then(|| Self::new(orders, &link)))
    }

    pub fn write(&self, puzzle: Option<&str>) -> String {
        let names: Vec<_> = self.orders.iter().map(Algorithm::to_string).collect();
        self.watch.write_with(&format!("race={}", names.join(",")), puzzle)
    }

    /// One order by itself, at a step of its own.
    pub fn alone(&self, order: Algorithm, step: u64) -> WatchLink {
        WatchLink { search: Search { order, ..self.watch.search }, step, speed: None, ..self.watch }
    }
}
