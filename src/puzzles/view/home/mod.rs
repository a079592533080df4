//! The puzzles' home: today's two, the week, and the ways to any other.

mod backup;
mod picker;
mod recent;
mod results;
mod unfinished;

use backup::Transfer;
use picker::Picker;
use queens_engine::puzzle::CLASSICS;
use queens_saves::{Kind, Origin};
use queens_shell::{links, use_store};
use queens_ui::{
    controls::{Icon, Status, Teaser, text},
    hooks::use_today,
    tasks::WorkerFailure,
};
use recent::Recent;
use results::results;
use unfinished::Unfinished;
use yew::prelude::*;

use super::{
    days::{Daily, week},
    journey,
    preview::use_preview,
};
use crate::puzzles::{link::PuzzlesLink, model::streak::Streak, words};

#[component]
pub fn Home() -> Html {
    let store = &use_store();
    let (today, records) = (use_today(), store.records());
    let streak = Streak::on(today, store);
    let leading = records.left_on(today);
    let (solved, next) = journey::progress(&records);
    let next_board = use_preview(Origin::Journey(next.map_or(1, |level| level.number())));

    let last_level = store.last_puzzle().and_then(Origin::level);
    html! {
        <div class="home">
            <div class="heading home-heading">
                <h1>{"Puzzles"}</h1>
                <Status busy=false><span class="pill">{text(words::streak_standing(streak))}</span></Status>
            </div>
            <div class="stack-of-cards">
                if let Some((origin, days)) = streak.rescue {
                    <Teaser
                        href={links::puzzle(origin)}
                        class="card"
                        position={store.attempt(origin).map(|attempt| *attempt.game.position())}
                        title={words::YESTERDAYS}
                        detail={words::rescue(days)}
                    />
                }
                for kind in Kind::ALL {
                    <Daily {kind} date={today} {today} leads={leading == Some(kind)} />
                }
                <section class="card">
                    <div class="row spread">
                        <h2>{"This week"}</h2>
                        <a class="onward" href={PuzzlesLink::Calendar.to_string()}>{"Calendar"}<Icon name="step" /></a>
                    </div>
                    {week(today, today, store)}
                </section>
                <Unfinished />
            </div>
            <div class="stack-of-cards">
                <section class="card">
                    <div class="row spread">
                        <h2>{"Journey"}</h2>
                        <a class="onward" href={PuzzlesLink::Journey.to_string()}>{"All levels"}<Icon name="step" /></a>
                    </div>
                    <Teaser
                        href={next.map_or(PuzzlesLink::Journey, |level| PuzzlesLink::Puzzle(Origin::Journey(level.number()))).to_string()}
                        position={next_board.position}
                        title={words::journey::progress(solved)}
                        detail={words::journey::next(next)}
                    />
                    if let Some(on_retry) = next_board.retry { <WorkerFailure {on_retry} /> }
                </section>
                <Recent />
                <Picker {last_level} />
                <section class="card">
                    <div class="row spread">
                        <h2>{"Your own"}</h2>
                        <a class="onward" href={links::MAKE}>{"Make a puzzle"}<Icon name="step" /></a>
                    </div>
                    <p class="muted">{words::MAKING}</p>
                </section>
            </div>
            {results(&records, today)}
            <div class="stack-of-cards sundries">
                <section>
                    <h2>{"Classics"}</h2>
                    <ul class="classics">
                        for (index, classic) in CLASSICS.iter().enumerate() {
                            <li>
                                <a href={links::puzzle(Origin::Classic(index))}>{classic.name}</a>
                                if records.of(Origin::Classic(index)).is_some() { <span class="muted">{"Solved"}</span> }
                            </li>
                        }
                    </ul>
                </section>
                <Transfer />
            </div>
        </div>
    }
}
