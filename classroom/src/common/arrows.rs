//! Buttons that move a picture, for those who cannot drag it.

use queens_ui::controls::Button;
use yew::prelude::*;

const ARROWS: [(&str, (f64, f64)); 4] = [
    ("Look left", (-1.0, 0.0)),
    ("Look up", (0.0, -1.0)),
    ("Look down", (0.0, 1.0)),
    ("Look right", (1.0, 0.0)),
];

/// The callback gets the way to look: to the right and down.
pub fn arrows(on_look: &Callback<(f64, f64)>) -> Html {
    html! {
        <div class="arrows">
            for (label, way) in ARROWS {
                <Button {label} icon="step" class="round" repeats=true on_press={on_look.reform(move |()| way)} />
            }
        </div>
    }
}
