//! The document around the app: focus, scrolling and visibility.

use gloo::{
    events::EventListener,
    utils::{body, document, window},
};
use web_sys::{Element, HtmlElement};
use yew::{Callback, NodeRef};

pub fn focus(node: &NodeRef) {
    if let Some(element) = node.cast::<HtmlElement>() {
        let _ = element.focus();
    }
}

/// Moves the focus only if it has been lost, as it is when a pressed button goes away.
pub fn rescue_focus(node: &NodeRef) {
    if document().active_element().is_none_or(|focused| focused == *body()) {
        focus(node);
    }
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
