//! Reads a pasted position and previews how it was read.

use queens_engine::{
    board::{Position, Size},
    notation::Reading,
};
use queens_worker::tasks::ReadText;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::{
    components::{
        board::Thumbnail,
        controls::{Alert, Button, Select, WorkerFailure, use_id},
        text::text,
    },
    runner::use_query,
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
    let (id, chosen, typed) = (use_id(), use_state(|| 0), use_state(String::new));
    // Load may be pressed before the text has been read.
    let is_loading = use_state(|| false);
    let reader =
        use_query((!typed.is_empty() || *is_loading).then(|| ReadText((*typed).clone(), size)));
    // The last reading stays on show while the next is on its way, so typing does not flicker.
    let shown = use_mut_ref(|| None);
    if !reader.is_running() {
        shown.replace(reader.answered());
    }
    let ready = reader.answered().and_then(|read| Some(read.1.as_ref().ok()?.positions[*chosen]));
    use_effect_with(ready.filter(|_| *is_loading), {
        let on_load = on_load.clone();
        move |position| position.iter().for_each(|&position| on_load.emit(position))
    });

    let oninput = {
        let (chosen, is_loading) = (chosen.setter(), is_loading.setter());
        move |event: InputEvent| {
            typed.set(event.target_unchecked_into::<HtmlTextAreaElement>().value());
            chosen.set(0);
            is_loading.set(false);
        }
    };
    let outcome = match shown.borrow().as_deref() {
        Some((_, Ok(reading))) => preview(reading, &chosen),
        Some((_, Err(error))) => {
            html! { <Alert message={words::errors::unreadable_text(error)} /> }
        }
        None if reader.has_failed() => html! { <WorkerFailure on_retry={reader.retry()} /> },
        None => html! { <p class="muted examples">{text(words::notation::EXAMPLES)}</p> },
    };
    html! {
        <div class="import">
            <label for={&id}>{"Position"}</label>
            <textarea {id} rows="6" autofocus=true spellcheck="false" autocapitalize="off" {oninput} />
            <div class="outcome">{outcome}</div>
            <Button label="Load" class="primary" on_press={move |()| is_loading.set(true)} />
        </div>
    }
}

fn preview(reading: &Reading, chosen: &UseStateHandle<usize>) -> Html {
    let total = reading.positions.len();
    let position = reading.positions[(**chosen).min(total - 1)];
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
