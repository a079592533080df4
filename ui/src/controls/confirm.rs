use yew::prelude::*;

use super::{Button, Dialog, text};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: &'static str,
    pub warning: &'static str,
    pub yes: &'static str,
    pub on_yes: Callback<()>,
    pub on_close: Callback<()>,
}

/// Asks before something that cannot be unseen.
#[component]
pub fn Confirm(Props { title, warning, yes, on_yes, on_close }: &Props) -> Html {
    let on_yes = on_close.reform({
        let on_yes = on_yes.clone();
        move |()| on_yes.emit(())
    });
    html! {
        <Dialog title={*title} {on_close}>
            <p>{text(warning)}</p>
            <div class="actions question">
                <Button label="Keep trying" class="primary" on_press={on_close} />
                <Button label={*yes} on_press={on_yes} />
            </div>
        </Dialog>
    }
}
