//! Reads a pasted position and previews how it was read.

use queens_engine::{
    board::{Position, Size},
    notation::{self, ReadError, Reading},
};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::{
    components::{
        board::Thumbnail,
        controls::{Alert, Button, Select, use_id},
        text::text,
    },
    words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// For text that does not give a size.
    pub size: Size,
    pub on_load: Callback<Position>,
}

#[component]
pub fn Import(&Props { size, ref on_load }: &Props) -> Html {
    let (id, chosen) = (use_id(), use_state(|| 0));
    let read = use_state(|| None::<Result<Reading, ReadError>>);
    let oninput = {
        let (read, chosen) = (read.setter(), chosen.setter());
        move |event: InputEvent| {
            let typed = event.target_unchecked_into::<HtmlTextAreaElement>().value();
            read.set((!typed.is_empty()).then(|| notation::read(&typed, size)));
            chosen.set(0);
        }
    };
    let load = {
        let (read, chosen, on_load) = (read.clone(), *chosen, on_load.clone());
        move |()| match &*read {
            Some(Ok(reading)) => on_load.emit(reading.positions[chosen]),
            Some(Err(_)) => {}
            None => read.set(Some(Err(ReadError::Empty))),
        }
    };
    let outcome = match &*read {
        Some(Ok(reading)) => preview(reading, &chosen),
        Some(Err(error)) => html! { <Alert message={words::errors::unreadable_text(error)} /> },
        None => html! { <p class="muted examples">{text(words::notation::EXAMPLES)}</p> },
    };
    html! {
        <div class="import">
            <label for={&id}>{"Position"}</label>
            <textarea {id} rows="6" autofocus=true spellcheck="false" autocapitalize="off" {oninput} />
            <div class="outcome">{outcome}</div>
            <Button label="Load" class="primary" on_press={load} />
        </div>
    }
}

fn preview(reading: &Reading, chosen: &UseStateHandle<usize>) -> Html {
    let (position, total) = (reading.positions[**chosen], reading.positions.len());
    let option =
        |index| (index, format!("{}", index + 1), words::notation::one_of(index + 1, total));
    let setter = chosen.setter();
    html! {
        <div class="preview">
            <Thumbnail {position} />
            <div>
                <p aria-live="polite">{text(words::notation::summary(reading, &position))}</p>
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
