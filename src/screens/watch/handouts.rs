//! The program, with the line that is running, and the ways to take it home.

use std::rc::Rc;

use yew::prelude::*;

use super::listing::{
    self, Listing,
    syntax::{self, Kind},
};
use crate::{
    components::controls::{Button, CopyButton},
    platform::{files, page},
    route::{Language, Search},
    words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub listing: Rc<Listing>,
    pub language: Language,
    pub running: Option<usize>,
}

#[component]
pub fn Code(&Props { ref listing, language, running }: &Props) -> Html {
    let (scroller, marked, solve) = (use_node_ref(), use_node_ref(), use_node_ref());
    let lines = use_memo(listing.clone(), |listing| {
        listing.text().lines().map(|line| coloured(line, language)).collect::<Vec<_>>()
    });
    // With `solve` at the top, as much of it as can be is in view, and it need not scroll again.
    use_effect_with((listing.clone(), running), {
        let (scroller, marked, solve) = (scroller.clone(), marked.clone(), solve.clone());
        move |_| {
            page::align_top(&scroller, &solve);
            page::reveal(&scroller, &marked);
        }
    });
    let heading = listing.text().lines().position(|line| line.contains(" solve("));
    let line = |(number, line): (usize, &Html)| match Some(number) {
        number if number == running => html! { <mark ref={&marked}>{line.clone()}</mark> },
        number if number == heading => html! { <b ref={&solve}>{line.clone()}</b> },
        _ => html! { <span>{line.clone()}</span> },
    };
    html! {
        <pre ref={scroller} role="region" aria-label={words::watch::panels::program(language)} tabindex="0">
            <code translate="no">{for lines.iter().enumerate().map(line)}</code>
        </pre>
    }
}

fn coloured(line: &str, language: Language) -> Html {
    let token = |(kind, token)| {
        let class = match kind {
            Kind::Plain => return html! { {token} },
            Kind::Keyword => "keyword",
            Kind::Literal => "literal",
            Kind::Function => "function",
            Kind::Comment => "comment",
        };
        html! { <span {class}>{token}</span> }
    };
    html! { <>{for syntax::tokens(line, language).into_iter().map(token)}{"\n"}</> }
}

#[derive(PartialEq, Properties)]
pub struct HandoutsProps {
    pub search: Search,
    pub language: Language,
}

#[component]
pub fn Handouts(&HandoutsProps { ref search, language }: &HandoutsProps) -> Html {
    let handouts = [
        ("Copy code", "Download code", Listing::whole(search, language)),
        ("Copy starter", "Download starter", Listing::starter(search, language)),
    ];
    html! {
        for (copy, download, listing) in handouts {
            <CopyButton label={copy} class="" content={listing.text().to_owned()} otherwise={words::watch::panels::DOWNLOAD_IT} />
            <Button label={download} icon="import" on_press={move |()| files::download(listing::file_name(language), "text/plain", listing.text())} />
        }
    }
}
