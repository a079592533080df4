//! The program, with the line that is running.

use queens_engine::trace::Event;
use yew::prelude::*;

use super::listing::Listing;
use crate::{components::controls::CopyButton, platform::page, route::Search};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub search: Search,
    pub event: Event,
}

#[component]
pub fn Code(&Props { search, event }: &Props) -> Html {
    let listing = use_memo(search, |search| Listing::new(&search.start, search.order, search.goal));
    let (scroller, running) = (use_node_ref(), use_node_ref());
    use_effect_with((search, event), {
        let (scroller, running) = (scroller.clone(), running.clone());
        move |_| page::reveal(&scroller, &running)
    });
    let line = |(number, line): (usize, &str)| {
        let (code, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
        let content = html! { <>{code}<i>{comment}</i></> };
        if number == listing.line_of(event) {
            html! { <mark ref={&running} class="current">{content}</mark> }
        } else {
            html! { <span>{content}</span> }
        }
    };
    html! {
        <div class="code">
            <pre ref={scroller} class="scroller" role="region" aria-label="Python program" tabindex="0">
                <code translate="no">{for listing.text().split_inclusive('\n').enumerate().map(line)}</code>
            </pre>
            <CopyButton label="Copy code" content={listing.text().to_owned()} />
        </div>
    }
}
