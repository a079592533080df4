use std::{cell::Cell, rc::Rc};

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{Button, text};
use crate::{
    browser::history::Overlay,
    hooks::{Watchers, use_latest, use_watcher},
};

thread_local! {
    static OPEN: Cell<u32> = const { Cell::new(0) };
    static WATCHERS: Rc<Watchers> = Rc::default();
}

pub fn is_dialog_open() -> bool {
    OPEN.get() > 0
}

/// Calls back whenever a dialog opens or closes.
#[hook]
pub fn use_dialog_watcher(on_change: Callback<()>) {
    use_watcher(&WATCHERS.with(Rc::clone), on_change);
}

fn count_open(change: i32) {
    OPEN.set(OPEN.get().saturating_add_signed(change));
    WATCHERS.with(|watchers| watchers.tell());
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// A modal dialog, open for as long as it is drawn. The browser traps and restores the focus.
/// Escape, Back and a press on the backdrop all close it.
#[component]
pub fn Dialog(Props { title, on_close, children }: &Props) -> Html {
    let (node, on_back) = (use_node_ref(), use_latest(on_close.clone()));
    use_memo((), |()| Overlay::open(on_back));
    use_effect_with(node.clone(), |node| {
        let dialog = node.cast::<HtmlDialogElement>().filter(|dialog| dialog.show_modal().is_ok());
        count_open(1);
        move || {
            dialog.iter().for_each(HtmlDialogElement::close);
            count_open(-1);
        }
    });
    // The sheet fills the dialog, so only the backdrop is the dialog itself. A selection that is
    // dragged out of the sheet ends in a click there too, but does not begin there.
    let began_outside = use_mut_ref(|| false);
    let onpointerdown = {
        let began_outside = began_outside.clone();
        move |event: PointerEvent| {
            began_outside.replace(event.target_dyn_into::<HtmlDialogElement>().is_some());
        }
    };
    let onclick = {
        let on_close = on_close.clone();
        move |_| {
            if began_outside.take() {
                on_close.emit(());
            }
        }
    };
    html! {
        <dialog ref={node} aria-label={title} onclose={on_close.reform(|_| ())} {onpointerdown} {onclick}>
            <div class="sheet">
                <div class="dialog-head">
                    <h2>{text(title)}</h2>
                    <Button label="Close" icon="cross" class="round" on_press={on_close} />
                </div>
                {children.clone()}
            </div>
        </dialog>
    }
}
