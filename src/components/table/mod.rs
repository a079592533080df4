//! A game with its board and controls: moves, hints, Solve and Share. Play and Puzzles both sit
//! at this table, and each saves the game in its own way.

mod advice;
mod insight;
mod report;
mod share;
mod solving;
mod view;

use std::rc::Rc;

use gloo::events::EventListener;
use queens_engine::{
    board::Square,
    game::{Find, Game, Move},
};
use queens_worker::{Reply, Request};
use solving::Solving;
use yew::prelude::*;

use super::{board::Intent, controls::send};
use crate::{
    platform::{location, page},
    query::Query,
    route::Route,
    store::Store,
};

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

#[derive(Clone, Copy)]
pub enum Msg {
    Board(Intent),
    Undo,
    Redo,
    Clear,
    Hint,
    ApplyHint,
    Solve,
    Frame(f64),
    Pause,
    Skip,
    Stop,
    Answered,
    Retry,
    Marking,
    Zoom,
    Threats,
    Insight,
    Watch,
    Show(Option<Dialog>),
}

fn shortcut(key: &str) -> Option<Msg> {
    Some(match key {
        "h" => Msg::Hint,
        "a" => Msg::ApplyHint,
        "s" => Msg::Solve,
        "u" | "ctrl+z" => Msg::Undo,
        "r" | "ctrl+y" | "ctrl+shift+z" => Msg::Redo,
        "escape" => Msg::Stop,
        "?" => Msg::Show(Some(Dialog::Help)),
        _ => return None,
    })
}

impl Table {
    /// Changes the game and, if `change` says that it did, hands it to the screen to save.
    fn edit(&mut self, ctx: &Context<Self>, change: &dyn Fn(&mut Game) -> bool) -> bool {
        let changed = change(Rc::make_mut(&mut self.game));
        if changed {
            ctx.props().on_change.emit(self.game.clone());
        }
        changed
    }

    fn settle(&mut self, note: String) {
        (self.activity, self.note, self.latest) = (Activity::Playing, note, None);
    }

    fn note_help(&mut self, ctx: &Context<Self>) {
        if !self.game.had_help() && !self.game.position().is_solved() {
            Rc::make_mut(&mut self.game).note_help();
            ctx.props().on_change.emit(self.game.clone());
        }
    }

    fn play(&mut self, ctx: &Context<Self>, change: Move) {
        if !self.edit(ctx, &|game| game.play(change.clone())) {
            self.note = report::refusal(&change, self.game.position());
            return self.stop_solving();
        }
        self.settle(report::of_move(&change, &self.game));
        if let Move::Place(square) | Move::Slide(_, square) = change {
            self.latest = Some(square);
        }
        if let Some(solution) =
            self.game.own_solution().filter(|_| !matches!(change, Move::Cross(_)))
        {
            let (collection, find) =
                (&ctx.props().store.collection, Find { solution, helped: self.game.had_help() });
            let novelty = collection.update(|collection| collection.add(find));
            self.note = report::of_win(find, novelty, &collection.get());
        }
    }

    fn act_on(&mut self, ctx: &Context<Self>, intent: Intent) {
        let change = match intent {
            Intent::Toggle(square) if self.game.position().queens().contains(square) => {
                Move::Lift(square.into())
            }
            Intent::Toggle(square) if !self.marking => Move::Place(square),
            Intent::Toggle(square) | Intent::Cross(square) => Move::Cross(square.into()),
            Intent::Slide(from, to) => Move::Slide(from, to),
        };
        self.play(ctx, change);
    }

    const fn is_solving(&self) -> bool {
        matches!(self.activity, Activity::Planning | Activity::Solving(_))
    }

    fn stop_solving(&mut self) {
        if self.is_solving() {
            self.activity = Activity::Playing;
        }
    }

