//! Joins the editor to the saves and the worker.

use std::{cell::RefCell, rc::Rc};

use queens_engine::make::Verdict;
use queens_shell::{links, store, use_saved};
use queens_ui::{browser::location, tasks::use_query};
use queens_worker::tasks::JudgeDrawing;
use yew::prelude::*;

use crate::make::model::{Action, Draft, Editor};

pub struct EditorHandle {
    pub editor: Rc<RefCell<Editor>>,
    pub dispatch: Callback<Action>,
    /// That on the drawing as it stands, once it has come.
    pub verdict: Option<Verdict>,
    /// There while a worker has failed.
    pub retry: Option<Callback<()>>,
}

#[hook]
pub fn use_editor(linked: Option<Draft>) -> EditorHandle {
    let address = use_memo((), |()| linked.as_ref().map(|_| location::fragment()));
    let (editor, redraw) =
        (use_mut_ref(|| Editor::open(&store().drafts.get(), linked)), use_force_update());

    let dispatch = use_callback((), {
        let editor = editor.clone();
        move |action, ()| {
            store().drafts.update(|drafts| editor.borrow_mut().update(action, drafts));
            // Now the saves hold the drawing, and a reload must not bring the link's again.
            if !editor.borrow().is_visiting && *address == Some(location::fragment()) {
                location::replace(links::MAKE);
            }
            redraw.force_update();
        }
    });
    let follow = dispatch.clone();
    let drafts = use_saved(|store| store.drafts.get());
    use_effect_with(drafts, move |_| follow.emit(Action::Follow));

    let judge = use_query(Some(JudgeDrawing(editor.borrow().draft.drawing)));
    let helper = use_query(editor.borrow().job.clone());
    let answer = dispatch.clone();
    use_effect_with(helper.answered(), move |answered| {
        if let Some((job, drawing)) = answered.as_deref() {
            answer.emit(Action::Answer(job.clone().into(), drawing.map(Box::new)));
        }
    });
    let retries = [judge.retry(), helper.retry()];
    let retry = (judge.has_failed() || helper.has_failed())
        .then(|| Callback::from(move |()| retries.iter().for_each(|it| it.emit(()))));
    EditorHandle {
        editor,
        dispatch,
        verdict: judge.answered().map(|answered| answered.1.clone()),
        retry,
    }
}
