//! The Watch screen's layout, with its set-up, narration, code and counters.

use queens_engine::{
    board::{Position, Size},
    trace::{Goal, Order},
};
use yew::prelude::*;

use super::{Msg, Watch, compare, narration, playback::SPEEDS, speed};
use crate::{
    components::{
        board::Board,
        controls::{Button, figures, region, select, send, size_select, status},
        copy_button::{Source, copy_button},
        markup::{all, group, nothing, tag, text},
    },
    model::scene::Scene,
    platform::location,
    route::Search,
    words::number,
};

/// Faster than this many steps a second, a queen has no time to land.
const UNHURRIED: u32 = 15;

impl Watch {
    pub(super) fn layout(&self, ctx: &Context<Self>) -> Html {
        let playback = &self.run.playback;
        let hurried = playback.is_seeking()
            || (!playback.is_paused() && SPEEDS[speed(&ctx.props().store)] > UNHURRIED);
        let stage = [
            text("h1", "unseen", "Watch the solver"),
            self.setup(ctx),
            self.narration(),
            html! { <Board scene={Scene { hurried, ..self.run.scene() }} /> },
            self.transport(ctx),
            self.counters(),
            self.code(),
            self.panel(ctx),
        ];
        let lesson = [
            compare::view(&self.comparison, send(ctx, Msg::CompareAgain)),
            tag("watch-lesson", "prose", nothing()),
        ];
        all([group("watch", stage), group("lesson prose", lesson)])
    }

    fn setup(&self, ctx: &Context<Self>) -> Html {
        let (search, start) =
            (self.run.search, ctx.link().callback(|search| Msg::Search(Box::new(search))));
        let size = search.start.size();
        let on_empty = start.reform(move |size| Search { start: Position::empty(size), ..search });
        let orders =
            Order::ALL.map(|order| (order.to_string(), narration::order_name(order).into()));
        let goals = [(Goal::First, "First solution"), (Goal::All, "All solutions")];
        let goals = goals.map(|(goal, name)| (goal.to_string(), name.into()));
        let played = *ctx.props().store.play.get().position();
        let source = if search.start == Position::empty(size) {
            Button::new("Use my board", send(ctx, Msg::FromPlay))
                .enabled(played != Position::empty(played.size()))
        } else {
            Button::new("Empty the board", on_empty.reform(move |()| size))
        };
        group(
            "setup",
            [
                size_select(Size::all().collect(), size, on_empty),
                select(
                    "Order",
                    orders.into(),
                    search.order as usize,
                    start.reform(move |index: usize| Search { order: Order::ALL[index], ..search }),
                ),
                select(
                    "Goal",
                    goals.into(),
                    search.goal as usize,
                    start.reform(move |index: usize| Search { goal: Goal::ALL[index], ..search }),
                ),
                source.view(),
                copy_button(
                    "Copy link",
                    &location::link_to(&self.run.route().to_string()),
                    Source::AddressBar,
                ),
                Button::new("Take over", send(ctx, Msg::TakeOver)).key("T").view(),
            ],
        )
    }

    /// In motion the sentence leaves the live region, so a screen reader hears single steps only.
    fn narration(&self) -> Html {
        let playback = &self.run.playback;
        let sentence = text("p", "", &narration::sentence(&self.run.search, playback.trace()));
        let (live, silent) = if playback.is_paused() {
            (sentence, nothing())
        } else if playback.is_seeking() {
            (text("p", "", "The solver is still searching, flat out. Pause stops it."), nothing())
        } else {
            (text("p", "unseen", "Playing."), sentence)
        };
        group("card narration", [status(playback.is_seeking(), live), silent])
    }

    fn counters(&self) -> Html {
        let counters = self.run.playback.trace().counters();
        figures(&[
            ("Squares tested", number(counters.tested)),
            ("Queens placed", number(counters.placed)),
            ("Backtracks", number(counters.backtracks)),
            ("Solutions found", number(counters.solutions)),
        ])
    }

    fn code(&self) -> Html {
        let listing = &self.run.listing;
        let current = listing.line_of(self.run.playback.trace().event());
        let line = |(number, line): (usize, &str)| {
            let (code, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
            let (name, class) = if number == current { ("mark", "current") } else { ("span", "") };
            tag(name, class, all([code.into(), text("i", "", comment)]))
        };
        let lines =
            tag("code", "", listing.text().split_inclusive('\n').enumerate().map(line).collect());
        let program = region("pre", "Python program", lines);
        group("code", [program, copy_button("Copy code", listing.text(), Source::Shown)])
    }
}
