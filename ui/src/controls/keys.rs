use yew::prelude::*;

/// Keys, and what they do.
pub type Keys = &'static [(&'static [&'static str], &'static str)];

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
