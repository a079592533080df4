//! Keeps a long text out of a text box, which would take seconds to lay it out.

use gloo::events::{EventListener, EventListenerOptions};
use js_sys::{JsString, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, HtmlTextAreaElement};
use yew::prelude::*;

use super::use_latest;

/// A box takes so many characters without a pause.
pub const LONGEST_SHOWN: u32 = 64 * 1024;

/// What is in the box, without a copy into the module.
pub fn text_in(area: &HtmlTextAreaElement) -> JsString {
    property(area, "value").unwrap_or_else(|| "".into())
}

fn property(object: &JsValue, name: &str) -> Option<JsString> {
    Reflect::get(object, &name.into()).ok()?.dyn_into().ok()
}

fn text_after(input: &Event, area: &HtmlTextAreaElement) -> Option<JsString> {
    let (inserted, present) = (property(input, "data")?, text_in(area));
    let (start, end) = (area.selection_start().ok()??, area.selection_end().ok()??);
    Some(present.slice(0, start).concat(&inserted).concat(&present.slice(end, present.length())))
}

/// An input that would make the text of `area` too long leaves it as it is, and that text goes to `on_overflow`.
#[hook]
pub fn use_overflow(area: &NodeRef, on_overflow: Callback<JsString>) {
    let on_overflow = use_latest(on_overflow);
    use_effect_with(area.clone(), move |area| {
        let listener = area.cast::<HtmlTextAreaElement>().map(|area| {
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&area.clone(), "beforeinput", options, move |input| {
                if let Some(long) =
                    text_after(input, &area).filter(|text| text.length() > LONGEST_SHOWN)
                {
                    input.prevent_default();
                    on_overflow.emit(long);
                }
            })
        });
        move || drop(listener)
    });
}
