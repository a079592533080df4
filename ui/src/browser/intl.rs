//! Numbers, plurals and dates by the browser's `Intl`, in the language of the game's words.

use js_sys::{
    Array, Date, Function,
    Intl::{DateTimeFormat, NumberFormat, PluralRules},
    Object, Reflect,
};
use wasm_bindgen::JsValue;

const LOCALE: &str = "en-GB";

// Making a formatter is slow, and Watch formats its counters on every frame.
thread_local! {
    static NUMBER: Function = NumberFormat::new(&locale(), &Object::new()).format();
    static PLURALS: PluralRules = PluralRules::new(&locale(), &Object::new());
}

fn locale() -> Array {
    Array::of1(&LOCALE.into())
}

fn format(formatter: &Function, value: &JsValue) -> String {
    formatter
        .call1(&JsValue::NULL, value)
        .ok()
        .and_then(|text| text.as_string())
        .unwrap_or_default()
}

/// `15,720`.
pub fn number(n: u64) -> String {
    NUMBER.with(|formatter| format(formatter, &n.into()))
}

/// Whether a noun after `n` is in the singular.
pub fn is_singular(n: u64) -> bool {
    PLURALS.with(|rules| rules.select(n as f64) == "one")
}

/// Some parts of a calendar date, named as the options of `Intl.DateTimeFormat` name them.
pub struct DateStyle(Function);

impl DateStyle {
    pub fn new(parts: &[(&str, &str)]) -> Self {
        let options = Object::new();
        for &(part, style) in parts.iter().chain(&[("timeZone", "UTC")]) {
            let _ = Reflect::set(&options, &part.into(), &style.into());
        }
        Self(DateTimeFormat::new(&locale(), &options).format())
    }

    /// For a date written as `2026-12-25`, which stays so if it is beyond the browser's calendar.
    pub fn format(&self, date: &str) -> String {
        Some(format(&self.0, &Date::parse(date).into()))
            .filter(|text| !text.is_empty())
            .unwrap_or_else(|| date.into())
    }
}
