use yew::{prelude::*, virtual_dom::VList};

use crate::words::{BACKTICK, swatch_parts};

/// Text that may change. What stands between backticks is kept out of a page's translation.
///
/// Translation swaps text nodes for its own, which Yew would go on updating unseen. The key makes
/// Yew replace the whole element instead.
pub fn text(words: impl AsRef<str>) -> Html {
    let words = words.as_ref();
    let part = |(index, part): (usize, &str)| match (index % 2, swatch_parts(part)) {
        (0, _) => html! { {part} },
        (_, Some((label, colour))) => {
            html! { <b class="swatch" style={format!("background:var(--{colour})")}>{label}</b> }
        }
        _ => html! { <span translate="no">{part.replace(BACKTICK, "`")}</span> },
    };
    alone(html! { <span key={words}>{for words.split('`').enumerate().map(part)}</span> })
}

/// A figure, a name or code that may change, and reads the same in every language.
pub fn verbatim(words: impl ToString) -> Html {
    let words = words.to_string();
    alone(html! { <span key={words.clone()} translate="no">{words}</span> })
}

/// In a list of its own, so that its key cannot clash with a sibling that says the same.
fn alone(keyed: Html) -> Html {
    VList::from(vec![keyed]).into()
}
