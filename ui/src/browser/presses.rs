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
    /// A control that is drawn anew with the same words is still the same to the player.
    words: Option<String>,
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

/// The presses so far, as far as they bear on the next.
#[derive(Default)]
struct Presses {
    /// The last press, if it was on a control.
    first: Option<First>,
    /// Whether the pointer that is down has been dropped, so that its click must be too.
    is_dropped: bool,
}

fn control_at(target: &Element) -> Option<Element> {
    target.closest("button, a, label, .scrim").ok().flatten()
}

impl Presses {
    /// iOS counts no taps in `detail`, so time and place decide as well.
    fn is_stray(&self, event: &MouseEvent, target: &Element) -> bool {
        self.first.as_ref().is_some_and(|First { control, words, time, at: (x, y) }| {
            let apart = (event.client_x() - x).abs().max((event.client_y() - y).abs());
            let is_second = event.detail() > 1
                || (event.time_stamp() - time < DOUBLE_MS && apart <= DOUBLE_PIXELS);
            let is_same = |second: Element| {
                second.text_content() == *words || Some(second) == control.deref()
            };
            is_second && !control_at(target).is_some_and(is_same)
        })
    }

    fn drops_pointer(&mut self, event: &MouseEvent, target: &Element) -> bool {
        self.is_dropped = self.is_stray(event, target);
        self.is_dropped
    }

    /// A click that a key has made has no `detail`.
    fn drops_click(&mut self, event: &MouseEvent, target: &Element) -> bool {
        let is_pointed = event.detail() > 0;
        if (std::mem::take(&mut self.is_dropped) || self.is_stray(event, target)) && is_pointed {
            return true;
        }
        let (time, at) = (event.time_stamp(), (event.client_x(), event.client_y()));
        let control = control_at(target).filter(|_| is_pointed);
        self.first = control.map(|control| First {
            control: WeakRef::new(&control),
            words: control.text_content(),
            time,
            at,
        });
        false
    }
}

/// A control that was pressed may go, and leave something else in its place before the finger is back.
pub fn guard_double_presses() -> [EventListener; 2] {
    let presses = Rc::new(RefCell::new(Presses::default()));
    let clicks = presses.clone();
    [
        filter("click", move |event, target| clicks.borrow_mut().drops_click(event, &target)),
        filter("pointerdown", move |event, target| {
            presses.borrow_mut().drops_pointer(event, &target)
        }),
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
