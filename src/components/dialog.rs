use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::components::{
    controls::Button,
    markup::{group, text},
};

#[derive(PartialEq, Properties)]
struct Props {
    title: AttrValue,
    content: Html,
    on_close: Callback<()>,
}

/// A modal dialog, open for as long as it is drawn. The browser traps and restores the focus.
pub fn dialog(title: &str, content: Html, on_close: Callback<()>) -> Html {
    html! { <Dialog title={title.to_owned()} {content} {on_close} /> }
}

struct Dialog(NodeRef);

impl Component for Dialog {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self(NodeRef::default())
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Props { title, content, on_close } = ctx.props();
        let close = Button::new("Close", on_close.clone()).icon("cross").class("bare").view();
        html! {
            <dialog ref={&self.0} aria-label={title} onclose={on_close.reform(|_| ())}>
                {group("dialog-head", [text("h2", "", title), close])}
                {content.clone()}
            </dialog>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        if let Some(dialog) = self.0.cast::<HtmlDialogElement>().filter(|_| first_render) {
            let _ = dialog.show_modal();
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        if let Some(dialog) = self.0.cast::<HtmlDialogElement>() {
            dialog.close();
        }
    }
}
