//! Elements without listeners, built by plain calls. Each `html!` expands to some hundreds of bytes
//! of WebAssembly, so the macro is kept for components and for elements that listen.

use yew::{
    AttrValue, Html,
    virtual_dom::{self, AttributeOrProperty, VList, VTag},
};

/// Names and their values. An attribute whose value is empty is left out.
pub struct Attributes<'a>(pub &'static [&'static str], pub &'a [&'a str]);

/// `attributes! { "class": "tile", "href": &link }`
macro_rules! attributes {
    ($($name:literal: $value:expr),* $(,)?) => {
        $crate::components::markup::Attributes(&[$($name),*], &[$($value),*])
    };
}
pub(crate) use attributes;

pub fn node(name: &'static str, Attributes(keys, values): Attributes, content: Html) -> VTag {
    let value = |value: &&str| {
        (!value.is_empty()).then(|| AttributeOrProperty::Attribute(AttrValue::Rc((*value).into())))
    };
    let mut node = VTag::new(name);
    node.attributes =
        virtual_dom::Attributes::Dynamic { keys, values: values.iter().map(value).collect() };
    if let Some(children) = node.children_mut() {
        *children = content;
    }
    node
}

pub fn element(name: &'static str, attributes: Attributes, content: Html) -> Html {
    node(name, attributes, content).into()
}

/// An element with no content.
pub fn leaf(name: &'static str, attributes: Attributes) -> Html {
    element(name, attributes, nothing())
}

/// An element with only a class.
pub fn tag(name: &'static str, class: &str, content: Html) -> Html {
    element(name, attributes! { "class": class }, content)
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
    VList::from(children.into()).into()
}

/// An element that keeps its identity among its siblings, and is made anew when `key` changes.
pub fn keyed(key: &str, mut node: VTag) -> Html {
    node.key = Some(key.into());
    node.into()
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
