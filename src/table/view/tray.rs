use queens_engine::board::Size;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub size: Size,
    pub placed: usize,
}

/// A crown for each queen to place. The status line says the same in words.
#[component]
pub fn Tray(&Props { size, placed }: &Props) -> Html {
    html! {
        <div class="tray" aria-hidden="true">
            for crown in 0..usize::from(size) {
                <svg class={(crown < placed).then_some("filled")}><use href="#queen-icon" /></svg>
            }
        </div>
    }
}
