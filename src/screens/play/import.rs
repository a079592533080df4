//! Reads a pasted position and previews how it was read.

use queens_engine::{
    board::{Position, Size},
    notation::{self, ReadError, Reading},
};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::{
    components::{
        board::thumbnail,
        controls::{Button, alert, group, prose, select, send},
    },
    platform::page,
    words,
};

/// More than this many positions in one text are not offered; 64 KB can hold thousands.
const MOST_OFFERED: usize = 3000;

const EXAMPLES: &str = "<p class=muted>Paste squares (<code>b4 d5</code>), a FEN, an index list \
    (<code>[1, 3, 0, 2]</code>) or a grid of <code>Q</code> and <code>.</code>, \
    such as a program's whole output.</p>";

#[derive(PartialEq, Properties)]
pub struct Props {
    /// For text that does not give a size.
    pub size: Size,
    pub on_load: Callback<Position>,
}

pub struct Import {
    /// `None` while the box is empty and Load has not been pressed.
    reading: Option<Result<Reading, ReadError>>,
    chosen: usize,
}

#[derive(Clone)]
pub enum Msg {
    Typed(String),
    Choose(usize),
    Load,
}

impl Import {
    fn preview(&self, ctx: &Context<Self>, reading: &Reading) -> Html {
        let position = &reading.positions[self.chosen];
        let count = reading.positions.len().min(MOST_OFFERED);
        let picker = (count > 1).then(|| {
            let options =
                (1..=count).map(|number| (number.to_string(), format!("{number} of {count}")));
            select("Solution", options.collect(), self.chosen, ctx.link().callback(Msg::Choose))
        });
        let summary = html! { <p aria-live="polite">{summary(reading, position)}</p> };
        group(
            "preview",
            vec![thumbnail(position), group("", vec![summary, picker.unwrap_or_default()])],
        )
    }
}

fn summary(reading: &Reading, position: &Position) -> String {
    let format = words::format_name(reading.format, reading.counted_from_one);
    let (queens, blocked) = (position.all_queens(), position.blocked());
    let mut text = format!(
        "Read as {format}: {}, {}",
        position.size(),
        words::count(queens.len() as u64, "queen")
    );
    if !queens.is_empty() {
        text += &format!(" ({})", words::list(queens, "and"));
    }
    if !blocked.is_empty() {
        text += &format!(", {}", words::count(blocked.len() as u64, "blocked square"));
    }
    text + &match position.conflicts().first() {
        Some(&[a, b]) => {
            format!(". Not a solution: {a} and {b} share {}.", words::line_between(a, b))
        }
        None if position.is_solved() => ". It is a correct solution.".into(),
        None => ". No conflicts.".into(),
    }
}

impl Component for Import {
    type Message = Msg;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { reading: None, chosen: 0 }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let read = |text: &str| notation::read(text, ctx.props().size);
        match message {
            Msg::Typed(text) => {
                *self = Self { reading: (!text.is_empty()).then(|| read(&text)), chosen: 0 }
            }
            Msg::Choose(index) => self.chosen = index,
            Msg::Load => {
                if let Ok(reading) = self.reading.get_or_insert_with(|| read("")) {
                    ctx.props().on_load.emit(reading.positions[self.chosen]);
                }
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let oninput = ctx.link().callback(|event: InputEvent| {
            Msg::Typed(event.target_unchecked_into::<HtmlTextAreaElement>().value())
        });
        let outcome = match &self.reading {
            None => prose(EXAMPLES),
            Some(Ok(reading)) => self.preview(ctx, reading),
            Some(Err(cause)) => alert(&format!("That cannot be read: {cause}.")),
        };
        group(
            "import",
            vec![
                html! { <label for="position">{"Position"}</label> },
                html! { <textarea id="position" rows="6" spellcheck="false" autocapitalize="off" {oninput} /> },
                group("outcome", vec![outcome]),
                Button::new("Load", send(ctx, Msg::Load)).class("primary").view(),
            ],
        )
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        if first_render {
            page::focus("#position");
        }
    }
}
