//! Watch: backtracking, one step at a time. One timeline drives the board, the sentence, the
//! code, the counters and the panel, so they cannot fall out of step.

mod compare;
mod found;
mod listing;
mod narration;
mod panel;
mod playback;
mod transport;
mod tree;
mod view;

use gloo::{events::EventListener, timers::callback::Timeout};
use listing::Listing;
use panel::Tab;
use playback::{Playback, SPEEDS};
use queens_engine::{
    game::Move,
    trace::{self, Goal, Node, Target},
};
use queens_worker::Request;
use yew::prelude::*;

use crate::{
    components::controls::{send, shortcuts},
    model::scene::Scene,
    platform::{location, page},
    query::Query,
    route::{Route, Search},
    store::Store,
};

/// Browsers limit how often the address may be rewritten.
const ADDRESS_DELAY_MS: u32 = 400;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub search: Search,
    pub step: u64,
}

pub struct Watch {
    run: Run,
    tab: Tab,
    comparison: Query,
    on_jump: Callback<u64>,
    /// The route that the address bar shows, or is about to.
    address: (Route, Option<Timeout>),
    /// What was last scrolled into view, so that a reader's own scrolling is not fought.
    revealed: Option<(Route, Tab)>,
    _shortcuts: EventListener,
}

/// All that starts afresh with another search.
struct Run {
    search: Search,
    playback: Playback,
    listing: Listing,
    tree: Option<Vec<Node>>,
}

#[derive(Clone)]
pub enum Msg {
    PlayOrPause,
    Step,
    StepBack,
    Go(Target),
    /// Through the explored steps, forwards or not.
    Scrub(bool),
    Frame(f64),
    /// An index into [`SPEEDS`].
    Speed(usize),
    Faster(bool),
    Search(Box<Search>),
    FromPlay,
    TakeOver,
    Tab(Tab),
    Compared,
    CompareAgain,
}

fn shortcut(key: &str) -> Option<Msg> {
    Some(match key {
        " " | "k" => Msg::PlayOrPause,
        "arrowright" | "." => Msg::Step,
        "arrowleft" | "," => Msg::StepBack,
        "b" => Msg::Go(Target::NextBacktrack),
        "s" => Msg::Go(Target::NextSolution),
        "e" => Msg::Go(Target::End),
        "r" => Msg::Go(Target::Step(0)),
        "+" | "=" => Msg::Faster(true),
        "-" => Msg::Faster(false),
        "]" => Msg::Scrub(true),
        "[" => Msg::Scrub(false),
        "t" => Msg::TakeOver,
        _ => return None,
    })
}

impl Run {
    fn new(ctx: &Context<Watch>, search: Search) -> Self {
        let Search { start, order, goal } = search;
        Self {
            search,
            playback: Playback::new(&search, ctx.link().callback(Msg::Frame)),
            listing: Listing::new(&start, order, goal),
            tree: trace::tree(&start, order, goal),
        }
    }

    fn route(&self) -> Route {
        Route::Watch(self.search, self.playback.trace().step())
    }

    fn scene(&self) -> Scene {
        Scene::of_search(&self.search.start, self.playback.trace())
    }
}

/// The index in [`SPEEDS`] of the saved speed.
fn speed(store: &Store) -> usize {
    SPEEDS.partition_point(|&speed| speed < store.settings.get().speed)
}

impl Watch {
    fn start(&mut self, ctx: &Context<Self>, search: Search) {
        if search.goal == Goal::All && self.run.search.goal != Goal::All {
            self.tab = Tab::Solutions;
        }
        self.run = Run::new(ctx, search);
        self.comparison.ask(Some(Request::Compare(search.start, search.goal)));
    }

    fn take_over(&self, store: &Store) {
        let position = self.run.scene().position;
        store.play.update(|game| {
            // Queens that are not the game's own may come from a puzzle's hints.
            let start_helped = match *game.position() == position {
                true => game.had_help(),
                false => !position.queens().is_empty(),
            };
            let helped = start_helped || self.run.playback.explored() > 0;
            game.play(Move::Open(Box::new(position)));
            if helped {
                game.note_help();
            }
        });
        location::go(&Route::Play(None).to_string());
    }

    fn update_address(&mut self) {
        let route = self.run.route();
        if route != self.address.0 && self.run.playback.is_paused() {
            let write = move || location::replace(&route.to_string());
            self.address = (route, Some(Timeout::new(ADDRESS_DELAY_MS, write)));
        }
    }
}

impl Component for Watch {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let Props { search, step, .. } = *ctx.props();
        let mut watch = Self {
            run: Run::new(ctx, search),
            tab: if search.goal == Goal::All { Tab::Solutions } else { Tab::Stack },
            comparison: Query::new(send(ctx, Msg::Compared)),
            on_jump: ctx.link().callback(|step| Msg::Go(Target::Step(step))),
            address: (Route::Watch(search, step), None),
            revealed: None,
            _shortcuts: shortcuts(ctx, shortcut),
        };
        watch.run.playback.go(Target::Step(step));
        watch.comparison.ask(Some(Request::Compare(search.start, search.goal)));
        watch
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let (store, playback) = (&ctx.props().store, &mut self.run.playback);
        let step = playback.trace().step();
        let set_speed = |index: usize| {
            store.settings.update(|settings| settings.speed = SPEEDS[index.min(SPEEDS.len() - 1)])
        };
        match message {
            Msg::PlayOrPause => playback.toggle(),
            Msg::Step => playback.go(Target::Step(step + 1)),
            Msg::StepBack => playback.go(Target::Step(step.saturating_sub(1))),
            Msg::Go(target) => playback.go(target),
            Msg::Scrub(forwards) => {
                let (explored, stride) = (playback.explored(), playback.explored().div_ceil(20));
                playback.go(Target::Step(if forwards {
                    explored.min(step + stride)
                } else {
                    step.saturating_sub(stride)
                }));
            }
            Msg::Frame(milliseconds) => {
                if !playback.on_frame(milliseconds, SPEEDS[speed(store)]) {
                    return false;
                }
            }
            Msg::Speed(index) => set_speed(index),
            Msg::Faster(true) => set_speed(speed(store) + 1),
            Msg::Faster(false) => set_speed(speed(store).saturating_sub(1)),
            Msg::Search(search) => self.start(ctx, *search),
            Msg::FromPlay => {
                store.play.update(|game| game.note_help());
                self.start(ctx, Search { start: *store.play.get().position(), ..self.run.search });
            }
            Msg::TakeOver => {
                self.address.1 = None;
                self.take_over(store);
                return false;
            }
            Msg::Tab(tab) => self.tab = tab,
            Msg::Compared => {}
            Msg::CompareAgain => self.comparison.retry(),
        }
        self.update_address();
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.layout(ctx)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let shown = Some((self.run.route(), self.tab));
        if std::mem::replace(&mut self.revealed, shown) != shown {
            page::reveal(".code pre", ".code .current");
            page::reveal("[role=tabpanel]", "[role=tabpanel] .current");
        }
    }
}
