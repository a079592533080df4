//! The orders side by side, on one clock.

mod board;
mod entrant;
mod setup;

use std::num::NonZero;

use entrant::entrant;
use queens_ui::{
    controls::{KeyList, text},
    hooks::use_latest,
    playback::{
        Jump, Transport,
        model::{Motion, Speed, Steps},
        narration, use_playback,
    },
};
use setup::RaceSetup;
use yew::prelude::*;

use crate::{
    common::{Mode, WHICH_KEYS, keys_after_pointer, left_at, use_address},
    watch::{
        link::{RaceLink, Search, WatchLink},
        model::race::{self, Entrant, Race, Target},
        words::race as words,
    },
};

const JUMPS: &[Jump<Target>] =
    &[Jump { label: "Next finish", icon: "queen", key: "S", target: Target::NextFinish }];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: RaceLink,
    /// The link of the puzzle that the race starts from.
    pub puzzle: Option<String>,
}

#[component]
pub fn RaceScreen(Props { link: linked, puzzle }: &Props) -> Html {
    let opened = use_state(|| {
        left_at(Mode::Race, RaceLink::read).flatten().unwrap_or_else(|| linked.clone())
    });
    let (orders, watch) = (&opened.orders, opened.watch);
    let Search { start, goal, .. } = watch.search;
    let puzzle = puzzle.clone().filter(|_| start == linked.watch.search.start);
    let speed = watch.speed.map_or(race::usual_speed(&start, goal), |it| Speed::at_least(it.get()));
    let load = |_: &_| (Race::new(&start, orders, goal), watch.step);
    let player = use_playback((watch.search, orders.clone()), load, speed);
    let playback = player.playback.borrow();
    let (race, motion) = (playback.steps(), playback.motion());
    let step = if let Motion::Seeking(Target::Check(check)) = motion { check } else { race.step() };
    let link = RaceLink { orders: orders.clone(), watch: WatchLink { step, ..watch } };
    use_address(Mode::Race, link.write(puzzle.as_deref()));
    use_memo((), |()| keys_after_pointer());

    let on_open = use_callback(opened.setter(), |link, opened| opened.set(link));
    let on_speed = use_latest(on_open.reform({
        let orders = orders.clone();
        move |speed: Speed| RaceLink {
            orders: orders.clone(),
            watch: WatchLink { speed: NonZero::new(speed.steps_a_second()), ..watch },
        }
    }));
    let works: Vec<_> = race.entrants().iter().map(Entrant::work).collect();
    let (headline, rest) = words::sentence(&works, race.step() > 0);
    html! {
        <>
            <div class="race">
                <h1 class="unseen">{words::TITLE}</h1>
                <RaceSetup link={link.clone()} puzzle={puzzle.clone()} {on_open} />
                {narration(motion, html! { <p><b>{text(headline)}</b>{" "}<span>{text(rest)}</span></p> })}
                <ul class="entrants" style={format!("--entrants:{};--pairs:{}", orders.len(), orders.len().div_ceil(2))}>
                    for one in race.entrants() { {entrant(race, one, &link, puzzle.as_deref(), playback.is_paused())} }
                </ul>
                <Transport<Race>
                    playhead={playback.playhead()}
                    ticks={race.finishes()}
                    jumps={JUMPS}
                    {speed}
                    {on_speed}
                    dispatch={&player.dispatch}
                />
            </div>
            <div class="how-it-works prose">
                <h2>{"How the race works"}</h2>
                for paragraph in words::RULES { <p>{paragraph}</p> }
                <details class="for-keys"><summary>{WHICH_KEYS}</summary><KeyList keys={words::KEYS} /></details>
            </div>
        </>
    }
}
