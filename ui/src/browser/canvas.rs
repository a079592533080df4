//! Pixels on a canvas.

use gloo::utils::window;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, ImageData};
use yew::NodeRef;

/// In the screen's own pixels.
pub fn device_width(canvas: &NodeRef) -> usize {
    let width = canvas.cast::<Element>().map_or(0, |canvas| canvas.client_width());
    (f64::from(width) * window().device_pixel_ratio()).round() as usize
}

/// Replaces what a canvas shows by a square of RGBA pixels.
pub fn show_square(canvas: &NodeRef, side: u32, pixels: &[u8]) {
    let Some(canvas) = canvas.cast::<HtmlCanvasElement>() else { return };
    if (canvas.width(), canvas.height()) != (side, side) {
        canvas.set_width(side);
        canvas.set_height(side);
    }
    if let Ok(Some(context)) = canvas.get_context("2d")
        && let Ok(image) = ImageData::new_with_u8_clamped_array(Clamped(pixels), side)
    {
        let _ =
            context.unchecked_into::<CanvasRenderingContext2d>().put_image_data(&image, 0.0, 0.0);
    }
}
