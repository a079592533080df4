//! The screens that no first move needs: which of them the address asks for.

use queens_shell::{Frame, Tab};
use queens_ui::{browser::location, link::FromLink};
use yew::prelude::*;

use crate::{
    app::Props,
    practice::{self, Practice},
    review::Review,
    route::ExtrasRoute,
    solutions::{self, Solutions},
    table,
};

const STYLES: [&str; 3] = [table::STYLES, practice::STYLES, solutions::STYLES];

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
