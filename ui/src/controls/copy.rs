use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::{button::Button, text, words};
use crate::browser::clipboard;

const NOTE_MS: u32 = 3000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub content: AttrValue,
    /// Copies without waiting for a press.
    #[prop_or_default]
    pub at_once: bool,
    /// Prefers the system's share sheet to the clipboard.
    #[prop_or_default]
    pub shares: bool,
    #[prop_or(classes!("small"))]
    pub class: Classes,
    /// How to get the content where there is no clipboard.
    #[prop_or(words::SELECT_THE_TEXT)]
    pub otherwise: &'static str,
    /// For content that is nowhere else on the screen: it is shown if it cannot be copied.
    #[prop_or_default]
    pub shows_content: bool,
}

/// A button that copies, and says whether it could.
#[component]
pub fn CopyButton(props: &Props) -> Html {
    let Props { label, content, at_once, shares, class, otherwise, shows_content } = props;
    let copied = use_state(|| None);
    let copy = {
        let (content, copied) = (content.clone(), copied.setter());
        let done = Callback::from(move |worked| copied.set(Some(worked)));
        let hand_over = if *shares { clipboard::share } else { clipboard::copy };
        Callback::from(move |()| hand_over(&content, done.clone()))
    };
    let first_copy = at_once.then(|| copy.clone());
    use_effect_with((), move |()| first_copy.into_iter().for_each(|copy| copy.emit(())));
    let fade = copied.setter();
    use_memo(*copied, |copied| {
        (*copied == Some(true)).then(|| Timeout::new(NOTE_MS, move || fade.set(None)))
    });
    let has_failed = *copied == Some(false);
    html! {
        <div class={classes!("copy", has_failed.then_some("uncopied"))}>
            <Button {label} icon={if *shares { "share" } else { "copy" }} class={class.clone()} on_press={copy} />
            <span aria-live="polite">
                if let Some(worked) = *copied { {text(if worked { words::COPIED } else { otherwise })} }
            </span>
            if has_failed && *shows_content {
                <textarea readonly=true translate="no" aria-label={label} rows="5" value={content} />
            }
        </div>
    }
}
