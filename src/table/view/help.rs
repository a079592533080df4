use queens_ui::controls::KeyList;
use yew::prelude::*;

use crate::table::words::help;

#[component]
pub fn Help() -> Html {
    html! {
        <div class="prose" tabindex="0">
            for (topic, rule) in help::RULES { <h3>{topic}</h3><p>{rule}</p> }
            <div class="for-keys prose">
                <h3>{"Keys"}</h3>
                <KeyList keys={help::TABLE_KEYS} />
            </div>
        </div>
    }
}
