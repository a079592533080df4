//! The size, the method, the book's board, and all that is behind "More".

use queens_engine::{
    board::Size,
    local::{Columns, Method, Plan, Setting},
};
use queens_shell::ThemeSelect;
use queens_ui::{
    browser::location,
    controls::{Button, Checkbox, CopyButton, Menu, Select, words::USE_THE_ADDRESS_BAR},
    hooks::use_latest,
};
use yew::prelude::*;

use crate::local::{
    link::{Experiment, LargeBoard},
    words::panels,
};

const LARGE_SIZES: [u32; 4] = [100, 10_000, 1_000_000, LargeBoard::MOST_QUEENS];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub experiment: Experiment,
    pub on_plan: Callback<Plan>,
    /// None while the trials' own panel offers it.
    pub on_trials: Option<Callback<()>>,
}

/// The callbacks for the selects stay the same from step to step, so that those are not redrawn.
#[component]
pub fn Setup(&Props { experiment, ref on_plan, ref on_trials }: &Props) -> Html {
    let plan @ Plan { method, seed, .. } = experiment.plan;
    let resized = move |n: u32| Plan::new(Size::new(n.try_into().ok()?).ok()?, method, seed).ok();
    let on_size = use_latest(Callback::from({
        let on_plan = on_plan.clone();
        move |queens| match resized(queens) {
            Some(resized) => on_plan.emit(plan.starting(resized.start)),
            None => location::go(&LargeBoard { queens, seed }.to_string()),
        }
    }));
    let on_method = use_latest(on_plan.reform(move |method| plan.using(method)));
    let sizes = use_memo((), |()| {
        let small = Size::all().map(|size| (size.get().into(), size.to_string()));
        let large = LARGE_SIZES.map(|queens| (queens, panels::large_size(queens)));
        let sizes = small.filter(|&(n, _)| resized(n).is_some()).chain(large);
        sizes.map(|(n, name)| (n, n.to_string(), name)).collect::<Vec<_>>()
    });
    let methods =
        Method::ALL.iter().map(|&it| (it, it.to_string(), panels::method_name(it).into()));
    let on_restarts = on_plan.reform(move |is_on| {
        let most = if is_on { *Setting::Restarts.range().end() } else { 0 };
        plan.tuned(Setting::Restarts, most).unwrap_or(plan)
    });
    html! {
        <div class="choices">
            <Select<u32> label="Board size" class="pill size" options={sizes.to_vec()} chosen={u32::from(plan.start.size().get())} on_pick={on_size} />
            <Select<Method> label="Method" class="pill order" options={methods.collect::<Vec<_>>()} chosen={method} on_pick={on_method} />
            <Button label="Book’s board" icon="book" class="chip" on_press={on_plan.reform(move |()| plan.starting(Columns::textbook()))} />
            <Menu class="downwards narrow" button_class="chip">
                if method.settings().contains(&Setting::Restarts) {
                    <Checkbox label={panels::RESTARTS} checked={plan.settings.get(Setting::Restarts) > 0} on_change={on_restarts} />
                }
                if let Some(on_press) = on_trials { <Button label="Run trials" icon="solve" {on_press} /> }
                // The menu stays open, to say whether the copy worked.
                <div class="copies" onclick={|event: MouseEvent| event.stop_propagation()}>
                    <CopyButton label="Copy link" class="" content={location::link_to(&experiment.to_string())} otherwise={USE_THE_ADDRESS_BAR} />
                </div>
                <ThemeSelect />
            </Menu>
        </div>
    }
}
