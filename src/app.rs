//! The frame around the screens: navigation, the store and alerts.

use gloo::{
    events::EventListener,
    utils::{document, window},
};
use queens_engine::game::Move;
use queens_worker::Request;
use yew::prelude::*;

use crate::{
    components::{
        controls::{Button, alert, icon, send},
        markup::{all, attributes, element, plain, tag, text},
    },
    platform::{location, page},
    query::Query,
    route::Route,
    screens::{Play, Puzzles, Solutions, Watch},
    store::{Notice, Store},
};

const SECTIONS: [(&str, &str); 4] = [
    ("Play", "#/play"),
    ("Watch", "#/watch"),
    ("Puzzles", "#/puzzles"),
    ("Solutions", "#/solutions"),
];

pub struct App {
    store: Store,
    route: Route,
    /// Keys the screen, so that each navigation ends all that the last screen was doing.
    visit: u32,
    link_error: Option<String>,
    storage_alert: Option<&'static str>,
    said_cannot_save: bool,
    warm_up: Query,
    _navigation: EventListener,
}

#[derive(Clone)]
pub enum Msg {
    Navigated,
    Store(Notice),
    Dismiss,
}

impl App {
    fn follow_link(&mut self) {
        let fragment = location::fragment();
        let route = Route::parse(&fragment);
        self.route = *route.as_ref().unwrap_or(&Route::fallback(&fragment));
        self.link_error = route.err().map(|cause| {
            format!("This link cannot be opened ({cause}). Your game is as you left it.")
        });
        self.visit += 1;
        if let Route::Play(Some(position)) = self.route {
            self.store.play.update(|game| game.play(Move::Open(Box::new(position))));
            // From here on the save holds the position, and a reload must not open it again.
            location::replace(&Route::Play(None).to_string());
        }
        document().set_title(&format!("Eight Queens · {}", self.section()));
    }

    const fn section(&self) -> &'static str {
        match self.route {
            Route::Play(_) => "Play",
            Route::Watch(..) => "Watch",
            Route::Puzzles(_) | Route::Daily(_) => "Puzzles",
            Route::Solutions(_) => "Solutions",
        }
    }

    fn screen(&self) -> Html {
        let (store, key) = (self.store.clone(), self.visit);
        match self.route {
            Route::Play(_) => html! { <Play {key} {store} /> },
            Route::Watch(search, step) => html! { <Watch {key} {store} {search} {step} /> },
            Route::Puzzles(_) | Route::Daily(_) => {
                html! { <Puzzles {key} {store} route={self.route} /> }
            }
            Route::Solutions(size) => html! { <Solutions {key} {store} {size} /> },
        }
    }
}

impl Component for App {
    type Message = Msg;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let mut app = Self {
            store: Store::open(&ctx.link().callback(Msg::Store)),
            route: Route::Play(None),
            visit: 0,
            link_error: None,
            storage_alert: None,
            said_cannot_save: false,
            warm_up: Query::new(Callback::noop()),
            _navigation: location::on_navigation(send(ctx, Msg::Navigated)),
        };
        app.follow_link();
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Msg) -> bool {
        match message {
            Msg::Navigated => {
                self.follow_link();
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
            Msg::Store(Notice::Changed) => self.store.touch(),
            Msg::Store(Notice::CannotSave) if self.said_cannot_save => return false,
            Msg::Store(Notice::CannotSave) => {
                self.said_cannot_save = true;
                self.storage_alert = Some(
                    "The game cannot save here: this browser’s storage is blocked or full. \
                     You can play on, but a reload will lose your moves.",
                );
            }
            Msg::Store(Notice::KeptAside(_)) => {
                self.storage_alert = Some(
                    "A save is damaged or from a newer version, so that part of the game starts \
                     afresh. The save has been kept aside, not erased.",
                );
            }
            Msg::Store(Notice::Outdated) => {
                self.said_cannot_save = true;
                self.storage_alert = Some(
                    "Another tab has saved in a form that this one cannot read. Reload to keep saving.",
                );
            }
            Msg::Dismiss => {
                if self.link_error.take().is_none() {
                    self.storage_alert = None;
                }
                page::focus("main");
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let tab = |(name, href)| {
            let current = if name == self.section() { "page" } else { "" };
            element("a", attributes! { "href": href, "aria-current": current }, plain(name))
        };
        let brand = tag("span", "brand", all([icon("queen"), text("span", "", "Eight Queens")]));
        let tabs = element("nav", attributes! { "aria-label": "Screens" }, all(SECTIONS.map(tab)));
        let banner = self.link_error.as_deref().or(self.storage_alert).map(|message| {
            tag(
                "aside",
                "banner",
                all([alert(message), Button::new("Dismiss", send(ctx, Msg::Dismiss)).view()]),
            )
        });
        all([
            tag("header", "masthead", all([brand, tabs])),
            element("main", attributes! { "tabindex": "-1" }, all([self.screen()])),
            banner.unwrap_or_default(),
        ])
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        if first_render {
            self.warm_up.ask(Some(Request::WarmUp));
        }
    }
}
