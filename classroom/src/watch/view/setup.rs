//! What the solver is asked to do, and all that is behind "More".

use queens_engine::{
    board::Position,
    trace::{Algorithm, Goal},
};
use queens_shell::{ThemeSelect, store, use_saved};
use queens_ui::{
    browser::location,
    controls::{
        Button, Checkbox, CopyButton, Menu, Select, SizeSelect, words::USE_THE_ADDRESS_BAR,
    },
    hooks::{use_latest, use_shortcuts},
    link::Named,
};
use yew::prelude::*;

use super::{controller::Controller, handouts::Handouts};
use crate::{
    common::language::{Language, language_name},
    watch::{
        link::{Labels, Search, WatchLink},
        model::quiz::Quiz,
        words,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub controller: Controller,

    pub on_take_over: Callback<()>,
}

/// The callbacks for the selects stay the same from step to step, so that those are not redrawn.
#[component]
pub fn Setup(Props { controller, on_take_over }: &Props) -> Html {
    let (link, search) = (controller.link, controller.link.search);
    let (size, played) =
        (search.start.size(), use_saved(|store| *store.free_play().game.position()));
    let on_search =
        controller.on_open.reform(move |new: Search| WatchLink { search: new, step: 0, ..link });
    let on_size =
        use_latest(on_search.reform(move |size| Search { start: Position::empty(size), ..search }));
    let on_order = use_latest(on_search.reform(move |order| Search { order, ..search }));
    let on_goal = use_latest(on_search.reform(move |goal| Search { goal, ..search }));
    let on_language =
        use_latest(controller.on_change.reform(move |language| WatchLink { language, ..link }));
    let on_mine = on_search.reform(move |()| {
        store().note_help_in_play();
        Search { start: played, ..search }
    });
    let is_indexed = link.labels == Labels::Index;
    let on_indexed = controller.on_change.reform(move |is_indexed| WatchLink {
        labels: if is_indexed { Labels::Index } else { Labels::Chess },
        ..link
    });
    let on_predict = match controller.quiz {
        Some(_) => controller.on_change.reform(move |()| WatchLink { quiz: None, ..link }),
        None => {
            let playback = controller.playback.clone();
            controller.on_open.reform(move |()| WatchLink {
                step: Quiz::opening(playback.borrow().steps().current()),
                quiz: Some(Quiz::USUAL_QUESTIONS),
                ..link
            })
        }
    };
    use_shortcuts(|key| (key == "t").then_some(()), on_take_over.clone());
    use_shortcuts(|key| (key == "p").then_some(()), on_predict.clone());
    use_shortcuts(move |key| (key == "n").then_some(!is_indexed), on_indexed.clone());

    let orders = Algorithm::ALL
        .iter()
        .map(|&order| (order, order.to_string(), words::order_name(order).into()));
    let goals = Goal::ALL.map(|goal| (goal, goal.to_string(), words::goal_name(goal).into()));
    let languages = Language::all().map(|it| (it, it.name().into(), language_name(it).into()));
    let can_use_mine = played != Position::empty(played.size()) && played.regions().is_none();
    html! {
        <div class="choices">
            <SizeSelect chosen={size} on_pick={&on_size} />
            <Select<Algorithm> label="Order" class="pill order" options={orders.collect::<Vec<_>>()} chosen={search.order} on_pick={on_order} />
            <Button label="Predict" icon="help" class="chip" shortcut="P" pressed={controller.quiz.is_some()} on_press={on_predict} />
            <Menu class="downwards" button_class="chip">
                <Select<Goal> label="Goal" options={goals.to_vec()} chosen={search.goal} on_pick={on_goal} />
                if search.looks_ahead() {
                    <p class="muted">{words::panels::PYTHON_ONLY}</p>
                } else {
                    <Select<Language> label="Language" options={languages.collect::<Vec<_>>()} chosen={link.language} on_pick={on_language} />
                }
                <Checkbox label={words::INDICES} checked={is_indexed} on_change={on_indexed} />
                <ThemeSelect />
                <hr />
                if search.start == Position::empty(size) {
                    <Button label="Use my board" icon="board" enabled={can_use_mine} on_press={on_mine} />
                } else {
                    <Button label="Empty the board" icon="clear" on_press={on_size.reform(move |()| size)} />
                }
                <Button label="Take over" icon="pencil" shortcut="T" on_press={on_take_over} />
                // The menu stays open, to say whether the copy worked.
                <div class="copies" onclick={|event: MouseEvent| event.stop_propagation()}>
                    <CopyButton
                        label="Copy link"
                        class=""
                        content={location::link_to(&controller.address().write(None))}
                        otherwise={USE_THE_ADDRESS_BAR}
                    />
                    <hr />
                    <Handouts {search} language={link.shown_language()} />
                </div>
            </Menu>
        </div>
    }
}
