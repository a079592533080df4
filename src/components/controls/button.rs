use std::rc::Rc;

use yew::{html::onclick, prelude::*};

use super::{icon, truth};
use crate::components::markup::{Attributes, all, attributes, node, nothing, text};

pub struct Button<'a> {
    label: &'a str,
    on_press: Callback<()>,
    class: &'static str,
    icon: &'static str,
    key: &'static str,
    enabled: bool,
    pressed: &'static str,
}

// Inlined at their fifty call sites, these would cost the first load most of a kilobyte.
impl<'a> Button<'a> {
    #[inline(never)]
    pub const fn new(label: &'a str, on_press: Callback<()>) -> Self {
        Self { label, on_press, class: "", icon: "", key: "", enabled: true, pressed: "" }
    }

    #[inline(never)]
    pub const fn class(mut self, class: &'static str) -> Self {
        self.class = class;
        self
    }

    #[inline(never)]
    pub const fn icon(mut self, icon: &'static str) -> Self {
        self.icon = icon;
        self
    }

    /// Names the button's shortcut in its tooltip.
    #[inline(never)]
    pub const fn key(mut self, key: &'static str) -> Self {
        self.key = key;
        self
    }

    /// A disabled button keeps the focus, so undoing to the start does not strand a keyboard.
    #[inline(never)]
    pub const fn enabled(mut self, enabled: bool) -> Self {
        self.enabled = enabled;
        self
    }

    #[inline(never)]
    pub const fn pressed(mut self, pressed: bool) -> Self {
        self.pressed = truth(pressed);
        self
    }

    pub fn view(self) -> Html {
        let title = if self.key.is_empty() {
            String::new()
        } else {
            format!("{} ({})", self.label, self.key)
        };
        let disabled = if self.enabled { "" } else { "true" };
        let attributes = attributes! {
            "class": self.class,
            "title": &title,
            "aria-disabled": disabled,
            "aria-pressed": self.pressed,
        };
        let icon = if self.icon.is_empty() { nothing() } else { icon(self.icon) };
        let on_press = if self.enabled { self.on_press } else { Callback::noop() };
        pressable(attributes, all([icon, text("span", "", self.label)]), on_press)
    }
}

/// A button with any attributes and content.
pub fn pressable(attributes: Attributes, content: Html, on_press: Callback<()>) -> Html {
    let mut button = node("button", attributes, content);
    button
        .set_listeners([Some(Rc::new(onclick::Wrapper::new(on_press.reform(|_| ()))) as _)].into());
    button.into()
}
