//! What the player can do at the table, and what comes of it.

use std::rc::Rc;

use queens_engine::game::{Find, Game, Move};
use yew::Context;

use super::{Activity, Dialog, Kind, Table, advice, report};
use crate::{model::intent::Intent, platform::location, route::Route};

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

pub fn shortcut(key: &str) -> Option<Msg> {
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
    pub(super) fn handle(&mut self, ctx: &Context<Self>, message: Msg) {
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
                let ended = solving.advance(milliseconds);
                if ended {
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

    /// Changes the game and, if `change` says that it did, hands it to the screen to save.
    fn edit(&mut self, ctx: &Context<Self>, change: &dyn Fn(&mut Game) -> bool) -> bool {
        let changed = change(Rc::make_mut(&mut self.game));
        if changed {
            ctx.props().on_change.emit(self.game.clone());
        }
        changed
    }

    pub(super) fn note_help(&mut self, ctx: &Context<Self>) {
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
            Intent::Toggle(square) => Move::Place(square),
            Intent::Cross(squares) => Move::Cross(squares),
            Intent::Slide(from, to) => Move::Slide(from, to),
        };
        self.play(ctx, change);
    }

    fn stop_solving(&mut self) {
        if self.is_solving() {
            self.activity = Activity::Playing;
        }
    }

    fn finish_solving(&mut self, ctx: &Context<Self>) {
        if let Activity::Solving(solving) = &self.activity {
            let (queens, summary) = solving.outcome();
            self.play(ctx, Move::Solve(queens));
            (self.note, self.refocus) = (summary, Some(".solve"));
        }
    }
}
