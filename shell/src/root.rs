//! Showing and hiding an app, for `static/boot.js`.

use std::cell::{Cell, RefCell};

use js_sys::{Function, Promise};
use queens_ui::{
    board::model::Colour,
    browser::{presses, worker},
};
use wasm_bindgen::JsValue;
use web_sys::Element;
use yew::{AppHandle, Renderer, prelude::*};

use crate::{captions, saves};

thread_local! {
    /// One renderer serves for good, since Yew never takes its listeners off a root.
    static RENDERER: RefCell<Option<AppHandle<Root>>> = const { RefCell::new(None) };
    static VISITS: Cell<u32> = const { Cell::new(0) };
}

/// Draws the screen of the address in `root`, or takes the app down. `app` gets a new number for each
/// navigation. The promise is kept once the old screen has gone and the new one stands.
pub fn render(app: fn(u32) -> Html, root: &Element, is_shown: bool) -> Promise {
    VISITS.set(VISITS.get() + 1);
    Colour::look_up_with(captions::colours);
    Promise::new(&mut |done, _| {
        let props = Props { app: is_shown.then(|| app(VISITS.get())), done };
        RENDERER.with_borrow_mut(|renderer| match renderer {
            Some(renderer) => renderer.update(props),
            None => *renderer = Some(Renderer::with_root_and_props(root.clone(), props).render()),
        });
    })
}

#[derive(PartialEq, Properties)]
struct Props {
    app: Option<Html>,
    done: Function,
}

#[component]
fn Root(Props { app, done }: &Props) -> Html {
    // They outlast the app, since the first half of a double press may have led to the other.
    use_memo((), |()| (presses::guard_double_presses(), presses::guard_held_keys()));
    let shown = app.is_some().then(|| done.clone());
    use_effect(move || shown.iter().for_each(keep_promise));
    app.clone().unwrap_or_else(|| html! { <Gone app={None} done={done.clone()} /> })
}

/// Yew renders it as soon as the app has saved and gone. An effect could come a frame later, and that
/// frame would be blank.
#[component]
fn Gone(Props { done, .. }: &Props) -> Html {
    saves::close();
    worker::trim_idle(0);
    keep_promise(done);
    html! {}
}

fn keep_promise(done: &Function) {
    let _ = done.call0(&JsValue::NULL);
}
