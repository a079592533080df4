//! Pixels on a canvas.

use gloo::{events::EventListener, utils::window};
use wasm_bindgen::{Clamped, JsCast, closure::Closure};
use web_sys::{
    CanvasRenderingContext2d, Element, EventTarget, HtmlCanvasElement, ImageData, ResizeObserver,
};
use yew::{Callback, NodeRef};

use super::page::THEME_EVENT;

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

/// The screen's own pixels that an element covers, across and down, however the page is zoomed.
pub fn device_size(element: &Element) -> (u32, u32) {
    let pinch = window().visual_viewport().map_or(1.0, |viewport| viewport.scale());
    let (bounds, ratio) = (element.get_bounding_client_rect(), window().device_pixel_ratio());
    // The browser puts each edge on the nearest pixel.
    let span =
        |from: f64, to: f64| (((to * ratio).round() - (from * ratio).round()) * pinch) as u32;
    (span(bounds.left(), bounds.right()), span(bounds.top(), bounds.bottom()))
}

/// Calls back whenever a canvas may need other pixels or other colours, and before it is first painted.
pub struct Staleness {
    observer: Option<ResizeObserver>,
    _on_resize: Closure<dyn Fn()>,
    _listeners: Vec<EventListener>,
}

impl Staleness {
    /// A window that moves to another screen crosses one of the resolutions.
    const QUERIES: [&str; 6] = [
        "print",
        "(prefers-color-scheme: dark)",
        "(min-resolution: 1.1dppx)",
        "(min-resolution: 1.4dppx)",
        "(min-resolution: 1.9dppx)",
        "(min-resolution: 2.4dppx)",
    ];

    pub fn watch(canvas: &Element, on_stale: Callback<()>) -> Self {
        let queries =
            Self::QUERIES.into_iter().filter_map(|query| window().match_media(query).ok()?);
        let mut events: Vec<(EventTarget, _)> = queries.map(|it| (it.into(), "change")).collect();
        events.extend(["resize", THEME_EVENT].map(|name| (window().into(), name)));
        events.push((canvas.clone().into(), "contextrestored"));
        events.extend(window().visual_viewport().map(|viewport| (viewport.into(), "resize")));
        let listen = |(target, name): (EventTarget, &'static str)| {
            let on_stale = on_stale.clone();
            EventListener::new(&target, name, move |_| on_stale.emit(()))
        };
        let listeners = events.into_iter().map(listen).collect();
        let on_resize = Closure::new(move || on_stale.emit(()));
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
        observer.iter().for_each(|observer| observer.observe(canvas));
        Self { observer, _on_resize: on_resize, _listeners: listeners }
    }
}

impl Drop for Staleness {
    fn drop(&mut self) {
        self.observer.iter().for_each(ResizeObserver::disconnect);
    }
}
