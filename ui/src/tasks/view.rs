//! What a screen says when its workers fail.

use std::cell::RefCell;

use yew::prelude::*;

use crate::{
    controls::{Alert, Button},
    hooks::use_latest,
};

const FAILED: &str = "The solver stopped or could not load. If a retry fails, reload the page.";

thread_local! {
    /// The retry of each failure on the screen, and whether it shows. The latest is last.
    static FAILURES: RefCell<Vec<(Callback<()>, UseStateSetter<bool>)>> = RefCell::default();
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_retry: Callback<()>,
}

/// Workers mostly fail together, so only the latest failure shows, and its button retries them all.
#[component]
pub fn WorkerFailure(Props { on_retry }: &Props) -> Html {
    let is_shown = use_state_eq(|| true);
    let setter = is_shown.setter();
    let retry = use_latest(on_retry.clone());
    use_effect_with(retry, |retry| {
        let retry = retry.clone();
        FAILURES.with_borrow_mut(|failures| failures.push((retry.clone(), setter)));
        show_latest();
        move || {
            FAILURES.with_borrow_mut(|failures| failures.retain(|(other, _)| *other != retry));
            show_latest();
        }
    });
    let retry_all =
        |()| FAILURES.with_borrow(Vec::clone).iter().for_each(|(retry, _)| retry.emit(()));
    html! {
        if *is_shown {
            <div class="failure">
                <Alert message={FAILED} />
                <Button label="Retry" on_press={retry_all} />
            </div>
        }
    }
}

fn show_latest() {
    for (age, (_, is_shown)) in FAILURES.with_borrow(Vec::clone).iter().rev().enumerate() {
        is_shown.set(age == 0);
    }
}
