use queens_engine::board::Position;
use yew::prelude::*;

use super::{Icon, text};
use crate::board::Thumbnail;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub href: AttrValue,
    /// A frame stands in for it until it is known.
    pub position: Option<Position>,
    pub title: AttrValue,
    pub detail: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    /// Makes it the next thing to do, with this on its button.
    #[prop_or_default]
    pub call: Option<&'static str>,
}

/// A card that shows a puzzle and leads to it.
#[component]
pub fn Teaser(Props { href, position, title, detail, class, call }: &Props) -> Html {
    html! {
        <a class={classes!("teaser", class.clone())} {href} >
            <div class="picture">if let Some(position) = *position { <Thumbnail {position} /> }</div>
            <p><b>{text(title)}</b><span class="detail">{text(detail)}</span></p>
            if let Some(call) = call {
                <span class="button primary">{text(call)}</span>
            } else {
                <Icon name="step" />
            }
        </a>
    }
}
