//! Whatever is in progress, to resume or dismiss.

use std::rc::Rc;

use queens_engine::puzzle::Date;
use queens_saves::{Attempt, Store};
use queens_shell::links;
use queens_ui::controls::{Button, Teaser};
use yew::prelude::*;

use crate::puzzles::words;

/// Today's dailies have cards of their own.
pub fn unfinished(store: &Rc<Store>, today: Date) -> Html {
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
            <li key={links::puzzle(attempt.origin) + &links::play(&attempt.puzzle())}>
                <Teaser
                    href={links::puzzle(attempt.origin)}
                    position={Some(*attempt.game.position())}
                    title={words::title(attempt.origin)}
                    detail={words::unfinished(attempt)}
                    on_follow={act(|store, attempt| store.save_attempt(attempt.clone()))}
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
