//! Which screen the address asks for.

use queens_shell::{Frame, Tab, links, store};
use queens_ui::{
    browser::location,
    link::{FromLink, LinkError},
};
use yew::prelude::*;

use crate::{
    play::Play,
    puzzles::{self, Puzzles, Today, link::PuzzlesLink},
    route::Route,
    table,
};

/// Those of the first screen are in `index.html`, which paints it before this module has come.
const STYLES: [&str; 2] = [table::STYLES, puzzles::STYLES];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: u32,
}

#[component]
pub fn App(&Props { visit }: &Props) -> Html {
    let (route, link_error) = (*use_memo(visit, |_| follow_link())).clone();
    // The key makes each navigation end all that the last screen was doing.
    let (tab, screen) = match route {
        Route::Puzzles(link) => (Tab::Puzzles, html! { <Puzzles key={visit} {link} /> }),
        Route::Play(_) | Route::TakeOver(..) => {
            (Tab::Play, html! { <Play key={visit}><Today /></Play> })
        }
    };
    html! {
        <>
            <style>{for STYLES}</style>
            <Frame {visit} {tab} {link_error}>{screen}</Frame>
        </>
    }
}

/// A link that brings a board is carried out once. Then the saves hold the board, and the address is
/// rewritten so that a reload does not bring it again.
fn follow_link() -> (Route, Option<LinkError>) {
    table::replay_first_taps(&store());
    let (route, error) = Route::follow(&location::fragment());
    let puzzle = match route {
        Route::Play(Some(position)) => {
            table::visit(&store(), *position);
            None
        }
        Route::TakeOver(handover, puzzle) => table::take_over(&store(), &handover, puzzle),
        _ => return (route, error),
    };
    location::replace(&puzzle.map_or(links::PLAY.into(), links::puzzle));
    (puzzle.map_or(Route::Play(None), |origin| Route::Puzzles(PuzzlesLink::Puzzle(origin))), None)
}
