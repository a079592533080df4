//! The rows of buttons under the verdict.

use queens_engine::{make::Verdict, regions::Grade};
use queens_shell::{ThemeSelect, store};
use queens_ui::{
    browser::{location, page},
    controls::{Button, Menu},
};
use queens_worker::Aim;
use yew::prelude::*;

use super::{dialogs::MakeDialog, start_blank};
use crate::make::{
    link,
    model::{Action, Editor, Tool},
};

// The editor's own drawings. In `index.html` every first visit would pay for them.
const BUCKET: &str = "m8 3 9 9-7 7-7-7 7-7M3 12h14m3 3q3 5 0 5t0-5";
const PADLOCK: &str = "M5 11h14v9H5zm3 0V8a4 4 0 0 1 8 0v3";
const SPROUT: &str = "M12 21v-9m0 3Q4 15 4 8q8 0 8 7m0-3q0-8 8-8 0 8-8 8";

pub fn icon(d: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path {d} /></svg> }
}

pub fn tools(
    editor: &Editor,
    verdict: Option<&Verdict>,
    dispatch: &Callback<Action>,
    show: &Callback<MakeDialog>,
) -> Html {
    let send = |action: Action| dispatch.reform(move |()| action.clone());
    let ask = |aim| dispatch.reform(move |()| Action::Ask(aim, page::random_seed()));
    let open = |dialog| show.reform(move |()| dialog);
    let tool = |label, drawing, tool| {
        let onclick = dispatch.reform(move |_| Action::Toggle(tool));
        html! { <button aria-pressed={(editor.tool == tool).to_string()} {onclick}>{icon(drawing)}<span>{label}</span></button> }
    };
    let (draft, solutions) = (&editor.draft, verdict.and_then(Verdict::solutions));
    let grade = if let Some(&Verdict::Unique { grade, .. }) = verdict { Some(grade) } else { None };
    let shared = link::shared(draft).filter(|_| solutions != Some(0));
    let can_grow = !draft.drawing.squares(None).is_empty();
    let needs_mending = matches!(
        verdict,
        Some(Verdict::Split { .. } | Verdict::Unsolvable(_) | Verdict::Several { .. })
    );
    let (size, can_share) = (draft.drawing.size(), shared.is_some());
    let last = editor.earlier(&store().drafts.get()).next();
    html! {
        <div class="editor-tools">
            if grade.is_some() {
                <div class="editor-row fresh">
                    <Button label="Easier" class="small" enabled={grade != Some(Some(Grade::Easy))} on_press={ask(Aim::Easier)} />
                    <Button label="Harder" class="small" enabled={grade.flatten().is_some_and(|it| it < Grade::Expert)} on_press={ask(Aim::Harder)} />
                    <Button label="Show the solution" class="small" pressed={editor.shows_solution} on_press={send(Action::ToggleSolution)} />
                </div>
            }
            <div class="editor-row">
                <Button label="Make it unique" class={classes!(needs_mending.then_some("primary"))} enabled={grade.is_none()} on_press={ask(Aim::Unique)} />
                <Button label="Play it" enabled={can_share} on_press={move |()| shared.iter().for_each(|link| location::go(link))} />
                <Button label="Share" class={classes!(grade.map(|_| "primary"))} enabled={can_share} on_press={open(MakeDialog::Share)} />
            </div>
            <div class="tools">
                <Button label="Undo" icon="undo" shortcut="U" repeats=true enabled={editor.can_undo()} on_press={send(Action::Undo)} />
                <Button label="Redo" icon="redo" shortcut="R" repeats=true enabled={editor.can_redo()} on_press={send(Action::Redo)} />
                {tool("Fill", BUCKET, Tool::Fill)}
                {tool("Lock", PADLOCK, Tool::Lock)}
                <button
                    class={(can_grow && !draft.is_blank()).then_some("editor-next")}
                    aria-disabled={(!can_grow).then_some("true")}
                    onclick={can_grow.then(|| ask(Aim::Grow).reform(|_| ()))}
                >
                    {icon(SPROUT)}<span>{"Grow"}</span>
                </button>
                <Menu>
                    <Button label="Blank board" icon="clear" class="wide" on_press={start_blank(dispatch).reform(move |()| size)} />
                    <Button label="Random board" icon="dice" class="wide" on_press={ask(Aim::Random)} />
                    <Button label="Paste a grid" icon="import" on_press={open(MakeDialog::Paste)} />
                    <Button label="Help" icon="help" on_press={open(MakeDialog::Help)} />
                    if let Some((text, _)) = last {
                        <Button label="Back to my draft" icon="undo" class="wide" on_press={send(Action::Open(text))} />
                        <Button label="Earlier drafts" icon="board" class="wide" on_press={open(MakeDialog::Earlier)} />
                    }
                    <hr />
                    <ThemeSelect />
                </Menu>
            </div>
        </div>
    }
}
