//! Runs a [`Table`]: it passes actions in, and carries out the effects that come back.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use queens_shell::{links, store};
use queens_ui::{
    browser::{clock, location, page},
    hooks::{use_frames, use_leaving, use_ticks},
    tasks::{Query, use_query},
};
use queens_worker::Task;
use yew::prelude::*;

use super::saving::save;
use crate::table::model::{Action, Effect, Session, Table};

/// What a screen shows the table by, and acts on it through.
#[derive(Clone, PartialEq)]
pub struct TableHandle {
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

struct Runner {
    table: RefCell<Rc<Table>>,
    /// Up to when the table has been told the time, unless the page is hidden.
    timed_until: Cell<Option<f64>>,
}

impl Runner {
    fn run(&self, action: Action) {
        let effects = Rc::make_mut(&mut self.table.borrow_mut()).update(action);
        for effect in effects {
            match effect {
                Effect::Save(session) => save(&store(), session),
                Effect::SaveTime(attempt) => store().save_time(&attempt),
                Effect::Record(win) => store().record(win),
                Effect::Collect(find) => {
                    let novelty = store().collection.update(|collection| collection.add(find));
                    self.run(Action::Collected(find, novelty));
                }
                Effect::Watch(session) => {
                    let start = *session.game().position();
                    let puzzle = session.attempt().map(|attempt| attempt.origin);
                    location::go(&links::watch(&start, puzzle));
                }
            }
        }
    }

    fn tell_time(&self) {
        let now = clock::now().floor();
        if let Some(since) = self.timed_until.replace(page::is_visible().then_some(now)) {
            self.run(Action::Elapsed((now - since) as u32));
        }
    }
}

/// Runs the `saved` game for a component, and keeps the two in step.
#[hook]
pub fn use_table(saved: Session) -> TableHandle {
    let runner = use_memo((), |()| Runner {
        table: RefCell::new(Rc::new(Table::new(saved.clone()))),
        timed_until: Cell::new(page::is_visible().then(|| clock::now().floor())),
    });
    let table = runner.table.borrow().clone();
    let redraw = use_force_update();
    let dispatch = use_callback((), move |action, ()| {
        runner.tell_time();
        runner.run(action);
        redraw.force_update();
    });

    use_effect_with(saved, {
        let (table, dispatch) = (table.clone(), dispatch.clone());
        move |saved| {
            if saved != table.session() {
                dispatch.emit(Action::Saved(saved.clone()));
            }
        }
    });
    use_leaving(dispatch.reform(|()| Action::Leave));
    use_frames(table.needs_frames(), dispatch.reform(Action::Frame));
    use_ticks(table.session().attempt().is_some(), 500, dispatch.reform(|()| Action::Elapsed(0)));

    let hint = use_task(table.hint_task(), dispatch.reform(Action::Hinted));
    let plan = use_task(table.plan_task(), dispatch.reform(Action::Planned));
    let insight = use_task(table.insight_task(), dispatch.reform(Action::Counted));
    let retries = [hint.retry(), plan.retry(), insight.retry()];
    TableHandle {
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
