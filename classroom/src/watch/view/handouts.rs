//! The ways to take the program home.

use queens_ui::{
    browser::files,
    controls::{Button, CopyButton},
};
use yew::prelude::*;

use crate::{
    common::language::Language,
    watch::{link::Search, model::listing::Listing, words},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub search: Search,
    pub language: Language,
}

#[component]
pub fn Handouts(&Props { ref search, language }: &Props) -> Html {
    let handouts = [
        ("Copy code", "Download code", Listing::whole(search, language)),
        ("Copy starter", "Download starter", Listing::starter(search, language)),
    ];
    html! {
        for (copy, download, listing) in handouts {
            <CopyButton label={copy} class="" content={listing.text().to_owned()} otherwise={words::panels::DOWNLOAD_IT} />
            <Button label={download} icon="import" on_press={move |()| files::download(listing.file_name(), "text/plain", listing.text())} />
        }
    }
}
