use yew::prelude::*;

use crate::browser::page;

/// When some buttons that were `shown` go away with the focus, gives it to `heir`.
#[hook]
pub fn use_focus_after(shown: bool, heir: &NodeRef) {
    let heir = heir.clone();
    use_effect_with(shown, move |&shown| {
        move || {
            if shown {
                page::rescue_focus(&heir);
            }
        }
    });
}
