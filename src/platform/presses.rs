//! Keeps the second half of a double press from landing on something else.

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::window,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};
use yew::TargetCast;

/// A control that was pressed may go, and leave another in its place before the finger is back.
pub fn guard_double_presses() -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let mut first: Option<Element> = None;
    EventListener::new_with_options(&window(), "click", options, move |event| {
        let target = event.target_dyn_into::<Element>();
        let control = target.and_then(|target| target.closest("button, a, label").ok()?);
        if event.unchecked_ref::<MouseEvent>().detail() < 2 {
            first = control;
        } else if first.is_some() && control != first {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    })
}
