//! Export and import of everything that is saved.

use gloo::file::{File, callbacks::read_as_text};
use queens_saves::{Backup, Refusal, Unreadable};
use queens_shell::use_store;
use queens_ui::{
    browser::files,
    controls::{Alert, Button, Icon, text},
    hooks::today,
};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::puzzles::words::backup as words;

#[component]
pub fn Transfer() -> Html {
    let store = &use_store();
    let (outcome, reader) = (use_state(|| Ok(String::new())), use_mut_ref(|| None));
    let export = {
        let (store, outcome) = (store.clone(), outcome.setter());
        move |()| {
            let name = words::file_name(today());
            files::download(&name, "application/json", &store.backup().write());
            outcome.set(Ok(words::exported(&name)));
        }
    };
    let onchange = {
        let (store, outcome) = (store.clone(), outcome.setter());
        move |event: Event| {
            let input = event.target_unchecked_into::<HtmlInputElement>();
            let Some(file) = input.files().and_then(|files| files.get(0)).map(File::from) else {
                return;
            };
            // So that choosing the same file again is a change too.
            input.set_value("");
            let (store, outcome, name) = (store.clone(), outcome.clone(), file.name());
            let finish = move |backup: Result<Backup, Refusal>| {
                outcome.set(
                    backup
                        .and_then(|backup| store.import(&backup))
                        .map(words::imported)
                        .map_err(|why| words::refused(&name, why)),
                );
            };
            if file.size() > Backup::MOST_BYTES {
                return finish(Err(Refusal::TooLarge));
            }
            reader.replace(Some(read_as_text(&file, move |text| {
                let text = text.map_err(|_| Refusal::Unreadable(Unreadable::Damaged));
                finish(text.and_then(|text| Backup::read(&text)));
            })));
        }
    };
    html! {
        <section>
            <h2>{"Keep your streak"}</h2>
            <p class="muted">{words::ABOUT}</p>
            <div class="actions">
                <Button label="Export" icon="share" class="small" on_press={export} />
                <label class="button small upload">
                    <Icon name="import" />
                    {"Import"}
                    <input class="unseen" type="file" accept=".json,application/json" {onchange} />
                </label>
            </div>
            <div aria-live="polite">
                {match &*outcome {
                    Ok(done) => text(done),
                    Err(refusal) => html! { <Alert message={refusal.clone()} /> },
                }}
            </div>
        </section>
    }
}
