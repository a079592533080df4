//! How the table is laid out, and what its board and status show for each activity.

use queens_worker::Reply;
use yew::prelude::*;

use super::{Activity, Dialog, Kind, Msg, Props, Table, insight, report, share};
use crate::components::{
    board::Board,
    controls::{Button, checkbox, send, status, worker_failure},
    dialog::dialog,
    markup::{all, group, nothing, prose, tag, text},
};
use crate::model::scene::Scene;

/// Larger boards have squares too small for a fingertip on a phone.
const LARGEST_UNZOOMED: u8 = 9;

impl Table {
    pub(super) fn layout(&self, ctx: &Context<Self>) -> Html {
        let Props { heading, setup, corner, footer, .. } = ctx.props();
        let (scene, message) = self.present(ctx);
        let solved = self.game.position().is_solved();
        let headline = match &self.activity {
            Activity::Solving(solving) => solving.headline().into(),
            _ => report::headline(self.game.position()),
        };
        let busy = self.solver.is_pending()
            || self.insight.is_pending()
            || ctx.props().kind == Kind::Waiting;
        let lines = [text("p", "headline", &headline), text("p", "message", &message)];
        let card = [status(busy, all(lines)), self.transport(ctx), corner.clone()];
        let zoomed = self.zoomed && self.can_zoom();
        group(
            "table",
            [
                tag("div", "heading", heading.clone()),
                group(if solved { "card won" } else { "card" }, card),
                html! { <Board {scene} {zoomed} marking={self.marking} on_intent={ctx.link().callback(Msg::Board)} /> },
                group(
                    "panel",
                    [
                        self.actions(ctx),
                        self.tools(ctx),
                        setup.clone(),
                        self.options(ctx),
                        footer.clone(),
                    ],
                ),
                self.open_dialog(ctx),
            ],
        )
    }

    fn can_zoom(&self) -> bool {
        self.game.position().size().get() > LARGEST_UNZOOMED
    }

    /// The picture and the sentence that go together.
    fn present(&self, ctx: &Context<Self>) -> (Scene, String) {
        let position = self.game.position();
        let threats = ctx.props().store.settings.get().threats;
        let mut scene = Scene { crosses: self.game.crosses(), threats, ..Scene::new(*position) };
        if let Activity::Solving(solving) = &self.activity {
            return (Scene { threats, ..solving.scene() }, solving.message());
        }
        if let Some(advice) = self.advice() {
            // A reason speaks of safe squares, so they are shown even with the aid turned down.
            scene.threats |= !advice.marks.is_empty();
            scene.spotlight = advice.marks.iter().fold(scene.spotlight, |all, mark| match mark.1 {
                crate::model::scene::Shape::Ghost(square) => all | square.into(),
                crate::model::scene::Shape::Ring(squares) => all | squares,
                _ => all,
            });
            return (Scene { marks: advice.marks, ..scene }, advice.text);
        }
        if self.solver.is_pending() {
            return (scene, "The solver is still searching…".into());
        }
        let mut message = report::standing(&self.note, &ctx.props().intro, position, threats);
        match self.insight.reply().as_deref() {
            Some(Reply::Insight(counts)) => {
                scene.marks = insight::heat_map(counts);
                message += &insight::sentence(counts);
            }
            _ => scene.latest = self.latest,
        }
        (scene, message)
    }

    /// What controls the solver while it works, inside the status card.
    fn transport(&self, ctx: &Context<Self>) -> Html {
        let button = |label, message| Button::new(label, send(ctx, message)).class("small").view();
        match &self.activity {
            _ if self.solver.has_failed() || self.insight.has_failed() => {
                worker_failure(send(ctx, Msg::Retry))
            }
            Activity::Solving(solving) => group(
                "transport",
                [
                    button(if solving.is_paused() { "Resume" } else { "Pause" }, Msg::Pause),
                    button("Skip to end", Msg::Skip),
                    button("Stop", Msg::Stop),
                    text("span", "tally", &solving.tally()),
                ],
            ),
            _ if self.solver.is_pending() => group("transport late", [button("Stop", Msg::Stop)]),
            _ => nothing(),
        }
    }

    fn actions(&self, ctx: &Context<Self>) -> Html {
        let open = !self.game.position().is_solved() && ctx.props().kind != Kind::Waiting;
        let hint_class = match self.activity {
            Activity::Hinting(1) => "hint primary rung-1",
            Activity::Hinting(2) => "hint primary rung-2",
            Activity::Hinting(_) => "hint rung-3",
            _ => "hint primary",
        };
        let apply = self.advice().and_then(|advice| advice.action).map(|_| {
            Button::new("Apply hint", send(ctx, Msg::ApplyHint))
                .class("apply primary")
                .key("A")
                .view()
        });
        group(
            "actions",
            [
                Button::new("Hint", send(ctx, Msg::Hint))
                    .class(hint_class)
                    .key("H")
                    .enabled(open)
                    .view(),
                apply.unwrap_or_default(),
                Button::new("Solve", send(ctx, Msg::Solve))
                    .class("solve")
                    .key("S")
                    .enabled(open)
                    .view(),
            ],
        )
    }

    fn tools(&self, ctx: &Context<Self>) -> Html {
        let tool = |label, icon, message| Button::new(label, send(ctx, message)).icon(icon);
        let (game, solving) = (&self.game, self.is_solving());
        let touched = !(game.position().queens() | game.crosses()).is_empty();
        let mut tools = vec![
            tool("Undo", "undo", Msg::Undo).key("U").enabled(game.can_undo() || solving),
            tool("Redo", "redo", Msg::Redo).key("R").enabled(game.can_redo()),
            tool("Clear", "clear", Msg::Clear).enabled(touched || solving),
            tool("Mark", "cross", Msg::Marking).pressed(self.marking),
            tool("Share", "share", Msg::Show(Some(Dialog::Share))),
        ];
        tools.extend(self.can_zoom().then(|| tool("Zoom", "zoom", Msg::Zoom).pressed(self.zoomed)));
        tag("div", "tools", tools.into_iter().map(Button::view).collect())
    }

    fn options(&self, ctx: &Context<Self>) -> Html {
        let threats = ctx.props().store.settings.get().threats;
        group(
            "options",
            [
                checkbox("Show attacked and safe squares", threats, send(ctx, Msg::Threats)),
                checkbox(
                    "Insight: count the ways to finish",
                    self.wants_insight,
                    send(ctx, Msg::Insight),
                ),
                group(
                    "row",
                    [
                        Button::new("Help", send(ctx, Msg::Show(Some(Dialog::Help))))
                            .class("plain")
                            .key("?")
                            .view(),
                        Button::new("Watch the search from here", send(ctx, Msg::Watch))
                            .class("plain")
                            .view(),
                    ],
                ),
            ],
        )
    }

    fn open_dialog(&self, ctx: &Context<Self>) -> Html {
        let (position, close) = (self.game.position(), send(ctx, Msg::Show(None)));
        match (self.dialog, ctx.props().kind) {
            (None, _) => nothing(),
            (Some(Dialog::Help), _) => {
                dialog("Rules and shortcuts", prose(include_str!("help.html")), close)
            }
            (Some(Dialog::Share), Kind::FreePlay) => {
                dialog("Share this board", share::view(position), close)
            }
            (Some(Dialog::Share), _) => {
                dialog("Share this puzzle", share::view(&position.cleared()), close)
            }
        }
    }
}
