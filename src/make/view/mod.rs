//! The board, the palette, the verdict and the tools.

mod dialogs;
mod hook;
mod palette;
mod tools;

use dialogs::{MakeDialog, dialog};
use hook::use_editor;
use palette::Palette;
use queens_engine::{
    board::Size,
    make::{Drawing, Verdict},
};
use queens_ui::{
    board::{
        DrawingBoard,
        model::{Picture, Sign},
    },
    controls::{Figures, Select, Status, text},
    hooks::use_shortcuts,
    link::Caption,
    tasks::WorkerFailure,
    words::Message,
};
use tools::tools;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    model::{Action, Draft, Editor, Note, Tool, letter},
    words,
};
use crate::table::{use_look, way_home};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Option<Box<Draft>>,
}

#[component]
pub fn Make(Props { link }: &Props) -> Html {
    let handle = use_editor(link.as_deref().cloned());
    let (editor, dispatch, verdict) =
        (handle.editor.borrow(), &handle.dispatch, handle.verdict.as_ref());
    let (draft, brush, lettered) = (&editor.draft, editor.brush, use_look().lettered);
    let shown = use_state(|| None::<MakeDialog>);
    let show = use_callback(shown.setter(), |chosen, shown| shown.set(chosen));
    use_shortcuts(move |key| meaning(key, brush), dispatch.clone());

    // The last verdict stays for the moment that the next one takes, so that nothing flickers.
    let said = use_mut_ref(|| (Message::new("Looking at the drawing…", ""), None));
    match verdict {
        Some(verdict) => {
            *said.borrow_mut() = (words::verdict(draft, verdict), Some(verdict.clone()))
        }
        None if draft.is_blank() => *said.borrow_mut() = (words::invitation(), None),
        None if handle.retry.is_some() => {
            *said.borrow_mut() = (Message::new("No verdict yet", ""), None)
        }
        None => {}
    }
    let (message, last) = said.borrow().clone();
    let is_busy = (verdict.is_none() || editor.job.is_some()) && handle.retry.is_none();

    let sizes: Vec<_> =
        Drawing::sizes().map(|size| (size, size.get().to_string(), size.to_string())).collect();
    let on_title = dispatch.reform(|event: InputEvent| {
        Action::Title(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    html! {
        <>
            <div class="editor">
                <div class="heading editor-heading">
                    {way_home()}
                    <div>
                        <h1>{"Make a puzzle"}</h1>
                        <input
                            class="editor-title"
                            aria-label="Title"
                            placeholder="Add a title"
                            translate="no"
                            maxlength={Caption::LONGEST_TITLE.to_string()}
                            value={draft.title.clone()}
                            oninput={on_title}
                        />
                    </div>
                    <Select<Size> label="Board size" class="pill" options={sizes} chosen={draft.drawing.size()} on_pick={start_blank(dispatch)} />
                </div>
                <DrawingBoard
                    picture={Picture { lettered, ..picture(&editor, verdict) }}
                    brush={brush.map(|region| (letter(region), draft.colour(region)))}
                    drags={editor.tool == Tool::Brush}
                    on_stroke={dispatch.reform(Action::Stroke)}
                />
                <Palette draft={draft.clone()} {brush} {lettered} on_choose={dispatch.reform(Action::Choose)} />
                <div class="editor-verdict">
                    if let Some(solutions) = last.as_ref().and_then(Verdict::solutions) {
                        <div class="editor-count"><Figures figures={vec![("Solutions", solutions.into())]} /></div>
                    }
                    <Status busy={is_busy}>
                        <p class="unseen">{text(words::spoken(&editor))}</p>
                        <p class="headline editor-headline">{text(&message.headline)}</p>
                        <p class="editor-note">{text(words::note(&editor))}</p>
                        <p class="editor-detail">{text(&message.detail)}</p>
                    </Status>
                    if let Some(on_retry) = handle.retry.clone() { <WorkerFailure {on_retry} /> }
                </div>
                {tools(&editor, last.as_ref(), dispatch, &show.reform(Some))}
            </div>
            if let Some(shown) = *shown { {dialog(shown, &editor, dispatch, show.reform(|()| None))} }
        </>
    }
}

fn start_blank(dispatch: &Callback<Action>) -> Callback<Size> {
    dispatch.reform(|size| Action::Start(Draft::blank(size).unwrap_or_default().into()))
}

fn picture(editor: &Editor, verdict: Option<&Verdict>) -> Picture {
    let mut picture = editor.draft.picture(verdict);
    if let Some(Note::Repainted(squares)) = editor.note {
        picture.signs.push((Sign::Changed, squares));
    }
    if let Some(&Verdict::Unique { solution, .. }) = verdict.filter(|_| editor.shows_solution) {
        picture.queens = solution;
    }
    picture
}

fn meaning(key: &str, brush: Option<u8>) -> Option<Action> {
    Some(match key {
        "u" | "ctrl+z" => Action::Undo,
        "r" | "ctrl+y" | "ctrl+shift+z" => Action::Redo,
        "f" => Action::Toggle(Tool::Fill),
        "l" => Action::Toggle(Tool::Lock),
        "e" => Action::Choose(None),
        "c" => Action::Choose(Some(brush.map_or(0, |region| (region + 1) % Drawing::REGIONS))),
        _ => Action::Choose(Some(key.parse::<u8>().ok()?.checked_sub(1)?)),
    })
}
