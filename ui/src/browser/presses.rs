//! Keeps the second half of a double press from landing on something else.

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::window,
};
use js_sys::WeakRef;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};
use yew::TargetCast;

/// A control that was pressed may go, and leave another in its place before the finger is back.
pub fn guard_double_presses() -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    // Held weakly, or a control that has gone would keep its whole screen in memory.
    let mut first: Option<WeakRef<Element>> = None;
    EventListener::new_with_options(&window(), "click", options, move |event| {
        let target = event.target_dyn_into::<Element>();
        let control = target.and_then(|target| target.closest("button, a, label").ok()?);
        if event.unchecked_ref::<MouseEvent>().detail() < 2 {
            first = control.as_ref().map(WeakRef::new);
        } else if first
            .as_ref()
            .is_some_and(|first| control.is_none() || control != WeakRef::deref(first))
        {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    })
}
