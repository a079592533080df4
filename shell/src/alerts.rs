//! What is wrong with the link, or with saving.

use queens_saves::Store;
use queens_ui::{
    browser::{habits, location, page},
    controls::{Alert, Button},
};
use yew::prelude::*;

use crate::{
    saves::{store, use_saved},
    words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: u32,
    pub link_error: Option<String>,
    /// Gets the focus when an alert is dismissed.
    pub main: NodeRef,
}

/// One alert at a time. Those that come with a screen stand above it. The one about storage can come
/// between two taps, so it floats and moves nothing.
#[component]
pub fn Alerts(&Props { visit, ref link_error, ref main }: &Props) -> Html {
    let (dismissed_in, is_framed) = (use_state(|| None), use_state(habits::forgets_on_quitting));
    let trouble = use_saved(Store::trouble);
    let dismiss = |forget: Callback<()>| {
        let main = main.clone();
        html! { <Button label="Dismiss" class="small" on_press={forget.reform(move |()| page::focus(&main))} /> }
    };
    html! {
        if let Some(message) = link_error.clone().filter(|_| *dismissed_in != Some(visit)) {
            <aside key="link" class="banner above"><Alert {message} />{dismiss((move |()| dismissed_in.set(Some(visit))).into())}</aside>
        } else if *is_framed {
            <aside key="frame" class="banner above">
                <p>{words::FRAMED}{" "}<a href={location::link_to(&location::fragment())} target="_blank">{"Open the game by itself"}</a></p>
                {dismiss((move |()| is_framed.set(false)).into())}
            </aside>
        } else if let Some(trouble) = trouble {
            <aside key="storage" class="banner"><Alert message={words::storage(trouble)} />{dismiss((|()| store().dismiss_trouble()).into())}</aside>
        }
    }
}
