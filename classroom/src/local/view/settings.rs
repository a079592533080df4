//! The seed, and the method's own settings. A change starts the run again.

use queens_engine::local::{Plan, Setting};
use queens_ui::controls::NumberField;
use yew::prelude::*;

use crate::local::words::panels;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub plan: Plan,
    pub on_plan: Callback<Plan>,
}

#[component]
pub fn SettingsPanel(&Props { plan, ref on_plan }: &Props) -> Html {
    let field = |&setting: &Setting| {
        let ((label, note), (least, most)) =
            (panels::setting(setting), setting.range().into_inner());
        let on_change =
            on_plan.reform(move |value: u64| plan.tuned(setting, value as u16).unwrap_or(plan));
        let value = u64::from(plan.settings.get(setting));
        html! { <NumberField key={label} {label} {note} {value} range={least.into()..=most.into()} {on_change} /> }
    };
    // A start that the player chose stays.
    let on_seed = on_plan.reform(move |seed| match plan == plan.seeded(plan.seed) {
        true => plan.seeded(seed),
        false => plan.seeded(seed).starting(plan.start),
    });
    html! {
        <>
            <>{for plan.method.settings().iter().map(field)}</>
            <NumberField label="Seed" note={panels::SEED} value={plan.seed} range={0..=u64::MAX} on_change={on_seed} />
        </>
    }
}
