//! The document around the app: focus, scrolling and visibility.

use gloo::{
    events::EventListener,
    utils::{body, document, document_element, window},
};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusEvent, HtmlElement, Node};
use yew::{Callback, NodeRef};

pub(super) const THEME_EVENT: &str = "theme";

pub fn focus(node: &NodeRef) {
    if let Some(element) = node.cast::<HtmlElement>() {
        let _ = element.focus();
    }
}

/// Moves the focus only if it has been lost, as it is when a pressed button goes away. It goes to the
/// tab stop within `node`, or else to that itself.
pub fn rescue_focus(node: &NodeRef) {
    if document().active_element().is_none_or(|focused| focused == *body()) {
        let stop = node
            .cast::<Element>()
            .and_then(|within| within.query_selector("[tabindex='0']").ok()?);
        match stop.and_then(|stop| stop.dyn_into::<HtmlElement>().ok()) {
            Some(stop) => _ = stop.focus(),
            None => focus(node),
        }
    }
}

/// Whether the focus has gone to another element, outside of `frame`.
pub fn has_left(frame: &NodeRef, event: &FocusEvent) -> bool {
    let next = event.related_target().and_then(|next| next.dyn_into::<Node>().ok());
    next.zip(frame.get())
        .is_some_and(|(next, frame)| !frame.contains(Some(&next)) && !next.contains(Some(&frame)))
}

pub fn scrolled() -> i32 {
    window().scroll_y().unwrap_or_default() as i32
}

pub fn scroll_to(y: i32) {
    window().scroll_to_with_x_and_y(0.0, y.into());
}

/// Scrolls the page back to the top of a `part`, if it has passed it.
pub fn show_from_top(part: &NodeRef) {
    if let Some(part) =
        part.cast::<Element>().filter(|part| part.get_bounding_client_rect().top() < 0.0)
    {
        part.scroll_into_view();
    }
}

/// Scrolls the page to a `part` that starts in the lower half of the window, or below it.
pub fn bring_up(part: &NodeRef) {
    let height =
        window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
    let is_low = |part: &Element| part.get_bounding_client_rect().top() > height / 2.0;
    part.cast::<Element>().filter(is_low).inspect(Element::scroll_into_view);
}

/// Scrolls a box, and never the page, so that a `part` of it is in view.
pub fn reveal(scroller: &NodeRef, part: &NodeRef) {
    let (Some(scroller), Some(part)) = (scroller.cast::<Element>(), part.cast::<Element>()) else {
        return;
    };
    let (outer, inner) = (scroller.get_bounding_client_rect(), part.get_bounding_client_rect());
    if inner.top() < outer.top() || inner.bottom() > outer.bottom() {
        let off_centre = (inner.top() + inner.bottom() - outer.top() - outer.bottom()) / 2.0;
        scroller.scroll_by_with_x_and_y(0.0, off_centre);
    }
}

/// Scrolls a box so that a `part` of it is at its top.
pub fn align_top(scroller: &NodeRef, part: &NodeRef) {
    if let Some((scroller, part)) = scroller.cast::<Element>().zip(part.cast::<Element>()) {
        let top = |element: &Element| element.get_bounding_client_rect().top();
        scroller.scroll_by_with_x_and_y(0.0, top(&part) - top(&scroller));
    }
}

pub fn prefers_stillness() -> bool {
    matches("(prefers-reduced-motion: reduce)")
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

/// Whether the main pointer is a finger.
pub fn is_touched() -> bool {
    matches("(pointer: coarse)")
}

/// Hands the player's choice to `static/theme.js`.
pub fn choose_theme(name: &str) {
    let _ = document_element().set_attribute("data-choice", name);
    let _ = Event::new(THEME_EVENT).map(|event| window().dispatch_event(&event));
}

pub(super) fn matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

/// For a puzzle or an exercise that nobody has had before.
pub fn random_seed() -> u64 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u64
}
