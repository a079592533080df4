//! Which screen the address asks for, and the switch between the modes.

use queens_shell::{Frame, Tab};
use queens_ui::{
    browser::location,
    link::{FromLink, Named},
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

const STYLES: [&str; 5] =
    [playback::STYLES, common::STYLES, watch::STYLES, local::STYLES, check::STYLES];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: u32,
}

#[component]
pub fn App(&Props { visit }: &Props) -> Html {
    let (route, link_error) = (*use_memo(visit, |_| Route::follow(&location::fragment()))).clone();
    // By the time of this effect the last screen has noted its place, which the switch leads back to.
    let redraw = use_force_update();
    use_effect_with(visit, move |_| redraw.force_update());

    // The key makes each navigation end all that the last screen was doing.
    let key = visit;
    let (current, screen) = match route {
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
        Route::Check(size) => (Mode::Check, html! { <Check {key} {size} /> }),
    };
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
            <style>{for STYLES}</style>
            <Frame {visit} tab={Tab::Watch} {title} restart={current.start()} {modes} {link_error}>{screen}</Frame>
        </>
    }
}
