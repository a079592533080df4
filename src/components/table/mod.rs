//! A game with its board and controls: moves, hints, Solve and Share. Play and Puzzles both sit
//! at this table, and each saves the game in its own way.

mod actions;
mod advice;
mod insight;
mod report;
mod share;
mod solving;
mod view;

use std::rc::Rc;

use actions::{Msg, shortcut};
use gloo::events::EventListener;
use queens_engine::{board::Square, game::Game};
use queens_worker::{Reply, Request};
use solving::Solving;
use yew::prelude::*;

use super::controls::{send, shortcuts};
use crate::{platform::page, query::Query, store::Store};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    FreePlay,
    Puzzle,
    /// A puzzle is on its way, and the board takes no moves.
    Waiting,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub game: Rc<Game>,
    pub on_change: Callback<Rc<Game>>,
    pub kind: Kind,
    /// The screen's title, and a link beside it.
    pub heading: Html,
    /// What the status says while there is no move to report.
    pub intro: AttrValue,
    /// The screen's own controls: under the buttons, in the status's corner, and at the end.
    pub setup: Html,
    #[prop_or_default]
    pub corner: Html,
    #[prop_or_default]
    pub footer: Html,
}

pub struct Table {
    /// Ahead of the prop between a move and the next render, so that two quick moves both count.
    game: Rc<Game>,
    /// The last change, in words.
    note: String,
    latest: Option<Square>,
    activity: Activity,
    /// The hint, or the plan for Solve.
    solver: Query,
    insight: Query,
    wants_insight: bool,
    marking: bool,
    zoomed: bool,
    dialog: Option<Dialog>,
    /// Where the focus goes if the button that was just pressed disappears.
    refocus: Option<&'static str>,
    _shortcuts: EventListener,
}

enum Activity {
    Playing,
    /// How many times Hint has been pressed, up to [`advice::LAST_RUNG`].
    Hinting(u8),
    Planning,
    Solving(Box<Solving>),
}

#[derive(Clone, Copy)]
pub enum Dialog {
    Share,
    Help,
}

impl Table {
    fn settle(&mut self, note: String) {
        (self.activity, self.note, self.latest) = (Activity::Playing, note, None);
    }

    const fn is_solving(&self) -> bool {
        matches!(self.activity, Activity::Planning | Activity::Solving(_))
    }

    /// The hint, once it is known, as far up its ladder as the player has asked.
    fn advice(&self) -> Option<advice::Advice> {
        match (&self.activity, &*self.solver.reply()?) {
            (Activity::Hinting(rung), Reply::Hint(hint)) => {
                Some(advice::advise(hint, &self.game, *rung))
            }
            _ => None,
        }
    }

    fn start_solving(&mut self, ctx: &Context<Self>) {
        match (&self.activity, self.solver.reply().as_deref()) {
            (Activity::Planning, Some(Reply::Plan(Some(plan)))) => {
                let solving =
                    Solving::new(*self.game.position(), **plan, ctx.link().callback(Msg::Frame));
                self.activity = Activity::Solving(Box::new(solving));
            }
            (Activity::Planning, Some(Reply::Plan(None))) => {
                self.settle(report::no_solution(self.game.position()))
            }
            _ => {}
        }
    }

    /// Brings the workers' questions in line with the state, which stops any that no longer apply.
    fn sync_queries(&mut self, ctx: &Context<Self>) {
        let position = *self.game.position();
        self.solver.ask(match self.activity {
            Activity::Playing => None,
            Activity::Hinting(_) => Some(Request::Hint(position, self.game.crosses())),
            Activity::Planning | Activity::Solving(_) => Some(Request::Plan(position)),
        });
        self.start_solving(ctx);
        let counting =
            self.wants_insight && !position.is_solved() && ctx.props().kind != Kind::Waiting;
        self.insight.ask(counting.then_some(Request::Insight(position)));
        if counting {
            self.note_help(ctx);
        }
    }
}

impl Component for Table {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let Props { store, game, kind, .. } = ctx.props();
        let mut table = Self {
            game: game.clone(),
            note: String::new(),
            latest: None,
            activity: Activity::Playing,
            solver: Query::new(send(ctx, Msg::Answered)),
            insight: Query::new(send(ctx, Msg::Answered)),
            wants_insight: *kind == Kind::FreePlay && store.settings.get().insight,
            marking: false,
            zoomed: false,
            dialog: None,
            refocus: None,
            _shortcuts: shortcuts(ctx, shortcut),
        };
        table.sync_queries(ctx);
        table
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &Props) -> bool {
        let Props { store, game, kind, .. } = ctx.props();
        let waiting = *kind == Kind::Waiting;
        if waiting
            || (game.position(), game.crosses()) != (self.game.position(), self.game.crosses())
        {
            self.settle(String::new());
        }
        if *kind == Kind::FreePlay {
            self.wants_insight = store.settings.get().insight;
        } else if game.position().cleared() != self.game.position().cleared() {
            self.wants_insight = false;
        }
        self.game = game.clone();
        self.sync_queries(ctx);
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        self.handle(ctx, message);
        self.sync_queries(ctx);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.layout(ctx)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(selector) = self.refocus.take() {
            page::rescue_focus(selector);
        }
    }
}
