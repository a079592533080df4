//! Buttons, fields and readouts. They hold no state, so they are plain functions, which also weigh
//! far less in the bundle than components do.

mod button;
mod fields;
mod readouts;

pub use button::{Button, pressable};
pub use fields::{checkbox, select, size_select, slider};
use gloo::events::EventListener;
pub use readouts::{alert, figures, live, region, status, table, worker_failure};
use yew::prelude::*;

use super::markup::{attributes, element, leaf, plain};
use crate::{platform::page, route::Route};

/// A callback that sends a component this message.
pub fn send<C: Component<Message: Clone>>(ctx: &Context<C>, message: C::Message) -> Callback<()> {
    ctx.link().callback(move |()| message.clone())
}

/// Sends a component the message that a key stands for, until the listener is dropped.
pub fn shortcuts<C: Component>(
    ctx: &Context<C>,
    meaning: fn(&str) -> Option<C::Message>,
) -> EventListener {
    let link = ctx.link().clone();
    let on_key =
        move |key: String| meaning(&key).map(|message| link.send_message(message)).is_some();
    page::on_shortcut(on_key.into())
}

/// One of the drawings at the top of `index.html`.
pub fn icon(name: &str) -> Html {
    let drawing = leaf("use", attributes! { "href": &format!("#{name}-icon") });
    element("svg", attributes! { "class": "icon", "aria-hidden": "true" }, drawing)
}

pub fn link(class: &'static str, label: &str, route: &Route) -> Html {
    element("a", attributes! { "class": class, "href": &route.to_string() }, plain(label))
}

/// The value of an ARIA state.
pub const fn truth(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}
