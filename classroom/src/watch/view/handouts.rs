//! The ways to take the program home.

use queens_ui::{
    browser::files,
    controls::{Button, CopyButton},
};
use yew::prelude::*;

use crate::{
    common::language::Language,
    watch::{
        link::Search,
        model::listing::{self, Listing},
        words,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub search: Search,
    pub language: Language,
}

#[component]
pub fn Handouts(&Props { ref search, language }: &Props) -> Html {
    let handouts = [
        (
            "Copy code",
            "Download code",
            listing::file_name(language),
            Listing::whole(search, language),
        ),
        (
            "Copy starter",
            "Download starter",
            starter_name(language),
            Listing::starter(search, language),
        ),
    ];
    html! {
        for (copy, download, name, listing) in handouts {
            <CopyButton label={copy} class="" content={listing.text().to_owned()} otherwise={words::panels::DOWNLOAD_IT} />
            <Button label={download} icon="import" on_press={move |()| files::download(name, "text/plain", listing.text())} />
        }
    }
}

/// Java wants the name of the starter's public class.
const fn starter_name(language: Language) -> &'static str {
    match language {
        Language::Python => "queens_starter.py",
        Language::Java => "QueensStarter.java",
        Language::Cpp => "queens_starter.cpp",
        Language::JavaScript => "queens_starter.js",
    }
}
