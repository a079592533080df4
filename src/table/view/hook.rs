//! What joins a component to the table.

use std::rc::Rc;

use queens_ui::{
    browser::location,
    controls::use_dialog_watcher,
    hooks::{use_frames, use_leaving, use_watcher},
    tasks::{Query, use_query},
};
use queens_worker::Task;
use yew::prelude::*;

use super::runner::Runner;
use crate::table::model::{Action, Session, Table};

/// What a screen shows the table by, and acts on it through.
#[derive(Clone, PartialEq)]
pub struct TableHandle {
    pub(super) runner: Rc<Runner>,
    /// As it was when the screen was last drawn.
    pub table: Rc<Table>,
    pub dispatch: Callback<Action>,
    /// Whether a worker is at a task for the table.
    pub is_busy: bool,
    /// Whether the worker for a hint or a solution has yet to arrive.
    pub is_loading: bool,
    /// The positions tried by a search for a hint or a solution, once it has proved long.
    pub searched: Option<u64>,
    /// The same for Insight.
    pub counted: Option<u64>,
    /// There if a worker has failed.
    pub retry: Option<Callback<()>>,
}

impl TableHandle {
    /// A callback that dispatches this action.
    pub fn send(&self, action: Action) -> Callback<()> {
        self.dispatch.reform(move |()| action.clone())
    }
}

/// The table as it is now. The component is redrawn with each action, ahead of its screen.
#[hook]
pub fn use_live_table(runner: &Runner) -> Rc<Table> {
    let redraw = use_force_update();
    use_watcher(&runner.watchers, Callback::from(move |()| redraw.force_update()));
    runner.table()
}

/// Runs the `saved` game for a component, and keeps the two in step.
#[hook]
pub fn use_table(saved: Session) -> TableHandle {
    let redraw = use_force_update();
    let runner =
        use_memo((), |()| Runner::new(saved.clone(), (move |()| redraw.force_update()).into()));
    let (table, is_ahead) = (runner.table(), runner.is_ahead());
    let dispatch = use_callback(runner.clone(), |action, runner| runner.dispatch(action));
    use_effect_with(saved, {
        let (table, dispatch) = (table.clone(), dispatch.clone());
        move |saved| {
            if saved != table.session() && !is_ahead {
                dispatch.emit(Action::Saved(saved.clone()));
            }
        }
    });
    let timed = runner.clone();
    use_dialog_watcher(Callback::from(move |()| timed.tell_time()));
    let leave = dispatch.reform(|()| Action::Leave);
    use_leaving(leave.clone());
    // The next screen reads the saves before this one has gone.
    use_memo((), |()| location::on_change(leave));
    use_frames(table.needs_frames(), dispatch.reform(Action::Frame));

    let hint = use_task(table.hint_task(), dispatch.reform(Action::Hinted));
    let plan = use_task(table.plan_task(), dispatch.reform(Action::Planned));
    let insight = use_task(table.insight_task(), dispatch.reform(Action::Counted));
    let retries = [hint.retry(), plan.retry(), insight.retry()];
    TableHandle {
        runner,
        table,
        dispatch,
        is_busy: hint.is_running() || plan.is_running() || insight.is_running(),
        searched: hint.progress().or(plan.progress()).map(|progress| progress.done),
        counted: insight.progress().map(|progress| progress.done),
        is_loading: hint.is_loading() || plan.is_loading(),
        retry: (hint.has_failed() || plan.has_failed() || insight.has_failed())
            .then(|| Callback::from(move |()| retries.iter().for_each(|retry| retry.emit(())))),
    }
}

/// A query whose answer goes to the table, which then stops asking for it.
#[hook]
fn use_task<T: Task>(task: Option<T>, deliver: Callback<Rc<(T, T::Answer)>>) -> Rc<Query<T>> {
    let query = use_query(task);
    let answered = query.answered();
    use_effect(move || answered.into_iter().for_each(|answered| deliver.emit(answered)));
    query
}
