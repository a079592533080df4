//! Reads a pasted position and previews how it was read.

use std::rc::Rc;

use queens_engine::{
    board::{Position, Size},
    notation::Reading,
};
use queens_worker::{Reply, Request};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::{
    components::{
        board::Thumbnail,
        controls::{Button, alert, live, select, send, worker_failure},
        markup::{attributes, element, group, plain, prose},
    },
    query::Query,
    words,
};

const EXAMPLES: &str = "<p class=muted>Paste squares (<code>b4 d5</code>), a FEN, an index list \
    (<code>[1, 3, 0, 2]</code>) or a grid of <code>Q</code> and <code>.</code>, \
    such as a program’s whole output.</p>";

#[derive(PartialEq, Properties)]
pub struct Props {
    /// For text that does not give a size.
    pub size: Size,
    pub on_load: Callback<Position>,
}

pub struct Import {
    reader: Query,
    /// The last reply stays on show while the next is on its way, so typing does not flicker.
    shown: Option<Rc<Reply>>,
    chosen: usize,
    /// Load was pressed before the reply came.
    loading: bool,
}

#[derive(Clone)]
pub enum Msg {
    Typed(String),
    Choose(usize),
    Load,
    Answered,
    Retry,
}

impl Import {
    fn position<'a>(&self, reading: &'a Reading) -> &'a Position {
        &reading.positions[self.chosen.min(reading.positions.len() - 1)]
    }

    fn preview(&self, ctx: &Context<Self>, reading: &Reading) -> Html {
        let position = self.position(reading);
        let count = reading.positions.len();
        let picker = (count > 1).then(|| {
            let options =
                (1..=count).map(|number| (number.to_string(), format!("{number} of {count}")));
            select("Solution", options.collect(), self.chosen, ctx.link().callback(Msg::Choose))
        });
        let summary = live("p", "", &summary(reading, position));
        group(
            "preview",
            [
                html! { <Thumbnail position={*position} /> },
                group("", [summary, picker.unwrap_or_default()]),
            ],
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

    fn create(ctx: &Context<Self>) -> Self {
        Self {
            reader: Query::new(send(ctx, Msg::Answered)),
            shown: None,
            chosen: 0,
            loading: false,
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let read = |text| Request::Read(text, ctx.props().size);
        match message {
            Msg::Typed(text) => {
                self.reader.ask((!text.is_empty()).then(|| read(text)));
                (self.chosen, self.loading) = (0, false);
            }
            Msg::Choose(index) => self.chosen = index,
            Msg::Load => {
                if !self.reader.is_asked() {
                    self.reader.ask(Some(read(String::new())));
                }
                self.loading = true;
            }
            Msg::Answered => {}
            Msg::Retry => self.reader.retry(),
        }
        if !self.reader.is_pending() {
            self.shown = self.reader.reply();
            if let (true, Some(Reply::Read(Ok(reading)))) = (self.loading, self.shown.as_deref()) {
                ctx.props().on_load.emit(*self.position(reading));
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let oninput = ctx.link().callback(|event: InputEvent| {
            Msg::Typed(event.target_unchecked_into::<HtmlTextAreaElement>().value())
        });
        let outcome = match self.shown.as_deref() {
            Some(Reply::Read(Ok(reading))) => self.preview(ctx, reading),
            Some(Reply::Read(Err(cause))) => alert(&format!("That cannot be read: {cause}.")),
            _ if self.reader.has_failed() => worker_failure(send(ctx, Msg::Retry)),
            _ => prose(EXAMPLES),
        };
        group(
            "import",
            [
                element("label", attributes! { "for": "position" }, plain("Position")),
                html! { <textarea id="position" rows="6" autofocus=true spellcheck="false" autocapitalize="off" {oninput} /> },
                group("outcome", [outcome]),
                Button::new("Load", send(ctx, Msg::Load)).class("primary").view(),
            ],
        )
    }
}
