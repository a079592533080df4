use queens_engine::{
    board::Position,
    notation::{self, Format},
};
use queens_ui::{
    browser::clipboard,
    controls::{CopyButton, text},
};
use yew::prelude::*;

use crate::table::words;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    pub link: AttrValue,
    /// That of a puzzle which has been won.
    #[prop_or_default]
    pub result: Option<AttrValue>,
}

/// The link, copied at once, and each notation that can hold the position without loss.
#[component]
pub fn Share(Props { position, link, result }: &Props) -> Html {
    let written = |format| Some((format, notation::write(position, format)?));
    html! {
        <div class="share">
            if clipboard::has_share_sheet() {
                <CopyButton label="Send the link" class="primary" content={link} shares=true />
            }
            <Field name="Link" action="Copy link" value={link} at_once=true />
            if let Some(value) = result { <Field name="Your result" action="Copy result" {value} /> }
            for (format, value) in Format::ALL.into_iter().filter_map(written) {
                <Field name={words::share::heading(format)} action={words::share::copy(format)} {value} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct FieldProps {
    name: AttrValue,
    action: AttrValue,
    value: AttrValue,
    #[prop_or_default]
    at_once: bool,
}

#[component]
fn Field(FieldProps { name, action, value, at_once }: &FieldProps) -> Html {
    let rows = value.lines().count().max(1 + value.len() / 48).min(8).to_string();
    html! {
        <div>
            <div class="row spread">
                <h3>{text(name)}</h3>
                <CopyButton label={action} content={value} {at_once} />
            </div>
            <textarea readonly=true translate="no" aria-label={name} {rows} {value} />
        </div>
    }
}
