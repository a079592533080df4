//! The frame around the screens that load on demand. They have no store: the page briefs them, and
//! they ask it for what they need done.

use std::cell::RefCell;

use js_sys::Function;
use queens_ui::{
    browser::{page, worker},
    hooks::{Options, Toggle, use_latest},
};
use wasm_bindgen::JsValue;
use yew::{AppHandle, Renderer, prelude::*};

use crate::{
    model::annex::{Brief, Request},
    route::Route,
    screens::{Check, Large, Local, Watch},
};

/// They come with this module, so that the page's first load is spared them.
const STYLES: &str = concat!(
    include_str!("../static/styles/watch-heading.css"),
    include_str!("../static/styles/watch.css"),
    include_str!("../static/styles/watch-projected.css"),
    include_str!("../static/styles/lesson.css"),
    include_str!("../static/styles/watch-deck.css"),
    include_str!("../static/styles/watch-panel.css"),
    include_str!("../static/styles/watch-calls.css"),
    include_str!("../static/styles/watch-charts.css"),
    include_str!("../static/styles/large.css"),
    include_str!("../static/styles/local.css"),
    include_str!("../static/styles/local-panels.css"),
    include_str!("../static/styles/check.css"),
);

thread_local! {
    static SHOWN: RefCell<Option<AppHandle<Annex>>> = const { RefCell::new(None) };
}

/// Shows or updates the screen that a brief describes. Without one, the annex empties.
pub fn show(brief: Option<&str>, ask: Function) {
    let on_request = Callback::from(move |request: Request| {
        let _ = ask.call1(&JsValue::NULL, &serde_json::to_string(&request).ok().into());
    });
    let brief = brief.and_then(|brief| serde_json::from_str(brief).ok());
    let root = page::root("annex");
    let _ = root.toggle_attribute_with_force("hidden", brief.is_none());
    if brief.is_none() {
        worker::trim_idle(0);
    }
    // One renderer serves for good, since Yew never takes its listeners off a root.
    SHOWN.with_borrow_mut(|shown| match (shown.as_mut(), Props { brief, on_request }) {
        (Some(annex), props) => annex.update(props),
        (None, props) => *shown = Some(Renderer::with_root_and_props(root, props).render()),
    });
}

#[derive(PartialEq, Properties)]
struct Props {
    brief: Option<Brief>,
    on_request: Callback<Request>,
}

#[component]
fn Annex(Props { brief, on_request }: &Props) -> Html {
    let on_request = use_latest(on_request.clone());
    // Effects run after the last screen has gone, and has noted where it was.
    use_effect_with(brief.as_ref().map(|brief| brief.visit), {
        let on_request = on_request.clone();
        move |_| on_request.emit(Request::Left)
    });
    let Some(brief) = brief else { return html! {} };
    let letter_keys =
        Toggle { is_on: brief.letter_keys, set: on_request.reform(Request::LetterKeys) };
    let (key, speed) = (brief.visit, brief.speed);
    let screen = match Route::parse(&brief.link) {
        Ok(Route::Watch(lecture)) => {
            html! { <Watch {key} {lecture} played={brief.played} {speed} {on_request} /> }
        }
        Ok(Route::Local(experiment)) => html! { <Local {key} {experiment} /> },
        Ok(Route::Large(board)) => html! { <Large {key} {board} /> },
        Ok(Route::Check(size)) => html! { <Check {key} {size} {speed} {on_request} /> },
        _ => html! {},
    };
    html! {
        <ContextProvider<Options> context={Options { letter_keys, ..Options::default() }}>
            <style>{STYLES}</style>
            {screen}
        </ContextProvider<Options>>
    }
}
