//! What the solver is asked to do.

use queens_engine::{
    board::Position,
    trace::{Goal, Order},
};
use yew::prelude::*;

use crate::{
    components::controls::{Button, CopyButton, Select, SizeSelect},
    model::table::Action,
    route::{Route, Search},
    runner,
    store::Store,
    words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub search: Search,
    pub step: u64,
    pub on_search: Callback<Search>,
    pub on_take_over: Callback<()>,
}

#[component]
pub fn Setup(&Props { ref store, search, step, ref on_search, ref on_take_over }: &Props) -> Html {
    let (size, played) = (search.start.size(), *store.free_play().0.position());
    let on_empty = on_search.reform(move |size| Search { start: Position::empty(size), ..search });
    let on_mine = on_search.reform({
        let store = store.clone();
        move |()| {
            runner::act_on(&store, runner::free_play(&store), Action::Watch);
            Search { start: played, ..search }
        }
    });
    let orders =
        Order::ALL.map(|order| (order, order.to_string(), words::watch::order_name(order).into()));
    let goals =
        Goal::ALL.map(|goal| (goal, goal.to_string(), words::watch::goal_name(goal).into()));
    html! {
        <div class="setup">
            <SizeSelect chosen={size} on_pick={&on_empty} />
            <Select<Order>
                label="Order"
                options={orders.to_vec()}
                chosen={search.order}
                on_pick={on_search.reform(move |order| Search { order, ..search })}
            />
            <Select<Goal>
                label="Goal"
                options={goals.to_vec()}
                chosen={search.goal}
                on_pick={on_search.reform(move |goal| Search { goal, ..search })}
            />
            if search.start == Position::empty(size) {
                <Button label="Use my board" enabled={played != Position::empty(played.size())} on_press={on_mine} />
            } else {
                <Button label="Empty the board" on_press={on_empty.reform(move |()| size)} />
            }
            <CopyButton
                label="Copy link"
                content={Route::Watch { search, step, puzzle: None }.link()}
                otherwise={words::frame::USE_THE_ADDRESS_BAR}
            />
            <Button label="Take over" shortcut="T" on_press={on_take_over} />
        </div>
    }
}
