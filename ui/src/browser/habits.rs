//! What particular browsers do with saves, which no feature test can tell.

use gloo::utils::window;

use super::page;

fn agent() -> String {
    window().navigator().user_agent().unwrap_or_default()
}

fn is_safari() -> bool {
    agent().contains("Safari/") && !agent().contains("Chrome/")
}

/// Whether this is an iPhone or iPad outside the home screen, where a site's saves go after a week away.
pub fn forgets_after_a_week() -> bool {
    // An iPad calls itself a Mac, but no Mac has a touch screen.
    let is_ipad = agent().contains("Macintosh") && window().navigator().max_touch_points() > 1;
    let is_ios = is_ipad || ["iPhone", "iPad"].iter().any(|name| agent().contains(name));
    is_ios && !page::matches("(display-mode: standalone)")
}

/// Whether this is Safari, with the page in another site's frame. Such a frame is hidden from the page.
pub fn forgets_on_quitting() -> bool {
    let is_framed = window().top().ok().flatten().is_some_and(|top| top != window());
    is_framed && is_safari() && !matches!(window().frame_element(), Ok(Some(_)))
}

/// Whether the browser puts a question to the player before it makes storage last.
pub fn asks_before_persisting() -> bool {
    agent().contains("Firefox/")
}
