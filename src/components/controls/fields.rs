use queens_engine::board::Size;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::components::markup::{all, attributes, element, group, keyed, node, plain, tag};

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
