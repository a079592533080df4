//! The screens that no first move needs: which of them the address asks for.

use queens_shell::{Frame, Tab};
use queens_ui::{board::DRAWING_STYLES, browser::location, link::FromLink};
use yew::prelude::*;

use crate::{
    app::Props,
    make::{self, Make},
    practice::{self, Practice},
    review::Review,
    route::ExtrasRoute,
    solutions::{self, Solutions},
    table,
};

const STYLES: [&str; 5] =
    [table::STYLES, DRAWING_STYLES, make::STYLES, practice::STYLES, solutions::STYLES];

#[component]
pub fn Extras(&Props { visit }: &Props) -> Html {
    let (route, link_error) =
        (*use_memo(visit, |_| ExtrasRoute::follow(&location::fragment()))).clone();
    // The key makes each navigation end all that the last screen was doing.
    let (tab, screen) = match route {
        ExtrasRoute::Review(link) => (Tab::Puzzles, html! { <Review key={visit} {link} /> }),
        ExtrasRoute::Practice(technique) => {
            (Tab::Puzzles, html! { <Practice key={visit} {technique} /> })
        }
        ExtrasRoute::Make(link) => (Tab::Puzzles, html! { <Make key={visit} {link} /> }),
        ExtrasRoute::Solutions(size) => {
            (Tab::Solutions, html! { <Solutions key={visit} {size} /> })
        }
    };
    html! {
        <>
            <style>{for STYLES}</style>
            <Frame {visit} {tab} {link_error}>{screen}</Frame>
        </>
    }
}
