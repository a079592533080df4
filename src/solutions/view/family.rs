//! One solution with its turns and mirrors.

use std::rc::Rc;

use queens_engine::{
    board::{Position, Solution},
    game::Collection,
};
use queens_ui::{
    board::Thumbnail,
    controls::{Icon, text, verbatim},
};
use yew::prelude::*;

use crate::solutions::words;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub family: Solution,
    pub collection: Rc<Collection>,
    pub revealed: bool,
    pub on_open: Callback<Solution>,
}

#[component]
pub fn Family(Props { title, family, collection, revealed, on_open }: &Props) -> Html {
    let members = family.relatives();
    let found = members.iter().filter(|(_, member)| collection.get(member).is_some()).count();
    html! {
        <div class={classes!("card", "family", (found == 0 && !revealed).then_some("closed"))}>
            <div class="row spread">
                <h3>{text(title)}</h3>
                <span class="muted">{text(words::members_found(found, members.len()))}</span>
            </div>
            <ul class="tiles">
                for (symmetry, member) in members {
                    <li>
                        if *revealed || collection.get(&member).is_some() {
                            <button class="member" aria-haspopup="dialog" onclick={on_open.reform(move |_| member)}>
                                <Thumbnail position={Position::from(member)} />
                                <span class="unseen">{verbatim(member)}</span>
                            </button>
                            <span class="muted">{text(words::symmetry(symmetry))}</span>
                        } else {
                            <div class="face-down"><Icon name="queen" /><span class="unseen">{words::NOT_FOUND}</span></div>
                        }
                        if let Some(find) = collection.get(&member) {
                            <span class={classes!("tag", (!find.helped).then_some("own"))}>
                                {text(if find.helped { "With help" } else { "Found" })}
                            </span>
                        }
                    </li>
                }
            </ul>
        </div>
    }
}
