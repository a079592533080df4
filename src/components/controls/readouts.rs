//! What a screen reports: figures, tables, its status and its errors.

use yew::prelude::*;

use super::Button;
use crate::components::markup::{attributes, element, group, plain, tag, text};

/// Named figures, as a description list.
pub fn figures(pairs: &[(&str, String)]) -> Html {
    let pair =
        |(name, value): &(&str, String)| group("", [text("dt", "", name), text("dd", "", value)]);
    tag("dl", "figures", pairs.iter().map(pair).collect())
}

/// A table whose first row and first column are headings.
pub fn table(rows: Vec<Vec<String>>) -> Html {
    let row = |(index, cells): (usize, &Vec<String>)| {
        let name = |column| if index == 0 || column == 0 { "th" } else { "td" };
        let cells = cells.iter().enumerate().map(|(column, cell)| text(name(column), "", cell));
        tag("tr", "", cells.collect())
    };
    tag("table", "", tag("tbody", "", rows.iter().enumerate().map(row).collect()))
}

pub fn status(busy: bool, content: Html) -> Html {
    let class = if busy { "status busy" } else { "status" };
    element("div", attributes! { "class": class, "role": "status" }, content)
}

/// Text that a screen reader reads out when it changes, apart from the screen's one status.
pub fn live(name: &'static str, class: &str, message: &str) -> Html {
    element(name, attributes! { "class": class, "aria-live": "polite" }, plain(message))
}

/// A named box that scrolls, which the keyboard must be able to reach.
pub fn region(name: &'static str, label: &str, content: Html) -> Html {
    element(
        name,
        attributes! {
            "class": "scroller",
            "role": "region",
            "aria-label": label,
            "tabindex": "0",
        },
        content,
    )
}

pub fn alert(message: &str) -> Html {
    element("p", attributes! { "class": "error", "role": "alert" }, plain(message))
}

/// What to show when a worker fails to load or dies.
pub fn worker_failure(on_retry: Callback<()>) -> Html {
    let message = alert("The solver stopped or could not load. If a retry fails, reload the page.");
    group("failure", [message, Button::new("Retry", on_retry).view()])
}
