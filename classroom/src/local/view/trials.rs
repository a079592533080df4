//! The trials' panel. It is a hook, so that the trials go on while another panel is shown.

use std::cell::RefCell;

use queens_engine::local::{Method, Plan};
use queens_ui::{
    browser::{files, location, page},
    controls::{Button, DataTable, Figures, text},
    tasks::{WorkerFailure, model::PoolState, use_pool},
};
use queens_worker::{Trial, tasks::RunTrials};
use yew::prelude::*;

use crate::local::{
    link::has_own_start,
    model::trials::{self, Record},
    words::trials as words,
};

/// The last trials to finish. They are shown again if the screen comes back with the plan that it `left` with.
#[derive(Clone)]
struct Finished {
    left: Plan,
    asked: Plan,
    state: PoolState<Vec<Trial>>,
}

thread_local! {
    static FINISHED: RefCell<Option<Finished>> = RefCell::default();
}

pub struct Trials {
    pub on_run: Callback<Vec<Method>>,
    pub view: Html,
}

#[hook]
pub fn use_trials(plan: Plan) -> Trials {
    let pool = use_pool::<RunTrials, Vec<Trial>>(|all, _, trials| all.extend(trials));
    let asked = use_state(|| (plan, vec![]));
    let on_run = pool.start.reform({
        let asked = asked.setter();
        move |methods: Vec<Method>| {
            let tasks = trials::tasks(&plan, &methods);
            asked.set((plan, methods));
            tasks
        }
    });
    let (asked, methods) = (*asked).clone();
    let earlier =
        use_memo((), |()| FINISHED.with_borrow(Clone::clone).filter(|it| it.left == plan));
    let (asked, state) = match (&*earlier, pool.state) {
        (Some(earlier), PoolState::Idle) => (earlier.asked, earlier.state.clone()),
        (_, state) => (asked, state),
    };
    if let PoolState::Done(_) = state {
        FINISHED.set(Some(Finished { left: plan, asked, state: state.clone() }));
    }
    let (is_running, run_button) = (matches!(state, PoolState::Running(_)), use_node_ref());
    use_effect_with(is_running, {
        let run_button = run_button.clone();
        move |_| page::rescue_focus(&run_button)
    });
    let outcome = match &state {
        PoolState::Idle | PoolState::Cancelled => html! {},
        PoolState::Running(progress) => html! {
            <div class="running">
                <progress aria-label="Progress" max={progress.tasks.to_string()} value={progress.done.to_string()} />
                <Button label="Cancel" class="small fresh" on_press={pool.cancel} />
            </div>
        },
        PoolState::Done(progress) => results(asked, &progress.gathered),
        PoolState::Failed => {
            html! { <WorkerFailure on_retry={on_run.reform(move |()| methods.clone())} /> }
        }
    };
    let view = html! {
        <>
            <div class="row">
                <Button node={run_button} label="Run trials" class="small primary" enabled={!is_running} on_press={on_run.reform(move |()| vec![plan.method])} />
                <Button label="Compare all five" class="small" enabled={!is_running} on_press={on_run.reform(|()| Method::ALL.to_vec())} />
            </div>
            <p aria-live="polite">{text(words::state(&state, &asked, &plan))}</p>
            if has_own_start(&plan) { <p class="muted">{words::OWN_START}</p> }
            {outcome}
        </>
    };
    Trials { on_run, view }
}

fn results(plan: Plan, all: &[Trial]) -> Html {
    let (mut rows, mut methods) = (vec![], 0);
    for &method in Method::ALL {
        let Some(record) = Record::of(all, method) else { continue };
        let book = trials::book_record(plan.start.size(), method, &plan.settings);
        rows.push(words::row(method, &record));
        rows.extend(book.as_ref().map(words::published_row));
        methods += 1;
    }
    let figures = vec![("Trials", all.len() as u64), ("Trials solved", trials::solved(all))];
    let (cites_the_book, all) = (rows.len() > methods, all.to_vec());
    let download = move |()| {
        let name = format!("trials-{}.csv", plan.start.size().get());
        files::download(&name, "text/csv", &trials::csv(&plan, &all, &location::link_to("")))
    };
    html! {
        <>
            <DataTable headings={words::HEADINGS.map(String::from).to_vec()} {rows} />
            <div class="row spread">
                <Figures class="trial-figures" {figures} />
                <Button label="Download CSV" icon="import" class="small" on_press={download} />
            </div>
            if cites_the_book { <p class="muted">{words::BOOK}</p> }
            if methods > 1 { <p class="muted">{words::UNLIKE_STEPS}</p> }
        </>
    }
}
