use queens_engine::board::Position;
use queens_shell::store;
use queens_ui::{
    board::DrawingBoard,
    browser::location,
    controls::{Alert, Button, Dialog, KeyList, text},
};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::{
    make::{
        link,
        model::{Action, Draft, Editor},
        words,
    },
    table::Share,
};

#[derive(Clone, Copy, PartialEq)]
pub enum MakeDialog {
    Share,
    Paste,
    Earlier,
    Help,
}

pub fn dialog(
    shown: MakeDialog,
    editor: &Editor,
    dispatch: &Callback<Action>,
    on_close: Callback<()>,
) -> Html {
    let finish = {
        let (dispatch, on_close) = (dispatch.clone(), on_close.clone());
        Callback::from(move |action| {
            dispatch.emit(action);
            on_close.emit(());
        })
    };
    let (title, body) = match shown {
        MakeDialog::Share => (
            "Share this puzzle",
            html! {
                if let Some((link, regions)) = link::shared(&editor.draft).zip(editor.draft.drawing.regions()) {
                    <Share position={Position::from(regions)} link={location::link_to(&link)} />
                }
            },
        ),
        MakeDialog::Paste => ("Paste a grid", html! { <Paste {finish} /> }),
        MakeDialog::Earlier => (
            "Earlier drafts",
            html! { <Earlier drafts={editor.earlier(&store().drafts.get()).collect::<Vec<_>>()} {finish} /> },
        ),
        MakeDialog::Help => (
            "Making a puzzle",
            html! {
                <div class="prose">
                    for paragraph in words::HELP { <p>{paragraph}</p> }
                    <div class="for-keys"><KeyList keys={words::KEYS} /></div>
                </div>
            },
        ),
    };
    html! { <Dialog {title} {on_close}>{body}</Dialog> }
}

#[derive(PartialEq, Properties)]
struct PasteProps {
    finish: Callback<Action>,
}

#[component]
fn Paste(PasteProps { finish }: &PasteProps) -> Html {
    let (field, error) = (use_node_ref(), use_state(|| None));
    let load = {
        let (field, error, finish) = (field.clone(), error.setter(), finish.clone());
        move |()| match link::pasted(
            &field.cast::<HtmlTextAreaElement>().map(|it| it.value()).unwrap_or_default(),
        ) {
            Ok(draft) => finish.emit(Action::Start(draft.into())),
            Err(cause) => error.set(Some(words::refused(cause))),
        }
    };
    html! {
        <div class="prose">
            <p class="muted">{words::PASTING}</p>
            <textarea ref={field} aria-label="Grid" rows="8" translate="no" spellcheck="false" autocapitalize="off" autofocus=true />
            <div class="actions"><Button label="Load" class="primary" on_press={load} /></div>
            if let Some(message) = (*error).clone() { <Alert {message} /> }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct EarlierProps {
    drafts: Vec<(String, Draft)>,
    finish: Callback<Action>,
}

#[component]
fn Earlier(EarlierProps { drafts, finish }: &EarlierProps) -> Html {
    // A deleted draft keeps its row while the list is open, so it can be restored and nothing moves.
    let (listed, deleted) = (use_state(|| drafts.clone()), use_state(Vec::<usize>::new));
    let entry = |(row, (saved, draft)): (usize, &(String, Draft))| {
        let (is_deleted, opened, saved, deleted) =
            (deleted.contains(&row), saved.clone(), saved.clone(), deleted.clone());
        let toggle = move |()| {
            store().drafts.update(|drafts| {
                if is_deleted { drafts.restore(saved.clone()) } else { drafts.remove(&saved) }
            });
            deleted.set(
                deleted
                    .iter()
                    .copied()
                    .chain([row])
                    .filter(|&it| !is_deleted || it != row)
                    .collect(),
            );
        };
        html! {
            <li>
                <button class="draft" aria-disabled={is_deleted.then_some("true")} onclick={(!is_deleted).then(|| finish.reform(move |_| Action::Open(opened.clone())))}>
                    <DrawingBoard picture={draft.picture(None)} />
                    {text(words::name(draft))}
                </button>
                <Button label={if is_deleted { "Restore" } else { "Delete" }} class="small" on_press={toggle} />
            </li>
        }
    };
    html! { <ul class="drafts">{for listed.iter().enumerate().map(entry)}</ul> }
}
