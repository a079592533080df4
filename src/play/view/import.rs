//! Reads a pasted position or link, and previews how it was read.

use js_sys::JsString;
use queens_engine::{
    board::{Position, Size},
    notation::{MAX_OUTPUT_BYTES, MAX_TEXT_BYTES, ReadError},
};
use queens_shell::{links, output::hand_to_check};
use queens_ui::{
    board::Thumbnail,
    browser::location,
    controls::{Alert, Button, Select, text, use_id},
    hooks::{text_in, use_overflow},
    tasks::{WorkerFailure, use_query},
};
use queens_worker::tasks::ReadText;
use yew::prelude::*;

use super::outcome::Outcome;
use crate::play::{link::sift, words};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// For text that does not give a size.
    pub size: Size,
    pub on_load: Callback<Position>,
}

#[component]
pub fn Import(&Props { size, ref on_load }: &Props) -> Html {
    let (id, chosen, typed) = (use_id(), use_state(|| 0), use_state(String::new));
    let way = use_state(|| None);
    // Load may be pressed before the text has been read.
    let is_loading = use_state(|| false);
    let is_long = typed.len() > MAX_TEXT_BYTES;
    let (linked, rest) = if is_long { (None, (*typed).clone()) } else { sift(&typed) };
    let is_text = !is_long && linked.is_none() && (!typed.is_empty() || *is_loading);
    let reader = use_query(is_text.then(|| ReadText { text: rest.clone(), size, way: *way }));
    // The last outcome stays on show while the next is on its way, so typing does not flicker.
    let shown = use_mut_ref(|| None);
    if is_long {
        shown.replace(Some(Outcome::of_text(&typed, &Err(ReadError::TooLong), false)));
    } else if !reader.is_running() {
        let has_link = rest != *typed;
        let read =
            || reader.answered().map(|read| Outcome::of_text(&read.0.text, &read.1, has_link));
        shown.replace(linked.map(Outcome::of_links).or_else(read));
    }
    let shown = shown.borrow();
    let position = shown.as_ref().and_then(|shown| shown.positions.get(*chosen).copied());
    use_effect_with(position.filter(|_| *is_loading && !reader.is_running()), {
        let on_load = on_load.clone();
        move |position| position.iter().for_each(|&position| on_load.emit(position))
    });

    let on_check = {
        let (way, size) = (*way, position.map(|position| position.size()));
        move |()| {
            hand_to_check(&rest, way, size);
            location::go(links::CHECK);
        }
    };
    let read_as = {
        let (chosen, is_loading) = (chosen.setter(), is_loading.setter());
        Callback::from(move |other| {
            way.set(other);
            chosen.set(0);
            is_loading.set(false);
        })
    };
    let on_text = read_as.reform(move |text: JsString| {
        // So much is kept for Check, which refuses anything longer.
        typed.set(text.slice(0, MAX_OUTPUT_BYTES as u32 + 1).into());
        None
    });
    let (area, oninput) = (
        use_node_ref(),
        on_text.reform(|event: InputEvent| text_in(&event.target_unchecked_into())),
    );
    use_overflow(&area, on_text);
    let outcome = match &*shown {
        Some(outcome) => html! {
            <>
                if let Some(message) = outcome.alert.clone() { <Alert {message} /> }
                {position.map(|position| preview(outcome, position, &chosen))}
                <div class="others">
                    for (other, label) in outcome.others.iter().cloned() {
                        <Button {label} class="small" on_press={read_as.reform(move |()| Some(other))} />
                    }
                    if outcome.offers_check {
                        <Button label={words::CHECK} class="small" on_press={on_check} />
                    }
                </div>
            </>
        },
        None if reader.has_failed() => html! { <WorkerFailure on_retry={reader.retry()} /> },
        None => html! { <p class="muted examples">{text(words::EXAMPLES)}</p> },
    };
    html! {
        <div class="import">
            <label for={&id}>{"Position"}</label>
            <textarea ref={area} {id} rows="6" autofocus=true spellcheck="false" autocapitalize="off" {oninput} />
            <div class="outcome">{outcome}</div>
            <Button label="Load" class="primary" on_press={move |()| is_loading.set(true)} />
        </div>
    }
}

fn preview(outcome: &Outcome, position: Position, chosen: &UseStateHandle<usize>) -> Html {
    let total = outcome.positions.len();
    let option = |index| (index, format!("{}", index + 1), words::one_of(index + 1, total));
    let setter = chosen.setter();
    html! {
        <div class="preview">
            <Thumbnail {position} />
            <div>
                <div aria-live="polite">
                    <p>{text(&outcome.how)}</p>
                    if let Some(verdict) = &outcome.verdict { <p><b>{text(verdict)}</b></p> }
                    <p>{text(words::summary(&position, total > 1))}</p>
                </div>
                if total > 1 {
                    <Select<usize>
                        label="Solution"
                        options={(0..total).map(option).collect::<Vec<_>>()}
                        chosen={**chosen}
                        on_pick={move |index| setter.set(index)}
                    />
                }
            </div>
        </div>
    }
}
