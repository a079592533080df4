mod boards;
mod causes;
mod draft;
mod form;
mod guide;
mod place;
mod reading;
mod replay;
mod sizes;
mod state;
mod verdict;

use form::Form;
use guide::Guide;
use queens_engine::board::Size;
use queens_shell::{
    edit_settings,
    output::{keep_output, note_output},
    use_saved,
};
use queens_ui::{browser::page, controls::Button, playback::model::Speed};
use state::{Change, State};
use verdict::Verdict;
use web_sys::FileList;
use yew::prelude::*;

use super::{link, words::form as words};
use crate::common::{Mode, use_address};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub size: Option<Size>,
}

#[component]
pub fn Check(&Props { size }: &Props) -> Html {
    let speed = use_saved(|store| store.settings.get().speed);
    let state = use_reducer(|| State::opened(size));
    let change = use_callback(state.dispatcher(), |change, state| state.dispatch(change));
    let State { draft, checked, choices, needs_size, refusal } = (*state).clone();
    let size = draft.note.size;
    use_address(Mode::Check, link::to_check(size));
    use_effect_with(draft.text.clone(), keep_output);
    use_effect_with(draft.note.clone(), note_output);
    use_effect_with((draft.text.length(), choices.clone()), |(length, choices)| {
        choices.keep(*length)
    });

    let reader = use_mut_ref(|| None);
    let on_files = Callback::from({
        let done =
            change.reform(|read: Result<_, _>| read.map_or_else(Change::Refuse, Change::Draft));
        move |files: Option<FileList>| {
            if let Some(file) = files.and_then(|files| files.get(0)) {
                reader.replace(draft::open(file.into(), done.clone()));
            }
        }
    });
    let ondrop = on_files.reform(|event: DragEvent| {
        let files = event.data_transfer()?.files().filter(|files| files.length() > 0)?;
        event.prevent_default();
        Some(files)
    });
    let ondragover = |event: DragEvent| {
        if event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
        }
    };

    let outcome = use_node_ref();
    let on_answer = change.reform({
        let outcome = outcome.clone();
        move |needs_size| {
            page::bring_up(&outcome);
            Change::Answered { needs_size }
        }
    });
    let is_blank = draft.text.length() == 0;
    let on_sample = change.reform({
        let outcome = outcome.clone();
        move |text| {
            // The button is about to go.
            page::focus(&outcome);
            Change::Sample(text)
        }
    });
    html! {
        <div class="checker" {ondrop} {ondragover}>
            <div class="input-side">
                <h1>{words::TITLE}</h1>
                <p class="muted">{words::ABOUT}</p>
                <Form
                    {draft}
                    {size}
                    {needs_size}
                    {refusal}
                    on_draft={change.reform(Change::Draft)}
                    {on_files}
                    on_size={change.reform(Change::Size)}
                    on_check={change.reform(|()| Change::Check)}
                />
            </div>
            <div ref={outcome} class="verdict-side" tabindex="-1">
                <Verdict
                    text={checked}
                    {size}
                    {choices}
                    speed={Speed::at_least(speed)}
                    on_speed={edit_settings(|settings, speed: Speed| settings.speed = speed.steps_a_second())}
                    on_change={&change}
                    {on_answer}
                />
                if is_blank {
                    <div class="actions">
                        for (label, text) in words::SAMPLES {
                            <Button {label} on_press={on_sample.reform(move |()| text)} />
                        }
                    </div>
                }
            </div>
            <Guide />
        </div>
    }
}
