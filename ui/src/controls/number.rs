use std::ops::RangeInclusive;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{id::use_id, readouts::Alert, text, typed, words};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    /// What the number does.
    pub note: &'static str,
    pub value: u64,
    pub range: RangeInclusive<u64>,
    pub on_change: Callback<u64>,
}

/// A whole number. Anything else stays in the field to be mended, and changes nothing.
#[component]
pub fn NumberField(&Props { label, note, value, ref range, ref on_change }: &Props) -> Html {
    let (id, note_id, input) = (use_id(), use_id(), use_node_ref());
    let is_refused = use_state_eq(|| false);
    // Set here and not in the view, where a redraw would wipe out what is being typed.
    use_effect_with(value, {
        let (input, is_refused) = (input.clone(), is_refused.setter());
        move |value| {
            input.cast::<HtmlInputElement>().inspect(|input| input.set_value(&value.to_string()));
            is_refused.set(false);
        }
    });
    let onchange = {
        let (range, on_change, is_refused) =
            (range.clone(), on_change.clone(), is_refused.setter());
        move |event: Event| {
            let entry = event.target_unchecked_into::<HtmlInputElement>().value();
            let number = typed::whole_number(&entry).filter(|number| range.contains(number));
            is_refused.set(number.is_none());
            number.into_iter().for_each(|number| on_change.emit(number));
        }
    };
    html! {
        <div class="number-field">
            <label for={&id}>{text(label)}</label>
            <input
                ref={input}
                {id}
                inputmode="numeric"
                autocomplete="off"
                aria-describedby={&note_id}
                aria-invalid={is_refused.then_some("true")}
                {onchange}
            />
            <div id={note_id}>
                if *is_refused {
                    <Alert message={words::out_of_range(label, range)} />
                } else {
                    <p class="muted">{text(note)}</p>
                }
            </div>
        </div>
    }
}
