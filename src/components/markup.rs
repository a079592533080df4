//! Elements without listeners, built by plain calls. Each `html!` expands to some hundreds of bytes
//! of WebAssembly, so the macro is kept for components and for elements that listen.

use std::rc::Rc;

use yew::{prelude::*, virtual_dom::VTag};

/// An attribute whose value is empty is left out.
pub fn node(name: &'static str, attributes: &[(&'static str, &str)], content: Html) -> VTag {
    let mut node = VTag::new(name);
    for &(key, value) in attributes.iter().filter(|(_, value)| !value.is_empty()) {
        node.add_attribute(key, value.to_owned());
    }
    if let Some(children) = node.children_mut() {
        *children = content;
    }
    node
}

pub fn element(name: &'static str, attributes: &[(&'static str, &str)], content: Html) -> Html {
    node(name, attributes, content).into()
}

/// An element with no content.
pub fn leaf(name: &'static str, attributes: &[(&'static str, &str)]) -> Html {
    element(name, attributes, nothing())
}

/// An element with only a class.
pub fn tag(name: &'static str, class: &str, content: Html) -> Html {
    element(name, &[("class", class)], content)
}

/// An element with a class around plain text.
pub fn text(name: &'static str, class: &str, text: &str) -> Html {
    tag(name, class, plain(text))
}

/// A `div` with a class around several children.
pub fn group<const N: usize>(class: &str, children: [Html; N]) -> Html {
    tag("div", class, all(children))
}

/// Several nodes side by side.
pub fn all(children: impl Into<Vec<Html>>) -> Html {
    yew::virtual_dom::VList::from(children.into()).into()
}

/// An element that keeps its identity among its siblings, and is made anew when `key` changes.
pub fn keyed(key: &str, mut element: Html) -> Html {
    if let Html::VTag(node) = &mut element {
        Rc::make_mut(node).key = Some(key.into());
    }
    element
}

pub fn plain(text: &str) -> Html {
    text.into()
}

pub fn nothing() -> Html {
    Html::default()
}

/// Our own fixed markup. Never anything that a user typed.
pub fn prose(markup: &'static str) -> Html {
    Html::from_html_unchecked(markup.into())
}
