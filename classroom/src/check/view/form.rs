//! The box for the output, the board's size, and the buttons.

use queens_engine::board::Size;
use queens_ui::{
    browser::page,
    controls::{Alert, Button, Icon, Select, use_id, verbatim},
    hooks::{text_in, use_overflow},
};
use web_sys::{FileList, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::draft::Draft;
use crate::check::words::form as words;

/// How much of a long text shows through the empty box.
const GLIMPSE: u32 = 600;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub draft: Draft,
    pub size: Option<Size>,
    /// Whether the verdict waits for a size.
    pub needs_size: bool,
    /// Why the last text or file was not taken.
    pub refusal: Option<String>,
    pub on_draft: Callback<Draft>,
    pub on_files: Callback<Option<FileList>>,
    pub on_size: Callback<Option<Size>>,
    pub on_check: Callback<()>,
}

#[component]
pub fn Form(props: &Props) -> Html {
    let Props { draft, size, needs_size, refusal, on_draft, on_files, on_size, on_check } = props;
    let (id, area) = (use_id(), use_node_ref());
    use_effect({
        let (area, shown) = (area.clone(), Some(draft.text.clone()).filter(|_| !draft.is_long()));
        move || {
            let (area, shown) =
                (area.cast::<HtmlTextAreaElement>(), shown.unwrap_or_else(|| "".into()));
            // Writing what is there already would move the caret.
            if let Some(area) = area.filter(|area| text_in(area) != shown) {
                area.set_value(&String::from(shown));
            }
        }
    });
    use_overflow(&area, on_draft.reform(Draft::typed));

    let oninput = {
        let (on_draft, is_held) = (on_draft.clone(), draft.is_long());
        move |event: InputEvent| {
            let area = event.target_unchecked_into::<HtmlTextAreaElement>();
            // The box of a long text is empty, and a stray key in it must not take that text's place.
            if is_held && text_in(&area).trim().length() <= 1 {
                area.set_value("");
            } else {
                on_draft.emit(Draft::typed(text_in(&area)));
            }
        }
    };
    let onkeydown = {
        let on_check = on_check.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
                on_check.emit(());
            }
        }
    };
    let onchange = {
        let on_files = on_files.clone();
        move |event: Event| {
            let input = event.target_unchecked_into::<HtmlInputElement>();
            on_files.emit(input.files());
            // So that choosing the same file again is a change too.
            input.set_value("");
        }
    };
    let on_clear = on_draft.reform({
        let area = area.clone();
        move |()| {
            page::focus(&area);
            Draft::typed("".into())
        }
    });
    let placeholder = if draft.is_long() {
        draft.text.slice(0, GLIMPSE).into()
    } else {
        words::EXAMPLE.to_owned()
    };
    let sizes = Size::all().map(|size| (Some(size), size.get().to_string(), size.to_string()));
    let options: Vec<_> =
        [(None, String::new(), words::ANY_SIZE.into())].into_iter().chain(sizes).collect();
    html! {
        <div class="output-form">
            <label for={&id}>{"Output"}</label>
            <textarea
                {id}
                ref={area}
                class={draft.is_long().then_some("glimpse")}
                rows="7"
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                autocomplete="off"
                translate="no"
                {placeholder}
                {oninput}
                {onkeydown}
            />
            <div aria-live="polite">
                if draft.is_long() {
                    <p class="held">
                        {verbatim(words::held(draft.note.file.as_deref(), draft.text.length()))}
                        <Button label="Clear" class="plain" on_press={on_clear} />
                    </p>
                }
            </div>
            <div class="actions">
                <Select<Option<Size>>
                    label="Board size"
                    class={classes!(needs_size.then_some("wanted"))}
                    {options}
                    chosen={*size}
                    on_pick={on_size}
                />
                <label class="button upload">
                    <Icon name="import" />
                    {"Open a file"}
                    <input class="unseen" type="file" {onchange} />
                </label>
                <Button label="Check" class="primary" shortcut="Ctrl+Enter" on_press={on_check} />
            </div>
            if let Some(message) = refusal.clone() { <Alert {message} /> }
        </div>
    }
}
