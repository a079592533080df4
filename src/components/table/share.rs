use queens_engine::{
    board::Position,
    notation::{self, Format},
};
use yew::prelude::*;

use crate::{
    components::{
        copy_button::{Source, copy_button},
        markup::{all, group, tag, text},
    },
    platform::location,
    route::Route,
    words,
};

/// The link, copied at once, and each notation that can hold the position without loss.
pub fn view(position: &Position) -> Html {
    let link = location::link_to(&Route::Play(Some(*position)).to_string());
    let mut fields = vec![field("link", link, Source::ShownAndCopied)];
    for format in Format::ALL {
        let name = words::format_name(format, false);
        let written = notation::write(position, format);
        fields.extend(written.map(|text| field(name, text, Source::Shown)));
    }
    tag("div", "share", all(fields))
}

fn field(name: &str, value: String, source: Source) -> Html {
    let label = words::capitalised(name.into());
    // A remark in brackets stays in the heading, so that the button fits beside it on a phone.
    let action = format!("Copy {}", name.split('(').next().unwrap_or(name).trim_end());
    let heading = [text("h3", "", &label), copy_button(&action, &value, source)];
    let rows = value.lines().count().max(1 + value.len() / 48).min(8).to_string();
    group(
        "",
        [
            group("row spread", heading),
            html! { <textarea readonly=true aria-label={label} {rows} {value} /> },
        ],
    )
}
