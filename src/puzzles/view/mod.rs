mod calendar;
mod days;
mod home;
mod journey;
mod preview;
mod puzzle;
mod shared;
mod today;

use calendar::Calendar;
use home::Home;
use journey::Journey;
use puzzle::Puzzle;
use queens_shell::store;
use queens_ui::hooks::today;
use shared::Shared;
use yew::prelude::*;

use super::{
    link::PuzzlesLink,
    model::{Page, page},
    words,
};

pub use today::Today;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: PuzzlesLink,
}

#[component]
pub fn Puzzles(Props { link }: &Props) -> Html {
    // Settled once, so that midnight does not change the puzzle in hand.
    let settled = use_memo((), |()| {
        if let PuzzlesLink::Kept(level, id) = *link {
            store().resume(level.into(), id);
        }
        page(link, &store(), today())
    });
    match *settled {
        Ok(Page::Home) => html! { <Home /> },
        Ok(Page::Calendar) => html! { <Calendar /> },
        Ok(Page::Journey) => html! { <Journey /> },
        Ok(Page::Puzzle(choice)) => html! { <Puzzle {choice} /> },
        Ok(Page::Shared(ref link)) => html! { <Shared {link} /> },
        Err((date, why)) => html! { <Calendar refusal={words::calendar::closed(date, why)} /> },
    }
}
