use yew::prelude::*;

use super::use_latest;
use crate::browser::page;

/// Calls back when the tab is hidden or left, and when the component goes.
#[hook]
pub fn use_leaving(on_leave: Callback<()>) {
    let on_leave = use_latest(on_leave);
    use_effect_with((), move |()| {
        let listeners = page::on_visibility(on_leave.clone());
        move || {
            drop(listeners);
            on_leave.emit(());
        }
    });
}
