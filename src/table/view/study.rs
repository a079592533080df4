//! A table with no game on it: a board to look at or to make one step on, a card, and a row of buttons.

use std::rc::Rc;

use queens_shell::links;
use queens_ui::{
    board::{
        Board,
        model::{Gestures, Intent, Scene},
    },
    controls::{Icon, Status, text},
    hooks::use_options,
    words::Message,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: Html,
    pub scene: Rc<Scene>,
    #[prop_or_default]
    pub gestures: Gestures,
    #[prop_or_default]
    pub on_intent: Option<Callback<Intent>>,
    /// Between the board and the card.
    #[prop_or_default]
    pub progress: Html,
    pub message: Message,
    pub busy: bool,
    /// In the card, under the message.
    #[prop_or_default]
    pub children: Html,
    /// They keep their places, however long the message.
    pub buttons: Html,
}

#[component]
pub fn Study(props: &Props) -> Html {
    let Props { title, scene, gestures, on_intent, progress, message, busy, children, buttons } =
        props;
    let letter_keys = use_options().letter_keys.is_on;
    html! {
        <div class="table puzzle study">
            <div class="heading table-heading">{title.clone()}</div>
            <Board {scene} gestures={*gestures} {letter_keys} on_intent={on_intent.clone()} />
            <div class="study-progress">{progress.clone()}</div>
            <div class="message hint">
                <Status busy={*busy}>
                    <p class="headline message-headline">{text(&message.headline)}</p>
                    <p class="message-detail">{text(&message.detail)}</p>
                    <p class="unseen">{text(&message.spoken)}</p>
                </Status>
                {children.clone()}
            </div>
            <div class="table-tools study-buttons">{buttons.clone()}</div>
        </div>
    }
}

/// With the way back to the puzzles' home.
pub fn puzzle_title(title: &str, subtitle: &str) -> Html {
    html! {
        <>
            {way_home()}
            <div>
                <h1>{text(title)}</h1>
                <p class="subtitle">{text(subtitle)}</p>
            </div>
        </>
    }
}

pub fn way_home() -> Html {
    html! {
        <a class="button round back" href={links::PUZZLES}>
            <Icon name="back" />
            <span>{"All puzzles"}</span>
        </a>
    }
}
