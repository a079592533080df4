//! What the solver is asked to do, and all that is behind "More".

use queens_engine::{board::Position, trace::Algorithm};
use queens_shell::ThemeSelect;
use queens_ui::{
    browser::location,
    controls::{
        Button, Checkbox, CopyButton, Icon, Menu, Select, SizeSelect, words::USE_THE_ADDRESS_BAR,
    },
    hooks::{use_latest, use_shortcuts},
    link::Named,
};
use yew::prelude::*;

use super::{
    controller::Controller,
    handouts::Handouts,
    start::{StartButtons, goal_select, is_empty, my_board_button, use_my_board},
};
use crate::{
    common::language::{Language, language_name},
    watch::{
        link::{Labels, Search, WatchLink},
        words,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub controller: Controller,
    /// The link to the race on this board.
    pub race: String,
    /// Whether the board is that of a puzzle.
    pub is_puzzle: bool,
    pub on_take_over: Callback<()>,
}

/// The callbacks for the selects stay the same from step to step, so that those are not redrawn.
#[component]
pub fn Setup(Props { controller, race, is_puzzle, on_take_over }: &Props) -> Html {
    let (link, search) = (controller.link, controller.link.search);
    let (address, on_predict) = (controller.address(), &controller.on_predict);
    // A board that came from Play goes stale as the game goes on there.
    let may_be_stale = !(is_empty(&search.start) || *is_puzzle || controller.quiz.is_some());
    let offered = use_my_board(&search.start).filter(|_| may_be_stale);
    let on_search =
        controller.on_open.reform(move |new: Search| WatchLink { search: new, step: 0, ..link });
    let on_start = use_latest(on_search.reform(move |start| Search { start, ..search }));
    let on_size = use_latest(on_start.reform(Position::empty));
    let on_order = use_latest(on_search.reform(move |order| Search { order, ..search }));
    let on_goal = use_latest(on_search.reform(move |goal| Search { goal, ..search }));
    let on_language =
        use_latest(controller.on_change.reform(move |language| WatchLink { language, ..link }));
    let is_indexed = link.labels == Labels::Index;
    let on_indexed = controller.on_change.reform(move |is_indexed| WatchLink {
        labels: if is_indexed { Labels::Index } else { Labels::Chess },
        ..link
    });
    use_shortcuts(|key| (key == "t").then_some(()), on_take_over.clone());
    use_shortcuts(|key| (key == "p").then_some(()), on_predict.clone());
    use_shortcuts(move |key| (key == "n").then_some(!is_indexed), on_indexed.clone());

    let orders = Algorithm::ALL
        .iter()
        .map(|&order| (order, order.to_string(), words::order_name(order).into()));
    let languages = Language::all().map(|it| (it, it.name().into(), language_name(it).into()));
    html! {
        <div class="choices">
            <SizeSelect chosen={search.start.size()} on_pick={&on_size} />
            <Select<Algorithm> label="Order" class="pill order" options={orders.collect::<Vec<_>>()} chosen={search.order} on_pick={on_order} />
            if offered.is_some() {
                <p class="noticed"><span>{words::panels::OTHER_BOARD}</span>{my_board_button(offered, "small", &on_start)}</p>
            }
            <Button label="Predict" class="chip worded" shortcut="P" pressed={controller.quiz.is_some()} on_press={on_predict} />
            <Menu class="downwards" button_class="chip">
                {goal_select(search.goal, on_goal)}
                if search.looks_ahead() {
                    <p class="muted">{words::panels::PYTHON_ONLY}</p>
                } else {
                    <Select<Language> label="Language" options={languages.collect::<Vec<_>>()} chosen={link.language} on_pick={on_language} />
                }
                <Checkbox label={words::INDICES} checked={is_indexed} on_change={on_indexed} />
                <ThemeSelect />
                <hr />
                <StartButtons start={search.start} on_start={&on_start} is_offered={offered.is_some()} />
                <a class="button" href={race.clone()}><Icon name="watch" />{"Race the orders"}</a>
                if controller.quiz.is_some() {
                    <Button label="Restart quiz" icon="restart" on_press={controller.on_open.reform(move |()| address)} />
                }
                <Button label="Take over" icon="pencil" shortcut="T" on_press={on_take_over} />
                // The menu stays open, to say whether the copy worked.
                <div class="copies" onclick={|event: MouseEvent| event.stop_propagation()}>
                    <CopyButton
                        label="Copy link"
                        class=""
                        content={location::link_to(&address.write(None))}
                        otherwise={USE_THE_ADDRESS_BAR}
                    />
                    <hr />
                    <Handouts {search} language={link.shown_language()} />
                </div>
            </Menu>
        </div>
    }
}
