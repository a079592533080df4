//! After a first win, what makes the saves last in this browser.

use queens_shell::store;
use queens_ui::{
    browser::{habits, storage},
    controls::Button,
};
use yew::prelude::*;

use crate::puzzles::words;

#[component]
pub fn KeepingTip() -> Html {
    let is_first = *use_memo((), |()| !store().preferences.get().has_won);

    use_effect_with((), move |()| {
        if is_first && !habits::asks_before_persisting() {
            storage::ask_to_persist();
        }
        store().preferences.update(|preferences| preferences.has_won = true);
    });

    html! {
        if is_first && habits::forgets_after_a_week() {
            <p class="muted tip">{words::HOME_SCREEN}</p>
        } else if is_first && habits::asks_before_persisting() {
            <div class="row tip">
                <p class="muted">{words::PERSISTING}</p>
                <Button label="Keep my saves" class="small" on_press={|()| storage::ask_to_persist()} />
            </div>
        }
    }
}
