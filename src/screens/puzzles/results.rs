//! What a player has to show for their wins.

use std::{iter, rc::Rc};

use queens_engine::puzzle::{Date, Grade, Level};
use yew::prelude::*;

use crate::{
    components::controls::{DataTable, Figures},
    store::Records,
    words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub records: Rc<Records>,
    pub today: Date,
}

#[component]
pub fn Results(Props { records, today }: &Props) -> Html {
    let wins = records.wins();
    let figures = vec![
        ("Daily streak", records.streak(*today).into()),
        ("Puzzles solved", wins.len() as u64),
        ("Assisted", wins.iter().filter(|win| win.assisted).count() as u64),
    ];
    let headings: Vec<_> =
        iter::once("Best unassisted".into()).chain(Grade::ALL.map(words::puzzles::grade)).collect();
    let row = |size| {
        let times = Grade::ALL.map(|grade| records.best(Level::new(size, grade).ok()?));
        let cells = times.map(|time| time.map_or("–".into(), words::clock));
        times
            .iter()
            .any(Option::is_some)
            .then(|| iter::once(format!("{size}")).chain(cells).collect())
    };
    let rows: Vec<Vec<String>> = Level::sizes().filter_map(row).collect();
    html! {
        <div class="records">
            <h2>{"Your results"}</h2>
            <Figures {figures} />
            if rows.is_empty() {
                <p class="muted">{words::puzzles::NO_BEST_TIMES}</p>
            } else {
                <DataTable {headings} {rows} />
            }
        </div>
    }
}
