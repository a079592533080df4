//! Keeps one press from acting twice: as a double press that lands on something else, or as a held key.

use std::{cell::RefCell, rc::Rc};

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::{document_element, window},
};
use js_sys::WeakRef;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};
use yew::TargetCast;

use super::keys;

/// A second press this soon and this near is the other half of a double press.
const DOUBLE_MS: f64 = 350.0;
const DOUBLE_PIXELS: i32 = 30;

/// Besides the arrows: other keys that move, and those of Undo and Redo.
const REPEATING: [&str; 9] = ["tab", "pageup", "pagedown", ",", ".", "u", "r", "z", "y"];

/// A press on a control.
struct First {
    /// Held weakly, or a control that has gone would keep its whole screen in memory.
    control: WeakRef<Element>,
    time: f64,
    at: (i32, i32),
}

/// Hears an event before the page does, and drops it if `is_unwanted`.
fn filter<E: JsCast>(
    name: &'static str,
    mut is_unwanted: impl FnMut(&E, Element) -> bool + 'static,
) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), name, options, move |event: &Event| {
        if event.target_dyn_into().is_some_and(|target| is_unwanted(event.unchecked_ref(), target))
        {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    })
}

/// A control that was pressed may go, and leave another or the board in its place before the finger is back.
pub fn guard_double_presses() -> [EventListener; 2] {
    let first = Rc::new(RefCell::new(None::<First>));
    let last_control = first.clone();
    let lands_on_board = move |event: &MouseEvent, target: &Element| {
        let is_near = |First { time, at: (x, y), .. }: &First| {
            let apart = (event.client_x() - x).abs().max((event.client_y() - y).abs());
            event.time_stamp() - time < DOUBLE_MS && apart <= DOUBLE_PIXELS
        };
        last_control.borrow().as_ref().is_some_and(is_near) && target.has_attribute("data-square")
    };
    let is_stray = lands_on_board.clone();
    let on_click = move |event: &MouseEvent, target: Element| {
        let control = target.closest("button, a, label").ok().flatten();
        if event.detail() > 0 && is_stray(event, &target) {
            return true;
        } else if event.detail() < 2 {
            let (time, at) = (event.time_stamp(), (event.client_x(), event.client_y()));
            first.replace(control.map(|control| First {
                control: WeakRef::new(&control),
                time,
                at,
            }));
            return false;
        }
        first
            .borrow()
            .as_ref()
            .is_some_and(|first| control.is_none() || control != first.control.deref())
    };
    [
        filter("click", on_click),
        filter("pointerdown", move |event, target| lands_on_board(event, &target)),
    ]
}

/// A held key acts once, unless it types, moves, undoes or redoes. Any key shows that there is a keyboard.
pub fn guard_held_keys() -> EventListener {
    filter("keydown", |event: &KeyboardEvent, target| {
        if target.matches("textarea, input:not([type])") == Ok(true) {
            return false;
        }
        let _ = document_element().toggle_attribute_with_force("data-keyboard", true);
        let key = keys::latin(event);
        let repeats = key.starts_with("arrow") || REPEATING.contains(&key.as_str());
        event.repeat() && !repeats && !(key == "enter" && target.has_attribute("data-repeats"))
    })
}
