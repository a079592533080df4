//! Whatever is in progress, to resume or dismiss.

use std::rc::Rc;

use queens_engine::puzzle::Date;
use queens_ui::controls::{Button, Teaser};
use yew::prelude::*;

use crate::{
    route::Route,
    store::{Attempt, Store},
    words,
};

/// Today's dailies have cards of their own.
pub fn unfinished(store: &Store, today: Date) -> Html {
    let mut attempts = store.attempts();
    attempts.retain(|attempt| attempt.is_unfinished() && attempt.origin.date() != Some(today));
    attempts.extend(store.unfinished.get().latest_first().cloned());
    let entry = |attempt: &Rc<Attempt>| {
        let act = |act: fn(&Store, &Rc<Attempt>)| {
            let (store, attempt) = (store.clone(), attempt.clone());
            Callback::from(move |()| act(&store, &attempt))
        };
        html! {
            // The key keeps the next entry's button from taking the place of one just pressed.
            <li key={format!("{:?} {:?}", attempt.origin, attempt.puzzle())}>
                <Teaser
                    href={Route::from(attempt.origin).to_string()}
                    position={Some(*attempt.game.position())}
                    title={words::puzzles::title(attempt.origin)}
                    detail={words::puzzles::unfinished(attempt)}
                    on_follow={act(|store, attempt| store.shelve(attempt.clone()))}
                />
                <Button label="Dismiss" icon="cross" class="round" on_press={act(|store, attempt| store.dismiss(attempt))} />
            </li>
        }
    };
    html! {
        if !attempts.is_empty() {
            <section class="card">
                <h2>{"Unfinished"}</h2>
                <ul class="unfinished">{for attempts.iter().map(entry)}</ul>
            </section>
        }
    }
}
