//! One order in a race: its board, its place and its bar of work.

use queens_ui::{controls::text, playback::model::Steps};
use yew::prelude::*;

use super::board::small_board;
use crate::watch::{
    link::RaceLink,
    model::race::{Entrant, Race},
    words::race as words,
};

pub fn entrant(
    race: &Race,
    entrant: &Entrant,
    link: &RaceLink,
    puzzle: Option<&str>,
    is_paused: bool,
) -> Html {
    let (trace, work, place) = (entrant.trace(), entrant.work(), race.place(entrant));
    // In motion this would flicker.
    let is_looking = is_paused && !work.finished && work.counters.checks() < race.step();
    let progress = if is_looking {
        words::LOOKING.into()
    } else {
        words::progress(&work, link.watch.search.goal)
    };
    let alone = link.alone(work.order, trace.step());
    html! {
        <li class={classes!("entrant", place.map(|_| "finished"), (place == Some(1)).then_some("first"))}>
            <a href={alone.write(puzzle)} title={words::OPEN} draggable="false">
                <p>
                    <b>{text(words::name(work.order))}</b>{" "}
                    if let Some(place) = place { <strong>{text(words::place(place))}</strong> }
                </p>
                {small_board(&alone.search, trace)}
                <div class="work" style={format!("--thousandths:{}", (race.share(entrant) * 1000.0) as u16)} />
                <p>
                    {text(words::checks(&work))}{" "}
                    <small>{text(progress)}</small>
                </p>
            </a>
        </li>
    }
}
