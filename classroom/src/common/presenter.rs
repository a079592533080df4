//! Keeps the keys with the screen's shortcuts after a pointer has pressed one of its controls.

use std::{cell::Cell, rc::Rc};

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::{document, document_element},
};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent, KeyboardEventInit};
use yew::TargetCast;

/// A press leaves the focus on a control, which would take the next arrow or Space for itself.
/// So the shortcuts get the first offer of each key, until Tab shows that the focus is wanted.
pub fn keys_after_pointer() -> [EventListener; 2] {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let by_pointer = Rc::new(Cell::new(false));
    let on_press = {
        let by_pointer = by_pointer.clone();
        move |_: &_| by_pointer.set(true)
    };
    let on_key = move |event: &web_sys::Event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        by_pointer.set(by_pointer.get() && event.key() != "Tab");
        let focused = event.target_dyn_into::<HtmlElement>().filter(|_| by_pointer.get());
        if let Some(focused) =
            focused.filter(|focused| matches!(focused.closest("dialog"), Ok(None)))
            && is_used_as_shortcut(event)
        {
            event.prevent_default();
            event.stop_immediate_propagation();
            let _ = focused.blur();
        }
    };
    [
        EventListener::new_with_options(&document_element(), "pointerdown", options, on_press),
        EventListener::new_with_options(&document_element(), "keydown", options, on_key),
    ]
}

/// Presses the same key with nothing in focus.
fn is_used_as_shortcut(event: &KeyboardEvent) -> bool {
    let same = KeyboardEventInit::new();
    same.set_key(&event.key());
    same.set_code(&event.code());
    same.set_alt_key(event.alt_key());
    same.set_ctrl_key(event.ctrl_key() || event.meta_key());
    same.set_cancelable(true);
    let copy = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &same);
    copy.and_then(|copy| document().dispatch_event(&copy)) == Ok(false)
}
