//! The journey's map: a chapter for each technique.

use queens_engine::journey::{self, Level};
use queens_saves::{Origin, Records};
use queens_shell::{links, use_store};
use queens_ui::controls::{Icon, Status, text};
use yew::prelude::*;

use crate::{
    puzzles::words,
    table::{
        way_home,
        words::{
            hints::{practise, technique},
            lesson::idea,
        },
    },
};

fn is_solved(records: &Records, level: &Level) -> bool {
    records.of(Origin::Journey(level.number())).is_some()
}

/// How many levels are solved, and the first that is not.
pub fn progress(records: &Records) -> (usize, Option<Level>) {
    let solved = journey::levels().filter(|level| is_solved(records, level)).count();
    (solved, journey::levels().find(|level| !is_solved(records, level)))
}

#[component]
pub fn Journey() -> Html {
    let store = &use_store();
    let (records, levels) = (store.records(), journey::levels().collect::<Vec<_>>());
    let (solved, next) = progress(&records);
    let link = |level: &Level| {
        let (number, is_solved) = (level.number(), is_solved(&records, level));
        html! {
            <a
                class={classes!("disc", is_solved.then_some("on-time"), (next == Some(*level)).then_some("next"))}
                href={links::puzzle(Origin::Journey(number))}
                aria-label={words::journey::level_label(number, is_solved)}
            >
                {number}
            </a>
        }
    };
    html! {
        <div class="home journey">
            <div class="heading home-heading">
                {way_home()}
                <h1>{"Journey"}</h1>
                <Status busy=false><span class="pill">{text(words::journey::progress(solved))}</span></Status>
            </div>
            for chapter in levels.chunk_by(|one, other| one.technique() == other.technique()) {
                <section class="card">
                    <h2>{technique(chapter[0].technique())}</h2>
                    <p class="muted">{idea(chapter[0].technique())}</p>
                    <div class="levels">{for chapter.iter().map(link)}</div>
                    <a class="onward" href={links::practice(chapter[0].technique())}>{text(practise(chapter[0].technique()))}<Icon name="step" /></a>
                </section>
            }
        </div>
    }
}
