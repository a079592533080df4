use queens_engine::board::Size;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::{id::use_id, text};

#[derive(PartialEq, Properties)]
pub struct CheckboxProps {
    pub label: &'static str,
    pub checked: bool,
    #[prop_or_default]
    pub class: &'static str,
    pub on_change: Callback<bool>,
}

#[component]
pub fn Checkbox(&CheckboxProps { label, checked, class, ref on_change }: &CheckboxProps) -> Html {
    html! {
        <label class={classes!("check", class)}>
            <input type="checkbox" {checked} onchange={on_change.reform(move |_| !checked)} />
            {text(label)}
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct SelectProps<T: PartialEq> {
    pub label: &'static str,
    /// Each choice with its value in the page, and its name.
    pub options: Vec<(T, String, String)>,
    pub chosen: T,
    pub on_pick: Callback<T>,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn Select<T: Copy + PartialEq + 'static>(props: &SelectProps<T>) -> Html {
    let SelectProps { label, options, chosen, on_pick, class } = props;
    let id = use_id();
    let choices: Vec<T> = options.iter().map(|(choice, ..)| *choice).collect();
    let onchange = on_pick.reform(move |event: Event| {
        choices[event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize]
    });
    html! {
        <div class={classes!("field", class.clone())}>
            <label for={&id}>{text(label)}</label>
            <select {id} {onchange}>
                for (choice, value, name) in options {
                    // A new key makes a new option: one that the player has touched ignores `selected`.
                    <option key={format!("{name} {}", choice == chosen)} value={value.clone()} selected={choice == chosen}>
                        {name}
                    </option>
                }
            </select>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SizeSelectProps {
    pub chosen: Size,
    pub on_pick: Callback<Size>,
}

#[component]
pub fn SizeSelect(SizeSelectProps { chosen, on_pick }: &SizeSelectProps) -> Html {
    let options: Vec<_> =
        Size::all().map(|size| (size, size.get().to_string(), size.to_string())).collect();
    html! { <Select<Size> label="Board size" class="pill" {options} chosen={*chosen} {on_pick} /> }
}

#[derive(PartialEq, Properties)]
pub struct SliderProps {
    pub label: &'static str,
    pub value: u64,
    pub max: u64,
    /// The value in words.
    pub caption: AttrValue,
    pub on_slide: Callback<u64>,
    #[prop_or_default]
    pub class: Classes,
    /// Drawn along the track.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Slider(
    SliderProps { label, value, max, caption, on_slide, class, children }: &SliderProps,
) -> Html {
    let oninput = on_slide.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as u64
    });
    let (max, value) = (max.to_string(), value.to_string());
    html! {
        <div class={classes!("slider", class.clone())}>
            <p>{text(caption)}</p>
            {children.clone()}
            <input type="range" aria-label={*label} aria-valuetext={caption} {max} {value} {oninput} />
        </div>
    }
}
