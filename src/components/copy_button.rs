use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    components::{
        controls::{Button, live, send},
        markup::group,
    },
    platform::page,
};

const NOTE_MS: u32 = 3000;

/// Where there is no clipboard, the player must be able to select the text.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// The caller shows the text.
    Shown,
    /// Likewise, and it is copied without waiting for a press.
    ShownAndCopied,
    AddressBar,
}

#[derive(PartialEq, Properties)]
struct Props {
    label: AttrValue,
    text: AttrValue,
    source: Source,
}

/// A button that copies `text` and says whether it could.
pub fn copy_button(label: &str, text: &str, source: Source) -> Html {
    html! { <CopyButton label={label.to_owned()} text={text.to_owned()} {source} /> }
}

struct CopyButton {
    note: &'static str,
    _fade: Option<Timeout>,
}

#[derive(Clone)]
enum Msg {
    Copy,
    Copied(bool),
    Fade,
}

impl Component for CopyButton {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        if ctx.props().source == Source::ShownAndCopied {
            ctx.link().send_message(Msg::Copy);
        }
        Self { note: "", _fade: None }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        match message {
            Msg::Copy => page::copy(&ctx.props().text, ctx.link().callback(Msg::Copied)),
            Msg::Copied(true) => {
                let fade = send(ctx, Msg::Fade);
                *self = Self {
                    note: "Copied",
                    _fade: Some(Timeout::new(NOTE_MS, move || fade.emit(()))),
                };
            }
            Msg::Copied(false) if ctx.props().source == Source::AddressBar => {
                self.note = "No clipboard: use the address bar";
            }
            Msg::Copied(false) => self.note = "No clipboard: select the text",
            Msg::Fade => self.note = "",
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let button =
            Button::new(&ctx.props().label, send(ctx, Msg::Copy)).icon("copy").class("small");
        group("copy", [live("span", "", self.note), button.view()])
    }
}
