use yew::prelude::*;

use super::{text, words};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub on_press: Callback<()>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub icon: Option<&'static str>,
    /// Named in the tooltip.
    #[prop_or_default]
    pub shortcut: Option<&'static str>,
    /// A disabled button keeps the focus, so undoing to the start does not strand a keyboard.
    #[prop_or(true)]
    pub enabled: bool,
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// Whether a held Enter presses it again and again.
    #[prop_or_default]
    pub repeats: bool,
    #[prop_or_default]
    pub node: NodeRef,
}

#[component]
pub fn Button(props: &Props) -> Html {
    let Props { label, on_press, class, icon, shortcut, enabled, pressed, repeats, node } = props;
    html! {
        <button
            ref={node}
            class={class.clone()}
            title={shortcut.map(|key| words::with_shortcut(label, key))}
            aria-disabled={(!enabled).then_some("true")}
            aria-pressed={pressed.map(|pressed| pressed.to_string())}
            data-repeats={repeats.then_some("")}
            onclick={enabled.then(|| on_press.reform(|_| ()))}
        >
            if let Some(name) = *icon { <Icon {name} /> }
            {text(label)}
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct IconProps {
    pub name: &'static str,
}

/// One of the drawings at the top of `index.html`.
#[component]
pub fn Icon(IconProps { name }: &IconProps) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={format!("#{name}-icon")} /></svg> }
}
