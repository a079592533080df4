//! What the Puzzles screen puts around the table.

use std::rc::Rc;

use queens_engine::{
    board::Position,
    game::Game,
    puzzle::{CLASSICS, Date, Grade, Level},
};
use yew::prelude::*;

use super::{Msg, Puzzles, results, today};
use crate::{
    components::{
        controls::{Button, checkbox, link, select, send, size_select, worker_failure},
        copy_button::{Source, copy_button},
        markup::{all, attributes, element, group, nothing, plain, tag, text},
        table::{Kind, Table},
    },
    platform::location,
    route::Route,
    store::{Attempt, Origin, Store},
    words,
};

fn day_name(date: Date) -> String {
    let month = usize::from(date.month() - 1) * 3;
    format!("{} {}", date.day(), &"JanFebMarAprMayJunJulAugSepOctNovDec"[month..month + 3])
}

impl Puzzles {
    pub(super) fn layout(&self, ctx: &Context<Self>) -> Html {
        let store = ctx.props().store.clone();
        let attempt = self.attempt(&store);
        let (kind, game, intro) = match &attempt {
            Some(attempt) => (Kind::Puzzle, attempt.game.clone(), self.intro(attempt)),
            None => {
                let intro = if self.generator.has_failed() { "" } else { "Making a puzzle…" };
                (Kind::Waiting, Game::new(Position::empty(self.level().size())), intro.into())
            }
        };
        let corner = match &attempt {
            Some(attempt) => self.corner(&store, attempt),
            None if self.generator.has_failed() => worker_failure(send(ctx, Msg::Retry)),
            None => nothing(),
        };
        let (heading, setup, footer) = (self.heading(&store), self.setup(ctx), self.footer(ctx));
        let on_change = ctx.link().callback(Msg::Played);
        html! { <Table {kind} {heading} {store} game={Rc::new(game)} {on_change} {intro} {setup} {corner} {footer} /> }
    }

    fn heading(&self, store: &Store) -> Html {
        let title = match self.origin {
            Origin::Graded(level) => format!("Puzzle: {}", results::level_name(level)),
            Origin::Classic(index) => CLASSICS[index].name.into(),
            Origin::Daily(date) => {
                format!("Daily, {}: {}", day_name(date), date.daily_level().grade())
            }
        };
        let dailies = store.dailies.get();
        let unfinished = dailies
            .latest_first()
            .find(|other| other.origin != self.origin && other.is_in_progress());
        let (label, route) = match (self.origin, unfinished.map(|attempt| attempt.origin)) {
            (Origin::Daily(date), _) if date != today() => {
                ("Today’s daily".into(), Route::Daily(Some(today())))
            }
            (Origin::Daily(_), Some(Origin::Daily(date))) => {
                (format!("Finish {}", day_name(date)), Route::Daily(Some(date)))
            }
            (Origin::Daily(_), _) => ("More puzzles".into(), Route::Puzzles(None)),
            _ => ("Today’s daily".into(), Route::Daily(None)),
        };
        all([text("h1", "", &title), link("", &label, &route)])
    }

    fn intro(&self, attempt: &Attempt) -> String {
        if attempt.game.position().is_solved() {
            return "Well played. New puzzle brings another.".into();
        }
        let rule = "Give every row and column one queen, with no two on a diagonal.";
        match (self.origin, self.level().grade()) {
            (Origin::Classic(index), _) => match CLASSICS[index].solutions {
                1 => format!("{rule} This classic has one solution."),
                2 => format!("{rule} This classic has two solutions; either wins."),
                solutions => format!("{rule} This classic has {solutions} solutions; any wins."),
            },
            (_, Grade::Easy) => {
                format!("{rule} Hatched squares stay empty. Look for a line with one open square.")
            }
            (_, Grade::Medium) => format!(
                "{rule} Cross out squares where a queen would leave some line with nothing."
            ),
            (_, Grade::Hard) => {
                format!("{rule} No guessing is needed, but a few short what-ifs are.")
            }
        }
    }

    /// The timer while playing, and the result after a win.
    fn corner(&self, store: &Store, attempt: &Attempt) -> Html {
        if attempt.won && attempt.game.position().is_solved() {
            let copy = self
                .daily_result(store)
                .map(|result| copy_button("Copy result", &result, Source::Shown));
            group(
                "transport result",
                [text("b", "", &results::of_attempt(attempt)), copy.unwrap_or_default()],
            )
        } else if store.settings.get().timer {
            let seconds = attempt.milliseconds.saturating_add(self.stopwatch.milliseconds()) / 1000;
            element(
                "span",
                attributes! { "class": "timer", "role": "timer", "aria-label": "Time" },
                plain(&words::clock(seconds)),
            )
        } else {
            nothing()
        }
    }

    fn daily_result(&self, store: &Store) -> Option<String> {
        let Origin::Daily(date) = self.origin else { return None };
        let attempt = self.attempt(store).filter(|attempt| attempt.won)?;
        let result = results::of_daily(&attempt, date, store.records.get().streak(today()));
        Some(format!("{result}\n{}", location::link_to(&Route::Daily(None).to_string())))
    }

    fn setup(&self, ctx: &Context<Self>) -> Html {
        let level = self.level();
        let choose = ctx
            .link()
            .batch_callback(|(size, grade)| Level::new(size, grade).ok().map(Msg::Choose));
        let grades =
            Grade::ALL.map(|grade| (grade.to_string(), words::capitalised(grade.to_string())));
        let controls = [
            size_select(
                Level::sizes().collect(),
                level.size(),
                choose.reform(move |size| (size, level.grade())),
            ),
            select(
                "Grade",
                grades.into(),
                level.grade() as usize,
                choose.reform(move |index: usize| (level.size(), Grade::ALL[index])),
            ),
            Button::new("New puzzle", send(ctx, Msg::New)).view(),
        ];
        let restore =
            Button::new("Back to the unfinished one", send(ctx, Msg::Restore)).class("plain");
        all([
            group("setup", controls),
            self.replaced.as_ref().map(|_| restore.view()).unwrap_or_default(),
        ])
    }

    fn footer(&self, ctx: &Context<Self>) -> Html {
        let store = &ctx.props().store;
        let records = store.records.get();
        let classic = |index: usize| {
            let origin = Origin::Classic(index);
            let name = link("", CLASSICS[index].name, &Route::Puzzles(Some(origin)));
            tag(
                "li",
                "",
                all([
                    name,
                    text(
                        "span",
                        "muted",
                        if results::has_won(&records, origin) { " · won" } else { "" },
                    ),
                ]),
            )
        };
        all([
            checkbox("Show the timer", store.settings.get().timer, send(ctx, Msg::Timer)),
            self.daily_result(store).map(|result| text("p", "quote", &result)).unwrap_or_default(),
            results::view(&records, today()),
            group(
                "classics",
                [
                    text("h2", "", "Classics"),
                    tag("ul", "", (0..CLASSICS.len()).map(classic).collect()),
                ],
            ),
        ])
    }
}
