//! Any puzzle, by kind, size and grade.

use queens_engine::{board::Size, regions::Grade};
use queens_saves::{Kind, Level};
use queens_ui::{
    browser::location,
    controls::{Button, Select},
};
use yew::prelude::*;

use crate::puzzles::{link::PuzzlesLink, words};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub last_level: Option<Level>,
}

#[component]
pub fn Picker(Props { last_level }: &Props) -> Html {
    let chosen = use_state(|| {
        last_level.unwrap_or(Level::near(Kind::Regions, Size::CLASSIC, Grade::Medium))
    });
    let level = *chosen;
    let (kind, size, grade) = (level.kind(), level.size(), level.grade());
    let choose =
        Callback::from(move |(kind, size, grade)| chosen.set(Level::near(kind, size, grade)));
    let kinds = Kind::ALL.map(|kind| (kind, kind.name().into(), words::kind(kind)));
    let sizes = kind.levels().filter(|other| other.grade() == grade).map(Level::size);
    let grades = kind.levels().filter(|other| other.size() == size).map(Level::grade);
    html! {
        <section class="card">
            <h2>{"Any puzzle"}</h2>
            <div class="picker">
                <Select<Kind> label="Kind" options={kinds.to_vec()} chosen={kind} on_pick={choose.reform(move |kind| (kind, size, grade))} />
                <Select<Size>
                    label="Board size"
                    options={sizes.map(|size| (size, size.get().to_string(), size.to_string())).collect::<Vec<_>>()}
                    chosen={size}
                    on_pick={choose.reform(move |size| (kind, size, grade))}
                />
                <Select<Grade>
                    label="Grade"
                    options={grades.map(|grade| (grade, grade.to_string(), words::grade(grade))).collect::<Vec<_>>()}
                    chosen={grade}
                    on_pick={choose.reform(move |grade| (kind, size, grade))}
                />
                <Button label="New puzzle" on_press={move |()| location::go(&PuzzlesLink::New(level).to_string())} />
            </div>
        </section>
    }
}
