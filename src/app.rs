//! The frame around the screens: navigation, the store and alerts.

use gloo::{events::EventListener, utils::document};
use queens_ui::{
    browser::{location, page, presses},
    controls::{Alert, Button},
    hooks::{Options, Toggle},
    tasks::Query,
};
use queens_worker::tasks::WarmUp;
use yew::prelude::*;

use crate::{
    model::table::Action,
    route::{LinkError, Mode, Named, Place, Route},
    runner::{self, resume_link},
    screens::{Annexed, Play, Puzzles, Solutions},
    store::{Notice, Store, Trouble},
    words,
};

pub fn start() {
    yew::Renderer::<App>::with_root(page::root("page")).render();
}

struct App {
    store: Store,
    route: Route,
    /// Keys the screen, so that each navigation ends all that the last screen was doing.
    visit: u32,
    /// The one that the Watch tab was last in.
    mode: Mode,
    link_error: Option<LinkError>,
    trouble: Option<Trouble>,
    said_cannot_save: bool,
    main: NodeRef,
    warm_up: Query<WarmUp>,
    _listeners: [EventListener; 2],
}

enum Msg {
    Navigated,
    Store(Notice),
    /// Its links must now lead back to where it was.
    LeftMode,
    Dismiss,
}

impl App {
    fn follow_link(&mut self) {
        let fragment = location::fragment();
        (self.route, self.link_error) = match Route::parse(&fragment) {
            Ok(route) => (route, None),
            Err(error) => (Route::fallback(&fragment), Some(error)),
        };
        self.visit += 1;
        self.mode = self.route.mode().unwrap_or(self.mode);
        if let Route::Play(Some(position)) = self.route {
            runner::act_on(
                &self.store,
                runner::free_play(&self.store),
                Action::Visit(position.into()),
            );
            // From here on the save holds the position, and a reload must not open it again.
            location::replace(&Route::Play(None).to_string());
        }
        let mode = self.route.mode().filter(|&mode| mode != Mode::Backtracking);
        document().set_title(&words::frame::title(mode.map_or(self.section(), words::frame::mode)));
    }

    const fn section(&self) -> &'static str {
        match self.route {
            Route::Play(_) => "Play",
            Route::Watch(_) | Route::Local(_) | Route::Large(_) | Route::Check(_) => "Watch",
            Route::Puzzles(_) => "Puzzles",
            Route::Solutions(_) => "Solutions",
        }
    }

    /// From another screen, the Puzzles tab returns to the puzzle in hand, and Watch to its step.
    fn tabs(&self) -> [(&'static str, String); 4] {
        let in_hand = self.store.in_hand().filter(|_| !matches!(self.route, Route::Puzzles(_)));
        [
            ("Play", "#/play".into()),
            ("Puzzles", in_hand.map_or(Place::Home, Place::Puzzle).to_string()),
            ("Watch", self.link_to(self.mode)),
            ("Solutions", "#/solutions".into()),
        ]
    }

    /// From elsewhere a mode opens where it was left, and from within, at its start.
    fn link_to(&self, mode: Mode) -> String {
        match self.route.mode() == Some(mode) {
            true => format!("#/{}", mode.name()),
            false => resume_link(mode),
        }
    }

    fn screen(&self, ctx: &Context<Self>) -> Html {
        let (store, key) = (self.store.clone(), self.visit);
        let screen = match self.route {
            Route::Play(_) => html! { <Play {key} {store} /> },
            Route::Puzzles(place) => html! { <Puzzles {key} {store} {place} /> },
            Route::Solutions(size) => html! { <Solutions {key} {store} {size} /> },
            // The annex has a `main` of its own.
            route => {
                let on_leave = ctx.link().callback(|()| Msg::LeftMode);
                return html! { <Annexed {store} visit={self.visit} {route} {on_leave} /> };
            }
        };
        html! {
            <main ref={&self.main} tabindex="-1">
                <ContextProvider<Options> context={self.options()}>{screen}</ContextProvider<Options>>
            </main>
        }
    }

    fn options(&self) -> Options {
        let store = &self.store;
        Options {
            shade: Toggle {
                is_on: store.settings.get().threats,
                set: store.setting(|settings, is_on| settings.threats = is_on),
            },
            letter_keys: Toggle {
                is_on: store.preferences.get().letter_keys,
                set: store.preferences.editor(|preferences, is_on| preferences.letter_keys = is_on),
            },
        }
    }

    fn alert(&self) -> Option<String> {
        let trouble = self.trouble.map(|trouble| words::errors::storage(trouble).into());
        self.link_error.as_ref().map(words::errors::link_error).or(trouble)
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
            mode: Mode::Backtracking,
            link_error: None,
            trouble: None,
            said_cannot_save: false,
            main: NodeRef::default(),
            warm_up: Query::new(Callback::noop()),
            _listeners: [
                location::on_navigation(ctx.link().callback(|()| Msg::Navigated)),
                presses::guard_double_presses(),
            ],
        };
        app.follow_link();
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Msg) -> bool {
        match message {
            Msg::Navigated => {
                self.follow_link();
                page::scroll_to(0);
            }
            Msg::Store(Notice::Changed) => self.store = self.store.touched(),
            Msg::Store(Notice::AllSaved) if self.trouble == Some(Trouble::Outdated) => {
                return false;
            }
            Msg::Store(Notice::AllSaved) => {
                self.said_cannot_save = false;
                return self.trouble.take_if(|trouble| *trouble == Trouble::CannotSave).is_some();
            }
            Msg::Store(Notice::Trouble(Trouble::CannotSave)) if self.said_cannot_save => {
                return false;
            }
            Msg::Store(Notice::Trouble(trouble)) => {
                self.said_cannot_save |= matches!(trouble, Trouble::CannotSave | Trouble::Outdated);
                self.trouble = Some(trouble);
            }
            Msg::LeftMode => {}
            Msg::Dismiss => {
                if self.link_error.take().is_none() {
                    self.trouble = None;
                }
                page::focus(&self.main);
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        html! {
            <>
                <header class="masthead">
                    <span class="brand">{words::frame::GAME}</span>
                    if let Some(current) = self.route.mode() {
                        <nav class="modes" aria-label="Modes">
                            for mode in Mode::all() {
                                <a href={self.link_to(mode)} aria-current={(mode == current).then_some("page")}>
                                    {words::frame::mode(mode)}
                                </a>
                            }
                        </nav>
                    }
                    <nav class="tabs" aria-label="Screens">
                        for (name, href) in self.tabs() {
                            <a {href} aria-current={(name == self.section()).then_some("page")}>{name}</a>
                        }
                    </nav>
                </header>
                {self.screen(ctx)}
                if let Some(message) = self.alert() {
                    <aside class="banner">
                        <Alert {message} />
                        <Button label="Dismiss" on_press={ctx.link().callback(|()| Msg::Dismiss)} />
                    </aside>
                }
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.warm_up.ask(Some(WarmUp));
    }
}
