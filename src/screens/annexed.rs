//! The page's stand-in for a screen of the annex: it loads that, briefs it and does what it asks.

use js_sys::Function;
use queens_ui::{
    browser::location,
    controls::{Alert, Button},
};
use wasm_bindgen::{JsCast, closure::Closure};
use yew::{platform::spawn_local, prelude::*};

use crate::{
    model::{
        annex::{Brief, Request},
        table::Action,
    },
    module,
    route::Route,
    runner,
    store::Store,
    words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub visit: u32,
    pub route: Route,
    pub on_leave: Callback<()>,
}

#[component]
pub fn Annexed(Props { store, visit, route, on_leave }: &Props) -> Html {
    let loaded = use_state(|| None);
    use_memo((), {
        let loaded = loaded.setter();
        |()| spawn_local(async move { loaded.set(Some(module::load("annex.js").await)) })
    });
    // The garbage collector owns it, since the annex has a last word after this component has gone.
    let ask = use_memo((), |()| {
        let (store, on_leave) = (store.clone(), on_leave.clone());
        let serve = move |text: String| {
            serde_json::from_str(&text)
                .into_iter()
                .for_each(|request| serve(&store, request, &on_leave))
        };
        Closure::<dyn Fn(String)>::new(serve).into_js_value().unchecked_into::<Function>()
    });
    let brief = Brief {
        visit: *visit,
        link: route.to_string(),
        played: *store.free_play().0.position(),
        speed: store.settings.get().speed,
        letter_keys: store.preferences.get().letter_keys,
    };
    let annex = (*loaded).clone().flatten();
    use_effect_with((annex.clone(), brief), {
        let ask = ask.clone();
        move |(annex, brief)| {
            annex.iter().for_each(|annex| annex.show(serde_json::to_string(brief).ok(), &ask))
        }
    });
    use_effect_with(annex, |annex| {
        let annex = annex.clone();
        move || annex.iter().for_each(|annex| annex.show(None, &ask))
    });
    html! {
        if loaded.is_none() {
            <main class="waiting late"><p class="muted">{words::frame::LOADING}</p></main>
        } else if *loaded == Some(None) {
            <main class="waiting">
                <Alert message={words::errors::SCREEN} />
                <Button label="Reload" on_press={|()| location::reload()} />
            </main>
        }
    }
}

fn serve(store: &Store, request: Request, on_leave: &Callback<()>) {
    match request {
        Request::Speed(speed) => store.settings.update(|settings| settings.speed = speed),
        Request::LetterKeys(is_on) => {
            store.preferences.update(|preferences| preferences.letter_keys = is_on)
        }
        Request::UseMyBoard => runner::act_on(store, runner::free_play(store), Action::Watch),
        Request::TakeOver { puzzle, start, reached, searched } => {
            let attempt = puzzle.and_then(|origin| store.attempt(origin));
            let (sitting, route) = match attempt
                .filter(|attempt| attempt.puzzle() == start.cleared())
            {
                Some(attempt) => (runner::at_puzzle(store, attempt.clone()), attempt.origin.into()),
                None => (runner::free_play(store), Route::Play(None)),
            };
            runner::act_on(
                store,
                sitting,
                Action::TakeOver { start: start.into(), reached: reached.into(), searched },
            );
            location::go(&route.to_string());
        }
        Request::Left => on_leave.emit(()),
    }
}
