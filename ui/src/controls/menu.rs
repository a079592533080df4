use web_sys::Element;
use yew::prelude::*;

use super::{Icon, use_id};
use crate::browser::page;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// With `downwards` it opens under its button, and with `narrow` in one column.
    #[prop_or_default]
    pub class: &'static str,
    #[prop_or_default]
    pub button_class: Classes,
    pub children: Html,
}

/// The button "More", and the controls behind it. Using one of them puts the menu away.
#[component]
pub fn Menu(Props { class, button_class, children }: &Props) -> Html {
    let (id, button, is_open) = (use_id(), use_node_ref(), use_state_eq(|| false));
    let set_open = use_callback(is_open.setter(), |open, is_open| is_open.set(open));
    let close = set_open.reform({
        let button = button.clone();
        move |()| {
            page::focus(&button);
            false
        }
    });
    // A field closes it on `change`: a redraw in the middle of its click would undo the change.
    let onclick = {
        let close = close.clone();
        move |event: MouseEvent| {
            if matches!(event.target_unchecked_into::<Element>().closest("button, a"), Ok(Some(_)))
            {
                close.emit(());
            }
        }
    };
    let onkeydown = {
        let (close, is_open) = (close.clone(), *is_open);
        move |event: KeyboardEvent| {
            if is_open && event.key() == "Escape" {
                event.prevent_default();
                close.emit(());
            }
        }
    };
    let (frame, open) = (use_node_ref(), *is_open);
    let onfocusout = {
        let (frame, set_open) = (frame.clone(), set_open.clone());
        move |event: FocusEvent| {
            if page::has_left(&frame, &event) {
                set_open.emit(false);
            }
        }
    };
    html! {
        <div ref={frame} class={classes!("more", *class)} {onkeydown} {onfocusout}>
            <button ref={button} class={button_class.clone()} aria-expanded={open.to_string()} aria-controls={&id} onclick={set_open.reform(move |_| !open)}>
                <Icon name="more" />
                <span>{"More"}</span>
            </button>
            <div class="scrim" hidden={!open} onclick={close.reform(|_| ())} />
            <div {id} class="menu" hidden={!open} {onclick} onchange={close.reform(|_| ())}>
                if open { {children.clone()} }
            </div>
        </div>
    }
}
