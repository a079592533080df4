use yew::prelude::*;

use crate::words::help::{self, Keys};

#[component]
pub fn Help() -> Html {
    html! {
        <div class="prose" tabindex="0">
            for (topic, rule) in help::RULES { <h3>{topic}</h3><p>{rule}</p> }
            <h3>{"Keys"}</h3>
            <KeyList keys={help::TABLE_KEYS} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct KeyListProps {
    pub keys: Keys,
}

#[component]
pub fn KeyList(KeyListProps { keys }: &KeyListProps) -> Html {
    html! {
        <dl class="keys">
            for (keys, meaning) in *keys {
                <dt translate="no">for key in *keys { <kbd>{*key}</kbd>{" "} }</dt>
                <dd>{*meaning}</dd>
            }
        </dl>
    }
}
