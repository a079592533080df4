use yew::prelude::*;

use super::{use_latest, use_options};
use crate::browser::keys;

/// Sends what a key stands for, for as long as the component is shown.
#[hook]
pub fn use_shortcuts<T, F>(meaning: F, on_key: Callback<T>)
where
    T: 'static,
    F: Fn(&str) -> Option<T> + 'static,
{
    let letter_keys = use_options().letter_keys.is_on;
    let handle = move |key: String| {
        let meant = meaning(&key).filter(|_| letter_keys || !keys::is_character(&key));
        meant.map(|meant| on_key.emit(meant)).is_some()
    };
    let handle = use_latest(Callback::from(handle));
    use_memo((), |()| keys::on_shortcut(handle));
}
