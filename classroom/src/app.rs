//! Which screen the address asks for, and the switch between the modes.

use queens_shell::{Frame, Tab};
use queens_ui::{
    browser::location,
    link::{FromLink, LinkError, Named},
    playback,
};
use yew::prelude::*;

use crate::{
    check::{self, Check},
    common::{self, Mode, resume_link},
    local::{self, Large, Local, link::LocalLink},
    route::Route,
    watch::{self, RaceScreen, Watch},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: u32,
}

#[component]
pub fn App(&Props { visit }: &Props) -> Html {
    let (route, link_error) = use_route(visit);
    // The key makes each navigation end all that the last screen was doing.
    let key = visit;
    let (mode, screen) = match route {
        Route::Watch(link, puzzle) => {
            (Mode::Backtracking, html! { <Watch {key} link={*link} {puzzle} /> })
        }
        Route::Race(link, puzzle) => {
            (Mode::Race, html! { <RaceScreen {key} link={*link} {puzzle} /> })
        }
        Route::Local(LocalLink::Run(experiment)) => {
            (Mode::Local, html! { <Local {key} {experiment} /> })
        }
        Route::Local(LocalLink::Large(board)) => (Mode::Local, html! { <Large {key} {board} /> }),
        // The other module is on its way.
        Route::Check(_) => (Mode::Check, html! {}),
    };
    framed(visit, mode, link_error, &[watch::STYLES, local::STYLES], screen)
}

#[component]
pub fn CheckApp(&Props { visit }: &Props) -> Html {
    let (route, link_error) = use_route(visit);
    let size = if let Route::Check(size) = route { size } else { None };
    framed(visit, Mode::Check, link_error, &[check::STYLES], html! { <Check key={visit} {size} /> })
}

#[hook]
fn use_route(visit: u32) -> (Route, Option<LinkError>) {
    // By the time of this effect the last screen has noted its place, which the switch leads back to.
    let redraw = use_force_update();
    use_effect_with(visit, move |_| redraw.force_update());
    (*use_memo(visit, |_| Route::follow(&location::fragment()))).clone()
}

fn framed(
    visit: u32,
    current: Mode,
    link_error: Option<LinkError>,
    styles: &[&'static str],
    screen: Html,
) -> Html {
    // From elsewhere a mode opens where it was left, and from within, at its start.
    let href = |mode: Mode| if mode == current { mode.start() } else { resume_link(mode) };
    let modes = html! {
        <nav class="modes" aria-label="Modes">
            for mode in Mode::all() {
                <a href={href(mode)} aria-current={(mode == current).then_some("page")}>{mode.label()}</a>
            }
        </nav>
    };
    let title = (current != Mode::Backtracking).then(|| current.title());
    html! {
        <>
            <style>{playback::STYLES}{common::STYLES}{for styles.iter().copied()}</style>
            <Frame {visit} tab={Tab::Watch} {title} restart={current.start()} {modes} {link_error}>{screen}</Frame>
        </>
    }
}
