use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{controls::Button, text::text};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// A modal dialog, open for as long as it is drawn. The browser traps and restores the focus.
#[component]
pub fn Dialog(Props { title, on_close, children }: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let dialog = node.cast::<HtmlDialogElement>().filter(|dialog| dialog.show_modal().is_ok());
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });
    html! {
        <dialog ref={node} aria-label={title} onclose={on_close.reform(|_| ())}>
            <div class="dialog-head">
                <h2>{text(title)}</h2>
                <Button label="Close" icon="cross" class="bare" on_press={on_close} />
            </div>
            {children.clone()}
        </dialog>
    }
}
