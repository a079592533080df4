//! The document around the app: focus, scrolling, keys, visibility and the clipboard.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::{document, window},
};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Element, HtmlElement, KeyboardEvent};
use yew::Callback;

pub fn element(id: &str) -> Option<Element> {
    document().get_element_by_id(id)
}

fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// Moves the focus only if it has been lost, as it is when a pressed button goes away.
pub fn rescue_focus(selector: &str) {
    if find(":focus").is_none() {
        focus(selector);
    }
}

/// Scrolls a box, and never the page, so that the part of it named by `selector` is in view.
pub fn reveal(scroller: &str, selector: &str) {
    let (Some(scroller), Some(part)) = (find(scroller), find(selector)) else { return };
    let (outer, inner) = (scroller.get_bounding_client_rect(), part.get_bounding_client_rect());
    if inner.top() < outer.top() || inner.bottom() > outer.bottom() {
        let off_centre = (inner.top() + inner.bottom() - outer.top() - outer.bottom()) / 2.0;
        scroller.scroll_by_with_x_and_y(0.0, off_centre);
    }
}

/// Offers each key press that no field, dialog or other handler has a use for, in lower case and
/// as in `ctrl+shift+z`. The callback says whether it used the key.
pub fn on_shortcut(callback: Callback<String, bool>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        let key = event.key().to_ascii_lowercase();
        let has_own_use = match key.as_str() {
            " " => "dialog[open], :is(button, summary, input, select):focus",
            "arrowleft" | "arrowright" => "dialog[open], :is(input, select):focus",
            _ => "dialog[open], select:focus",
        };
        if event.default_prevented() || event.alt_key() || find(has_own_use).is_some() {
            return;
        }
        let modifiers = match (event.ctrl_key() || event.meta_key(), event.shift_key()) {
            (true, true) => "ctrl+shift+",
            (true, false) => "ctrl+",
            (false, _) => "",
        };
        if callback.emit(format!("{modifiers}{key}")) {
            event.prevent_default();
        }
    })
}

pub fn is_visible() -> bool {
    !document().hidden()
}

/// Calls back when the tab is hidden, shown or left.
pub fn on_visibility(callback: Callback<()>) -> [EventListener; 2] {
    let listener = |callback: Callback<()>| move |_: &_| callback.emit(());
    [
        EventListener::new(&document(), "visibilitychange", listener(callback.clone())),
        EventListener::new(&window(), "pagehide", listener(callback)),
    ]
}

/// Copies `text`, then says whether that worked. Plain http has no clipboard.
pub fn copy(text: &str, done: Callback<bool>) {
    let clipboard = window().navigator().clipboard();
    if clipboard.is_undefined() || clipboard.is_null() {
        return done.emit(false);
    }
    let written = clipboard.write_text(text);
    let settled = Closure::once(move |refusal: JsValue| done.emit(refusal.is_undefined()));
    let _ = written.unchecked_into::<js_sys::Promise>().then2(&settled, &settled);
    settled.forget();
}
