//! Buttons, fields and figures. They hold no state, so they are plain functions, which also weigh
//! far less in the bundle than components do.

use queens_engine::board::Size;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

/// A callback that sends a component this message.
pub fn send<C: Component<Message: Clone>>(ctx: &Context<C>, message: C::Message) -> Callback<()> {
    ctx.link().callback(move |()| message.clone())
}

/// An element with a class (none if empty) around some content.
pub fn tag(name: &'static str, class: &'static str, content: Html) -> Html {
    html! { <@{name} {class}>{content}</@> }
}

/// A `div` with a class around several children.
pub fn group(class: &'static str, children: Vec<Html>) -> Html {
    tag("div", class, Html::from_iter(children))
}

/// An element with a class around plain text.
pub fn text(name: &'static str, class: &'static str, text: &str) -> Html {
    tag(name, class, Html::from(text))
}

/// Our own fixed markup, from a file. Never anything that a user typed.
pub fn prose(markup: &'static str) -> Html {
    Html::from_html_unchecked(markup.into())
}

/// One of the drawings at the top of `index.html`.
pub fn icon(name: &str) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={format!("#{name}-icon")} /></svg> }
}

pub fn link(class: &'static str, label: &str, href: String) -> Html {
    html! { <a {class} {href}>{label}</a> }
}

pub struct Button {
    label: AttrValue,
    on_press: Callback<()>,
    class: &'static str,
    icon: Option<&'static str>,
    key: Option<&'static str>,
    enabled: bool,
    pressed: Option<bool>,
}

impl Button {
    pub fn new(label: impl Into<AttrValue>, on_press: Callback<()>) -> Self {
        let label = label.into();
        Self { label, on_press, class: "", icon: None, key: None, enabled: true, pressed: None }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Names the button's shortcut in its tooltip.
    pub fn key(self, key: &'static str) -> Self {
        Self { key: Some(key), ..self }
    }

    /// A disabled button keeps the focus, so undoing to the start does not strand a keyboard.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    pub fn view(self) -> Html {
        html! {
            <button
                type="button"
                class={self.class}
                title={self.key.map(|key| format!("{} ({key})", self.label))}
                aria-disabled={(!self.enabled).then_some("true")}
                aria-pressed={self.pressed.map(truth)}
                onclick={self.enabled.then(|| self.on_press.reform(|_| ()))}
            >
                {self.icon.map(icon)}{tag("span", "", html! { {self.label} })}
            </button>
        }
    }
}

/// The value of an ARIA state.
pub const fn truth(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}

pub fn checkbox(label: &'static str, checked: bool, on_toggle: Callback<()>) -> Html {
    let input = html! { <input type="checkbox" {checked} onchange={on_toggle.reform(|_| ())} /> };
    tag("label", "check", Html::from_iter([input, label.into()]))
}

/// A drop-down of values with their labels. It reports the index of the one picked.
pub fn select(
    label: &'static str,
    options: Vec<(String, String)>,
    chosen: usize,
    on_pick: Callback<usize>,
) -> Html {
    let id = label.replace(' ', "-");
    let onchange = on_pick.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
    });
    let options = options.into_iter().enumerate().map(|(index, (value, label))| {
        // A new key makes a new option: one that the player has touched ignores `selected`.
        let key = index * 2 + usize::from(index == chosen);
        html! { <option {key} {value} selected={index == chosen}>{label}</option> }
    });
    let select = html! { <select id={id.clone()} {onchange}>{for options}</select> };
    group("field", vec![html! { <label for={id}>{label}</label> }, select])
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
    let pair = |(name, value): &(&str, String)| {
        group("", vec![text("dt", "", name), text("dd", "", value)])
    };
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
    html! { <div class={if busy { "status busy" } else { "status" }} role="status">{content}</div> }
}

pub fn alert(message: &str) -> Html {
    html! { <p class="error" role="alert">{message}</p> }
}

/// What to show when a worker fails to load or dies.
pub fn worker_failure(on_retry: Callback<()>) -> Html {
    let message = alert("The solver stopped or could not load. If a retry fails, reload the page.");
    group("failure", vec![message, Button::new("Retry", on_retry).view()])
}
