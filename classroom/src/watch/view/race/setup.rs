//! The board, the orders that race on it, and all that is behind "More".

use queens_engine::{board::Position, trace::Algorithm};
use queens_shell::ThemeSelect;
use queens_ui::{
    browser::location,
    controls::{CopyButton, Menu, SizeSelect, words::USE_THE_ADDRESS_BAR},
    hooks::use_latest,
};
use yew::prelude::*;

use crate::watch::{
    link::{Panel, RaceLink, Search, WatchLink},
    view::start::{StartButtons, goal_select},
    words::{order_name, race as words},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: RaceLink,
    pub puzzle: Option<String>,
    pub on_open: Callback<RaceLink>,
}

#[component]
pub fn RaceSetup(Props { link, puzzle, on_open }: &Props) -> Html {
    let (watch, search) = (WatchLink { step: 0, ..link.watch }, link.watch.search);
    let on_search = on_open.reform({
        let orders = link.orders.clone();
        move |search| RaceLink { orders: orders.clone(), watch: WatchLink { search, ..watch } }
    });
    let on_start = use_latest(on_search.reform(move |start| Search { start, ..search }));
    let on_size = use_latest(on_start.reform(Position::empty));
    let on_goal = use_latest(on_search.reform(move |goal| Search { goal, ..search }));
    let choice = |&order: &Algorithm| {
        let checked = link.orders.contains(&order);
        let races = |other: &Algorithm| link.orders.contains(other) != (*other == order);
        let orders: Vec<_> = Algorithm::ALL.iter().copied().filter(races).collect();
        let disabled = orders.len() < RaceLink::FEWEST_ORDERS;
        let onchange = on_open.reform(move |_| RaceLink { orders: orders.clone(), watch });
        html! { <label class="check"><input type="checkbox" {checked} {disabled} {onchange} />{order_name(order)}</label> }
    };
    let table = WatchLink { panel: Some(Panel::Compare), ..link.alone(link.orders[0], 0) };
    html! {
        <>
            <div class="choices">
                <SizeSelect chosen={search.start.size()} on_pick={on_size} />
                <a class="pill" href={table.write(puzzle.as_deref())}>{"Table and chart"}</a>
                <Menu class="downwards narrow" button_class="chip">
                    {goal_select(search.goal, on_goal)}
                    <StartButtons start={search.start} {on_start} />
                    // The menu stays open, to say whether the copy worked.
                    <div class="copies" onclick={|event: MouseEvent| event.stop_propagation()}>
                        <CopyButton label="Copy link" class="" content={location::link_to(&link.write(None))} otherwise={USE_THE_ADDRESS_BAR} />
                    </div>
                    <ThemeSelect />
                </Menu>
            </div>
            <div class="orders" role="group" aria-label={words::ORDERS}>{for Algorithm::ALL.iter().map(choice)}</div>
        </>
    }
}
