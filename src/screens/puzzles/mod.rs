//! Puzzles: graded ones without end, the classics and the daily. Each keeps its own save.

mod results;
mod stopwatch;
mod view;

use std::rc::Rc;

use gloo::{events::EventListener, timers::callback::Interval};
use js_sys::Math;
use queens_engine::{
    board::Size,
    game::Game,
    puzzle::{CLASSICS, Date, Grade, Level},
};
use queens_worker::{Reply, Request};
use stopwatch::Stopwatch;
use yew::prelude::*;

use crate::{
    components::controls::send,
    platform::{clock, location, page},
    query::Query,
    route::Route,
    store::{Attempt, Origin, Store, Win},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub route: Route,
}

pub struct Puzzles {
    origin: Origin,
    generator: Query,
    /// Time on the current attempt that is not yet in its save.
    stopwatch: Stopwatch,
    /// The unfinished attempt that New puzzle took the place of.
    replaced: Option<Attempt>,
    _ticks: Interval,
    _visibility: [EventListener; 2],
}

#[derive(Clone)]
pub enum Msg {
    Choose(Level),
    New,
    Restore,
    Generated,
    Retry,
    Played(Rc<Game>),
    Visibility,
    Tick,
    Timer,
}

fn today() -> Date {
    let (year, month, day) = clock::today();
    Date::new(year, month, day).expect("the browser's date is in the calendar")
}

fn first_level() -> Level {
    Level::new(Size::CLASSIC, Grade::Easy).expect("8×8 is a puzzle size")
}

/// 32 random bits.
fn random() -> u32 {
    (Math::random() * f64::from(u32::MAX)) as u32
}

fn origin_of(route: Route, store: &Store) -> Origin {
    match route {
        Route::Puzzles(Some(origin)) => origin,
        Route::Daily(date) => {
            let unfinished = |origin: &Origin| {
                store.attempt(*origin).is_some_and(|attempt| attempt.is_in_progress())
            };
            date.map(Origin::Daily).filter(unfinished).unwrap_or(Origin::Daily(today()))
        }
        _ => store
            .puzzles
            .get()
            .latest_first()
            .next()
            .map_or(Origin::Graded(first_level()), |attempt| attempt.origin),
    }
}

impl Puzzles {
    /// `None` while a puzzle is being made.
    fn attempt(&self, store: &Store) -> Option<Attempt> {
        store
            .attempt(self.origin)
            .filter(|_| !self.generator.is_pending() && !self.generator.has_failed())
    }

    /// What the size and grade pickers show.
    fn level(&self) -> Level {
        self.origin.level().unwrap_or_else(first_level)
    }

    /// Saves a change to the current attempt, along with the time that has run.
    fn save(&mut self, store: &Store, change: &dyn Fn(&mut Attempt)) {
        let milliseconds = self.stopwatch.take();
        let Some(mut attempt) = self.attempt(store) else { return };
        attempt.milliseconds = attempt.milliseconds.saturating_add(milliseconds);
        change(&mut attempt);
        if attempt.game.position().is_solved() && !attempt.won {
            attempt.won = true;
            let win = Win {
                id: random(),
                origin: self.origin,
                seconds: attempt.milliseconds / 1000,
                assisted: attempt.assisted,
            };
            store.records.update(|records| records.add(win));
        }
        store.shelve(attempt);
    }

    /// Turns to the attempt at `origin`, or to a fresh puzzle there.
    fn open(&mut self, store: &Store, origin: Origin, fresh: bool) {
        self.origin = origin;
        let saved = store.attempt(origin);
        let earlier = self.replaced.take().filter(|attempt| attempt.origin == origin);
        self.replaced = saved.clone().filter(Attempt::is_in_progress).or(earlier).filter(|_| fresh);
        self.generator.ask(None);
        match (saved.filter(|_| !fresh), origin) {
            (Some(attempt), _) => store.shelve(attempt),
            (None, Origin::Classic(index)) => {
                store.shelve(Attempt::new(origin, CLASSICS[index].position()))
            }
            (None, Origin::Daily(date)) => self.generator.ask(Some(Request::Daily(date))),
            (None, Origin::Graded(level)) => {
                self.generator.ask(Some(Request::Puzzle(level, random().into())))
            }
        }
    }

    /// Goes on with the puzzle that `level` has, unless it is won or the player wants `another`.
    fn turn_to(&mut self, store: &Store, level: Level, another: bool) {
        self.save(store, &|_| ());
        let origin = Origin::Graded(level);
        let won = store.attempt(origin).is_some_and(|attempt| attempt.won);
        self.open(store, origin, won || another);
        self.write_address();
    }

    /// A daily's address gains its date, so that a reload after midnight finds the same board.
    fn write_address(&self) {
        let address = Route::Puzzles(Some(self.origin)).to_string();
        if location::fragment() != address {
            location::replace(&address);
        }
    }

    fn sync_stopwatch(&mut self, store: &Store) {
        self.stopwatch
            .run(page::is_visible() && self.attempt(store).is_some_and(|attempt| !attempt.won));
    }
}

impl Component for Puzzles {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let Props { store, route } = ctx.props();
        let tick = send(ctx, Msg::Tick);
        let mut puzzles = Self {
            origin: origin_of(*route, store),
            generator: Query::new(send(ctx, Msg::Generated)),
            stopwatch: Stopwatch::default(),
            replaced: None,
            _ticks: Interval::new(500, move || tick.emit(())),
            _visibility: page::on_visibility(send(ctx, Msg::Visibility)),
        };
        puzzles.open(store, puzzles.origin, false);
        puzzles.sync_stopwatch(store);
        puzzles
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let store = &ctx.props().store;
        match message {
            Msg::Choose(level) => self.turn_to(store, level, false),
            // From a daily or a classic, a graded puzzle in progress is out of sight and must stay.
            Msg::New => self.turn_to(store, self.level(), matches!(self.origin, Origin::Graded(_))),
            Msg::Restore => {
                self.generator.ask(None);
                self.stopwatch.take();
                self.replaced.take().into_iter().for_each(|attempt| store.shelve(attempt));
            }
            Msg::Generated => {
                if let Some(Reply::Puzzle(position)) = self.generator.reply().as_deref() {
                    store.shelve(Attempt::new(self.origin, **position));
                    self.generator.ask(None);
                }
            }
            Msg::Retry => self.generator.retry(),
            Msg::Played(game) => {
                // Not when only help is noted: the player may be on the way to Watch.
                let board = |game: &Game| (*game.position(), game.crosses());
                if self.attempt(store).is_some_and(|attempt| board(&attempt.game) != board(&game)) {
                    self.write_address();
                }
                self.save(store, &|attempt| attempt.record(&game));
                self.replaced = None;
            }
            Msg::Visibility if self.stopwatch.is_running() => self.save(store, &|_| ()),
            // Another tab has cleared away an old daily that had no moves.
            Msg::Tick if !self.generator.is_asked() && self.attempt(store).is_none() => {
                self.open(store, self.origin, false);
            }
            Msg::Visibility | Msg::Tick => {}
            Msg::Timer => store.settings.update(|settings| settings.timer ^= true),
        }
        self.sync_stopwatch(store);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.layout(ctx)
    }

    fn destroy(&mut self, ctx: &Context<Self>) {
        self.save(&ctx.props().store, &|_| ());
    }
}
