//! A row of tabs, and the one panel that they choose.

use queens_ui::{
    browser::page,
    controls::{text, use_id},
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props<T: PartialEq> {
    /// Each with its name.
    pub tabs: Vec<(T, &'static str)>,
    pub chosen: T,
    pub on_choose: Callback<T>,
    /// The box that scrolls.
    #[prop_or_default]
    pub scroller: NodeRef,
    pub children: Html,
}

#[component]
pub fn Tabs<T: Copy + PartialEq + 'static>(props: &Props<T>) -> Html {
    let &Props { ref tabs, chosen, ref on_choose, ref scroller, ref children } = props;
    let id = use_id();
    let buttons =
        use_memo(tabs.len(), |&tabs| (0..tabs).map(|_| NodeRef::default()).collect::<Vec<_>>());
    let onkeydown = {
        let (tabs, buttons, on_choose) = (tabs.clone(), buttons.clone(), on_choose.clone());
        move |event: KeyboardEvent| {
            let at = tabs.iter().position(|&(tab, _)| tab == chosen).unwrap_or_default();
            let next = match event.key().as_str() {
                "ArrowRight" => (at + 1) % tabs.len(),
                "ArrowLeft" => (at + tabs.len() - 1) % tabs.len(),
                _ => return,
            };
            event.prevent_default();
            page::focus(&buttons[next]);
            on_choose.emit(tabs[next].0);
        }
    };
    html! {
        <div class="panels">
            <div role="tablist" aria-label="Details" {onkeydown}>
                for (&(tab, name), button) in tabs.iter().zip(buttons.iter()) {
                    <button
                        key={name}
                        ref={button}
                        role="tab"
                        id={(tab == chosen).then(|| id.clone())}
                        aria-selected={(tab == chosen).to_string()}
                        tabindex={if tab == chosen { "0" } else { "-1" }}
                        onclick={on_choose.reform(move |_| tab)}
                    >
                        {text(name)}
                    </button>
                }
            </div>
            <div ref={scroller} role="tabpanel" aria-labelledby={id} tabindex="0">{children.clone()}</div>
        </div>
    }
}
