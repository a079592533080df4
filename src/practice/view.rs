use std::rc::Rc;

use queens_engine::{
    board::{Position, Size},
    reason::Technique,
};
use queens_shell::use_saved;
use queens_ui::{
    board::model::Scene,
    browser::{history, page},
    controls::{Button, text},
    hooks::{use_focus_after, use_shortcuts},
    tasks::{WorkerFailure, use_query},
    words::UnitNames,
};
use yew::prelude::*;

use super::{
    model::{Action, Set},
    words,
};
use crate::table::{
    Study, gestures,
    model::draw_lesson,
    puzzle_title,
    words::{gestures::how_to_answer, hints},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub technique: Technique,
}

#[component]
pub fn Practice(&Props { technique }: &Props) -> Html {
    let state = use_mut_ref(|| match history::recall() {
        Some(place) => Set::resume(technique, place),
        None => Set::new(technique, page::random_seed()),
    });
    let redraw = use_force_update();
    let dispatch = use_callback(state.clone(), move |action, state| {
        state.borrow_mut().update(action);
        redraw.force_update();
    });
    let set = &*state.borrow();
    use_effect_with(set.place(), history::remember);
    let maker = use_query(set.task());
    use_effect({
        let (made, dispatch) = (maker.answered(), dispatch.clone());
        move || made.into_iter().for_each(|made| dispatch.emit(Action::Made(made)))
    });
    use_shortcuts(meaning, dispatch.clone());
    let (hint_button, next_button) = (use_node_ref(), use_node_ref());
    use_focus_after(!set.is_answered(), &next_button);
    use_focus_after(set.is_answered(), &hint_button);

    let settings = *use_saved(|store| store.puzzle_settings.get());
    let (gestures, lettered) = (gestures(settings, false, false), settings.letters);
    let (scene, message) = match &set.lesson {
        Some(lesson) => (
            draw_lesson(lesson, lettered),
            words::message(set, lesson, &UnitNames::new(&lesson.exercise.position, lettered)),
        ),
        None => (Scene::new(Position::empty(Size::CLASSIC)), words::making(maker.has_failed())),
    };
    let title = html! {
        <>
            {puzzle_title(hints::technique(technique), "Practice")}
            <span class="pill">{text(words::place(set))}</span>
        </>
    };
    let first = set.lesson.as_ref().filter(|lesson| set.results.is_empty() && lesson.awaits_move());
    html! {
        <Study
            {title}
            scene={Rc::new(scene)}
            {gestures}
            on_intent={dispatch.reform(Action::Board)}
            progress={pips(set)}
            {message}
            busy={set.lesson.is_none() && !maker.has_failed()}
            buttons={buttons(set, &dispatch, &hint_button, &next_button)}
        >
            if let Some(lesson) = first {
                <p class="how-to">{text(how_to_answer(&lesson.exercise.step, gestures, page::is_touched()))}</p>
            }
            if maker.has_failed() && set.lesson.is_none() { <WorkerFailure on_retry={maker.retry()} /> }
        </Study>
    }
}

fn meaning(key: &str) -> Option<Action> {
    Some(match key {
        "c" => Action::Check,
        "h" => Action::Hint,
        "n" => Action::Next,
        _ => return None,
    })
}

/// The pill says the same in words.
fn pips(set: &Set) -> Html {
    let class = |index| match set.results.get(index) {
        Some(true) => Some("unaided"),
        Some(false) => Some("aided"),
        None => (index == set.results.len() && !set.is_answered()).then_some("under-way"),
    };
    html! { <div class="pips" aria-hidden="true">for index in 0..Set::LENGTH { <i class={class(index)} /> }</div> }
}

/// The keys make new buttons for an answer, so that a double press on Check does not pass over it.
fn buttons(
    set: &Set,
    dispatch: &Callback<Action>,
    hint_button: &NodeRef,
    next_button: &NodeRef,
) -> Html {
    let send = |action: Action| dispatch.reform(move |()| action.clone());
    let lesson = set.lesson.as_ref();
    let has_crosses = lesson.is_some_and(|lesson| !lesson.crossed.is_empty());
    let (hint, has_more) = match lesson.filter(|lesson| lesson.is_advice_shown) {
        None => ("Hint", lesson.is_some()),
        Some(lesson) if !lesson.shows_reason() => ("Show me", true),
        Some(lesson) if !lesson.advice.is_at_last_step() => ("Then…", true),
        Some(lesson) => ("Again", lesson.advice.trials.len() > 1 || lesson.flaw.is_some()),
    };
    html! {
        if set.is_answered() {
            if has_more { <Button key="steps" label={hint} class="fresh" shortcut="H" on_press={send(Action::Hint)} /> }
            <Button key="next" label={if set.is_complete() { "Another five" } else { "Next" }} class="primary fresh" shortcut="N" node={next_button} on_press={send(Action::Next)} />
        } else {
            <Button key="hint" label={hint} shortcut="H" enabled={has_more} node={hint_button} on_press={send(Action::Hint)} />
            <Button key="clear" label="Clear" enabled={has_crosses} on_press={send(Action::RubOut)} />
            if set.technique != Technique::OnlySquare {
                <Button key="check" label="Check" class="primary" shortcut="C" enabled={has_crosses} on_press={send(Action::Check)} />
            }
        }
    }
}
