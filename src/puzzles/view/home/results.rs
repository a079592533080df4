//! What a player has to show for their wins.

use std::iter;

use queens_engine::{puzzle::Date, regions::Grade};
use queens_saves::{Kind, Level, Records};
use queens_ui::{
    controls::{DataTable, Figures},
    words::clock,
};
use yew::prelude::*;

use crate::puzzles::words;

pub fn results(records: &Records, today: Date) -> Html {
    let wins = records.wins();
    let figures = vec![
        ("Daily streak", records.streak(today).into()),
        ("Longest streak", records.longest_streak().into()),
        ("Puzzles solved", wins.len() as u64),
        ("Assisted", wins.iter().filter(|win| win.assisted).count() as u64),
    ];
    let tables: Vec<_> =
        Kind::ALL.into_iter().filter_map(|kind| best_times(records, kind)).collect();
    html! {
        <section class="card">
            <h2>{"Your results"}</h2>
            <Figures {figures} />
            if tables.is_empty() { <p class="muted">{words::NO_BEST_TIMES}</p> } else { {for tables} }
        </section>
    }
}

fn best_times(records: &Records, kind: Kind) -> Option<Html> {
    let levels: Vec<Level> = kind.levels().collect();
    let row = |of_one_size: &[Level]| {
        let times: Vec<_> = of_one_size.iter().map(|&level| records.best(level)).collect();
        let cells = times.iter().map(|time| time.map_or("–".into(), clock));
        times
            .iter()
            .any(Option::is_some)
            .then(|| iter::once(of_one_size[0].size().to_string()).chain(cells).collect())
    };
    let rows: Vec<Vec<String>> =
        levels.chunk_by(|one, other| one.size() == other.size()).filter_map(row).collect();
    let grades = Grade::all().take(rows.first()?.len() - 1).map(words::grade);
    let headings: Vec<_> = iter::once(words::kind(kind)).chain(grades).collect();
    Some(html! { <DataTable {headings} {rows} /> })
}
