//! Joins the editor to the saves and the worker.

use std::{cell::RefCell, rc::Rc};

use queens_engine::make::Verdict;
use queens_shell::{links, store, use_saved};
use queens_ui::{
    browser::{history, location},
    tasks::use_query,
};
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
    let address = use_mut_ref(|| linked.as_ref().map(|_| location::fragment()));
    let (editor, redraw) =
        (use_mut_ref(|| Editor::open(&store().drafts.get(), linked)), use_force_update());

    // Once the saves hold the drawing, a reload must not bring the link's again. A dialog has an entry
    // of its own in the history, so the address waits until that has been left.
    let leave_link = use_callback((), {
        let editor = editor.clone();
        move |(), ()| {
            let is_due = !editor.borrow().is_visiting && !history::is_overlaid();
            if address
                .borrow_mut()
                .take_if(|link| is_due && *link == location::fragment())
                .is_some()
            {
                location::replace(links::MAKE);
            }
        }
    });
    use_memo((), |()| location::on_change(leave_link.clone()));
    let dispatch = use_callback((), {
        let editor = editor.clone();
        move |action, ()| {
            store().drafts.update(|drafts| editor.borrow_mut().update(action, drafts));
            let Editor { draft, shows_solution, .. } = &*editor.borrow();
            if let Some(regions) = draft.drawing.regions().filter(|_| *shows_solution) {
                store().note_solution_seen(&regions.into());
            }
            leave_link.emit(());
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
