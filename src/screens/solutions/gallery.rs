//! Families of solutions, a page at a time. Unfound ones stay face down until they are revealed.

use std::rc::Rc;

use queens_engine::{
    board::{Size, Solution, Symmetry},
    game::Collection,
};
use queens_worker::{FAMILIES_A_PAGE, Reply, Request};
use yew::prelude::*;

use super::viewer::{Viewer, symmetry_name};
use crate::{
    components::{
        board::Thumbnail,
        controls::{Button, checkbox, live, pressable, send, worker_failure},
        dialog::dialog,
        markup::{all, attributes, group, nothing, tag, text},
    },
    published,
    query::Query,
    words::number,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub size: Size,
    pub collection: Rc<Collection>,
}

pub struct Gallery {
    /// The last family of each page before this one: all that is kept of them.
    earlier: Vec<Solution>,
    page: Query,
    revealed: bool,
    only_found: bool,
    opened: Option<Solution>,
}

#[derive(Clone, Copy)]
pub enum Msg {
    Reveal,
    OnlyFound,
    Next,
    Previous,
    Open(Option<Solution>),
    Answered,
    Retry,
}

impl Gallery {
    fn first_index(&self) -> usize {
        self.earlier.len() * FAMILIES_A_PAGE
    }

    fn ask(&mut self, size: Size) {
        self.page
            .ask((!self.only_found).then(|| Request::Families(size, self.earlier.last().copied())));
    }

    /// This page's families, and how many there are on all pages.
    fn families(&self, Props { size, collection }: &Props) -> (Vec<Solution>, u64) {
        if self.only_found {
            let found = collection.families(*size);
            return (
                found.iter().copied().skip(self.first_index()).take(FAMILIES_A_PAGE).collect(),
                found.len() as u64,
            );
        }
        match self.page.reply().as_deref() {
            Some(Reply::Families(families)) => (families.clone(), published::families(*size)),
            _ => (vec![], published::families(*size)),
        }
    }

    fn family(&self, ctx: &Context<Self>, family: &Solution, index: usize) -> Html {
        let members = family.relatives();
        let found = members
            .iter()
            .filter(|(_, member)| ctx.props().collection.get(member).is_some())
            .count();
        let symmetric = if members.len() < Symmetry::ALL.len() {
            ". It is symmetric, so its turns and mirrors repeat"
        } else {
            ""
        };
        let title = if self.only_found { "Your family" } else { "Family" };
        let heading = [
            text("h3", "", &format!("{title} {}", number(index as u64 + 1))),
            text("span", "muted", &format!("{found} of {} found{symmetric}", members.len())),
        ];
        let tiles = members.iter().map(|&(symmetry, member)| self.tile(ctx, symmetry, member));
        group("family", [group("row", heading), tag("ul", "tiles", tiles.collect())])
    }

    fn tile(&self, ctx: &Context<Self>, symmetry: Symmetry, solution: Solution) -> Html {
        let find = ctx.props().collection.get(&solution);
        let caption = text("span", "muted", symmetry_name(symmetry));
        if find.is_none() && !self.revealed {
            return tag(
                "li",
                "",
                all([group("face-down", [text("span", "unseen", "Not found yet")]), caption]),
            );
        }
        let badge = find.map(|find| {
            if find.helped {
                text("span", "tag", "With help")
            } else {
                text("span", "tag own", "Found")
            }
        });
        let content = [
            html! { <Thumbnail position={queens_engine::board::Position::from(solution)} /> },
            text("span", "indices", &solution.to_string()),
        ];
        let button = pressable(
            attributes! { "class": "tile", "aria-haspopup": "dialog" },
            all(content),
            send(ctx, Msg::Open(Some(solution))),
        );
        tag("li", "", all([button, caption, badge.unwrap_or_default()]))
    }

    fn pager(&self, ctx: &Context<Self>, shown: usize, total: u64) -> Html {
        if total <= FAMILIES_A_PAGE as u64 {
            return nothing();
        }
        let (first, last) = (
            self.first_index() as u64 + 1,
            total.min((self.first_index() + FAMILIES_A_PAGE) as u64),
        );
        let place = format!(
            "Families {} to {} of {}. Each page is worked out from the one before, so pages turn one at a time.",
            number(first),
            number(last),
            number(total),
        );
        group(
            "row pager",
            [
                Button::new("Previous page", send(ctx, Msg::Previous)).enabled(first > 1).view(),
                Button::new("Next page", send(ctx, Msg::Next))
                    .enabled(shown > 0 && last < total)
                    .view(),
                live("p", "muted", &place),
            ],
        )
    }
}

impl Component for Gallery {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let page = Query::new(send(ctx, Msg::Answered));
        let mut gallery =
            Self { earlier: vec![], page, revealed: false, only_found: false, opened: None };
        gallery.ask(ctx.props().size);
        gallery
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        match message {
            Msg::Reveal => self.revealed ^= true,
            Msg::OnlyFound => (self.only_found, self.earlier) = (!self.only_found, vec![]),
            Msg::Next => self.earlier.extend(self.families(ctx.props()).0.last()),
            Msg::Previous => drop(self.earlier.pop()),
            Msg::Open(solution) => self.opened = solution,
            Msg::Answered => {}
            Msg::Retry => self.page.retry(),
        }
        self.ask(ctx.props().size);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (families, total) = self.families(ctx.props());
        let controls = [
            text("h2", "", "Gallery"),
            checkbox("Only families I have found", self.only_found, send(ctx, Msg::OnlyFound)),
            Button::new(
                if self.revealed { "Hide unfound" } else { "Reveal all" },
                send(ctx, Msg::Reveal),
            )
            .view(),
        ];
        let body = match families.len() {
            _ if self.page.has_failed() => worker_failure(send(ctx, Msg::Retry)),
            0 if self.page.is_pending() => text("p", "muted", "Finding the families…"),
            0 => text("p", "muted", "There is nothing to show on this board."),
            _ => (self.first_index()..)
                .zip(&families)
                .map(|(index, family)| self.family(ctx, family, index))
                .collect(),
        };
        let viewer = self.opened.map(|solution| {
            dialog("Turn and mirror", html! { <Viewer {solution} /> }, send(ctx, Msg::Open(None)))
        });
        group(
            "gallery",
            [
                group("row spread", controls),
                self.pager(ctx, families.len(), total),
                group("families", [body]),
                viewer.unwrap_or_default(),
            ],
        )
    }
}
