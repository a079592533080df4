use yew::prelude::*;

use super::use_latest;
use crate::browser::{location, page};

/// Calls back when the tab is hidden or left, when the address changes, and when the component goes.
/// The next screen reads the saves before this one has gone.
#[hook]
pub fn use_leaving(on_leave: Callback<()>) {
    let on_leave = use_latest(on_leave);
    use_effect_with((), move |()| {
        let listeners =
            (page::on_visibility(on_leave.clone()), location::on_change(on_leave.clone()));
        move || {
            drop(listeners);
            on_leave.emit(());
        }
    });
}