    /// The hint, once it is known, as far up its ladder as the player has asked.
    fn advice(&self) -> Option<advice::Advice> {
        match (&self.activity, &*self.solver.reply()?) {
            (Activity::Hinting(rung), Reply::Hint(hint)) => {
                Some(advice::advise(hint, self.game.position(), *rung))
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

    fn finish_solving(&mut self, ctx: &Context<Self>) {
        if let Activity::Solving(solving) = &self.activity {
            let (queens, summary) = solving.outcome();
            self.play(ctx, Move::Solve(queens));
            (self.note, self.refocus) = (summary, Some(".solve"));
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

    fn handle(&mut self, ctx: &Context<Self>, message: Msg) {
        let settings = &ctx.props().store.settings;
        match (message, &mut self.activity) {
            (Msg::Show(dialog), _) => self.dialog = dialog,
            _ if ctx.props().kind == Kind::Waiting => {}
            (Msg::Board(intent), _) => self.act_on(ctx, intent),
            (Msg::Clear, _) => self.play(ctx, Move::Clear),
            (Msg::Stop | Msg::Undo, Activity::Planning | Activity::Solving(_))
            | (Msg::Stop, Activity::Hinting(_)) => {
                self.settle("Stopped. The board is as you left it.".into());
                self.refocus = Some(".solve");
            }
            (Msg::Undo, _) if self.game.can_undo() => {
                self.edit(ctx, &Game::undo);
                self.settle("Undone.".into());
            }
            (Msg::Redo, _) if self.game.can_redo() => {
                self.edit(ctx, &Game::redo);
                self.settle("Redone.".into());
            }
            (Msg::Hint | Msg::Solve, _) if self.game.position().is_solved() => {}
            (Msg::Hint, activity) => {
                let rung = if let Activity::Hinting(rung) = *activity { rung } else { 0 };
                *activity = Activity::Hinting(advice::LAST_RUNG.min(rung + 1));
                self.solver.retry();
                self.note_help(ctx);
            }
            (Msg::ApplyHint, _) => {
                if let Some(change) = self.advice().and_then(|advice| advice.action) {
                    self.play(ctx, change);
                    self.refocus = Some(".hint");
                }
            }
            (Msg::Solve, activity) => {
                *activity = Activity::Planning;
                self.solver.retry();
                self.note_help(ctx);
            }
            (Msg::Frame(milliseconds), Activity::Solving(solving)) => {
                if solving.advance(milliseconds) {
                    self.finish_solving(ctx);
                }
            }
            (Msg::Pause, Activity::Solving(solving)) => solving.toggle_pause(),
            (Msg::Skip, _) => self.finish_solving(ctx),
            (Msg::Retry, _) => {
                self.solver.retry();
                self.insight.retry();
                self.refocus = Some(".hint");
            }
            (Msg::Marking, _) => self.marking ^= true,
            (Msg::Zoom, _) => self.zoomed ^= true,
            (Msg::Threats, _) => settings.update(|settings| settings.threats ^= true),
            (Msg::Insight, _) => {
                self.wants_insight ^= true;
                if ctx.props().kind == Kind::FreePlay {
                    settings.update(|settings| settings.insight = self.wants_insight);
                }
            }
            (Msg::Watch, _) => {
                self.note_help(ctx);
                location::go(&Route::Watch((*self.game.position()).into(), 0).to_string());
            }
            _ => {}
        }
    }
}

impl Component for Table {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let Props { store, game, kind, .. } = ctx.props();
        let link = ctx.link().clone();
        let on_key =
            move |key: String| shortcut(&key).map(|message| link.send_message(message)).is_some();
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
            _shortcuts: page::on_shortcut(on_key.into()),
        };
        table.sync_queries(ctx);
        table
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &Props) -> bool {
        let Props { game, kind, .. } = ctx.props();
        let waiting = *kind == Kind::Waiting;
        if waiting
            || (game.position(), game.crosses()) != (self.game.position(), self.game.crosses())
        {
            self.settle(String::new());
        }
        if *kind != Kind::FreePlay && game.position().cleared() != self.game.position().cleared() {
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
