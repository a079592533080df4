//! Buttons, fields and figures. They hold no state, so they are plain functions, which also weigh
//! far less in the bundle than components do.

use std::rc::Rc;

use queens_engine::board::Size;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::{html::onclick, prelude::*};

use crate::{
    components::markup::{
        Attributes, all, attributes, element, group, keyed, leaf, node, nothing, plain, tag, text,
    },
    route::Route,
};

/// A callback that sends a component this message.
pub fn send<C: Component<Message: Clone>>(ctx: &Context<C>, message: C::Message) -> Callback<()> {
    ctx.link().callback(move |()| message.clone())
}

/// One of the drawings at the top of `index.html`.
pub fn icon(name: &str) -> Html {
    let drawing = leaf("use", attributes! { "href": &format!("#{name}-icon") });
    element("svg", attributes! { "class": "icon", "aria-hidden": "true" }, drawing)
}

pub fn link(class: &'static str, label: &str, route: &Route) -> Html {
    element("a", attributes! { "class": class, "href": &route.to_string() }, plain(label))
}

pub struct Button<'a> {
    label: &'a str,
    on_press: Callback<()>,
    class: &'static str,
    icon: &'static str,
    key: &'static str,
    enabled: bool,
    pressed: &'static str,
}

impl<'a> Button<'a> {
    pub const fn new(label: &'a str, on_press: Callback<()>) -> Self {
        Self { label, on_press, class: "", icon: "", key: "", enabled: true, pressed: "" }
    }

    pub const fn class(mut self, class: &'static str) -> Self {
        self.class = class;
        self
    }

    pub const fn icon(mut self, icon: &'static str) -> Self {
        self.icon = icon;
        self
    }

    /// Names the button's shortcut in its tooltip.
    pub const fn key(mut self, key: &'static str) -> Self {
        self.key = key;
        self
    }

    /// A disabled button keeps the focus, so undoing to the start does not strand a keyboard.
    pub const fn enabled(mut self, enabled: bool) -> Self {
        self.enabled = enabled;
        self
    }

    pub const fn pressed(mut self, pressed: bool) -> Self {
        self.pressed = truth(pressed);
        self
    }

    pub fn view(self) -> Html {
        let title = if self.key.is_empty() {
            String::new()
        } else {
            format!("{} ({})", self.label, self.key)
        };
        let disabled = if self.enabled { "" } else { "true" };
        let attributes = attributes! {
            "class": self.class,
            "title": &title,
            "aria-disabled": disabled,
            "aria-pressed": self.pressed,
        };
        let icon = if self.icon.is_empty() { nothing() } else { icon(self.icon) };
        let on_press = if self.enabled { self.on_press } else { Callback::noop() };
        pressable(attributes, all([icon, text("span", "", self.label)]), on_press)
    }
}

/// A button with any attributes and content.
pub fn pressable(attributes: Attributes, content: Html, on_press: Callback<()>) -> Html {
    let mut button = node("button", attributes, content);
    button
        .set_listeners([Some(Rc::new(onclick::Wrapper::new(on_press.reform(|_| ()))) as _)].into());
    button.into()
}

/// The value of an ARIA state.
pub const fn truth(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}

pub fn checkbox(label: &'static str, checked: bool, on_toggle: Callback<()>) -> Html {
    let input = html! { <input type="checkbox" {checked} onchange={on_toggle.reform(|_| ())} /> };
    tag("label", "check", all([input, label.into()]))
}

/// A drop-down of values with their labels. It reports the index of the one picked.
pub fn select(
    label: &'static str,
    options: Vec<(String, String)>,
    chosen: usize,
    on_pick: Callback<usize>,
) -> Html {
    let id: String = label.chars().filter(char::is_ascii_alphabetic).collect();
    let onchange = on_pick.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
    });
    let options = options.into_iter().enumerate().map(|(index, (value, label))| {
        // A new key makes a new option: one that the player has touched ignores `selected`.
        let selected = if index == chosen { "selected" } else { "" };
        let option =
            node("option", attributes! { "value": &value, "selected": selected }, plain(&label));
        keyed(&(value + selected), option)
    });
    let select = html! { <select id={id.clone()} {onchange}>{for options}</select> };
    group("field", [element("label", attributes! { "for": &id }, plain(label)), select])
}

pub fn size_select(sizes: Vec<Size>, chosen: Size, on_pick: Callback<Size>) -> Html {
    let options = sizes.iter().map(|size| (size.get().to_string(), size.to_string())).collect();
    let chosen = sizes.iter().position(|&size| size == chosen).unwrap_or_default();
    select("Board size", options, chosen, on_pick.reform(move |index: usize| sizes[index]))
}

/// A slider from 0 to `max`. `spoken` is its value in words.
pub fn slider(
    label: &'static str,
    value: u64,
    max: u64,
    spoken: String,
    on_slide: Callback<u64>,
) -> Html {
    let oninput = on_slide.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as u64
    });
    let (max, value) = (max.to_string(), value.to_string());
    html! { <input type="range" aria-label={label} aria-valuetext={spoken} {max} {value} {oninput} /> }
}

/// Named figures, as a description list.
pub fn figures(pairs: &[(&str, String)]) -> Html {
    let pair =
        |(name, value): &(&str, String)| group("", [text("dt", "", name), text("dd", "", value)]);
    tag("dl", "figures", pairs.iter().map(pair).collect())
}

/// A table whose first row and first column are headings.
pub fn table(rows: Vec<Vec<String>>) -> Html {
    let row = |(index, cells): (usize, &Vec<String>)| {
        let name = |column| if index == 0 || column == 0 { "th" } else { "td" };
        tag(
            "tr",
            "",
            cells.iter().enumerate().map(|(column, cell)| text(name(column), "", cell)).collect(),
        )
    };
    tag("table", "", tag("tbody", "", rows.iter().enumerate().map(row).collect()))
}

pub fn status(busy: bool, content: Html) -> Html {
    element(
        "div",
        attributes! {
            "class": if busy { "status busy" } else { "status" },
            "role": "status",
        },
        content,
    )
}

/// Text that a screen reader reads out when it changes, apart from the screen's one status.
pub fn live(name: &'static str, class: &str, message: &str) -> Html {
    element(name, attributes! { "class": class, "aria-live": "polite" }, plain(message))
}

/// A named box that scrolls, which the keyboard must be able to reach.
pub fn region(name: &'static str, label: &str, content: Html) -> Html {
    element(
        name,
        attributes! {
            "class": "scroller",
            "role": "region",
            "aria-label": label,
            "tabindex": "0",
        },
        content,
    )
}

pub fn alert(message: &str) -> Html {
    element("p", attributes! { "class": "error", "role": "alert" }, plain(message))
}

/// What to show when a worker fails to load or dies.
pub fn worker_failure(on_retry: Callback<()>) -> Html {
    let message = alert("The solver stopped or could not load. If a retry fails, reload the page.");
    group("failure", [message, Button::new("Retry", on_retry).view()])
}
