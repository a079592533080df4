use yew::prelude::*;

use super::use_latest;
use crate::browser::page;

/// Calls back when the tab is hidden or left, and when the component goes.
#[hook]
pub fn use_parting(on_part: Callback<()>) {
    let on_part = use_latest(on_part);
    use_effect_with((), move |()| {
        let listeners = page::on_visibility(on_part.clone());
        move || {
            drop(listeners);
            on_part.emit(());
        }
    });
}
