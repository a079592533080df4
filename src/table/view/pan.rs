use queens_ui::controls::Button;
use web_sys::Element;
use yew::prelude::*;

/// How much of the view one press moves it by.
const STRIDE: f64 = 0.6;

/// Buttons that move a zoomed board, on which one finger makes crosses.
pub fn pan_buttons(frame: &NodeRef) -> Html {
    let button = |(label, class, across, down): (&'static str, &'static str, f64, f64)| {
        let frame = frame.clone();
        let pan = move |()| {
            if let Some(frame) = frame.cast::<Element>() {
                let stride = STRIDE * f64::from(frame.client_width());
                frame.scroll_by_with_x_and_y(across * stride, down * stride);
            }
        };
        html! { <Button {label} icon="step" class={classes!("round", class)} on_press={pan} /> }
    };
    let ways = [
        ("Pan left", "west", -1.0, 0.0),
        ("Pan up", "north", 0.0, -1.0),
        ("Pan down", "south", 0.0, 1.0),
        ("Pan right", "east", 1.0, 0.0),
    ];
    html! { <div class="pan">{for ways.map(button)}</div> }
}
