//! One solution, large, with the turns and mirrors that lead to the rest of its family.

use queens_engine::board::{Solution, Symmetry};
use yew::prelude::*;

use crate::{
    components::{
        board::Thumbnail,
        controls::{Button, link, live, send},
        copy_button::{Source, copy_button},
        markup::{attributes, group, keyed, node, tag},
    },
    route::Route,
};

/// Each with its button's label and its animation's class.
const MOVES: [(Symmetry, &str, &str); 3] = [
    (Symmetry::QuarterTurn, "Turn", "turned"),
    (Symmetry::MirrorLeftRight, "Mirror", "mirrored"),
    (Symmetry::MirrorTopBottom, "Flip", "flipped"),
];

pub const fn symmetry_name(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::Identity => "Original",
        Symmetry::QuarterTurn => "Turned right",
        Symmetry::HalfTurn => "Half turn",
        Symmetry::ThreeQuarterTurn => "Turned left",
        Symmetry::MirrorLeftRight => "Mirrored",
        Symmetry::MirrorTopBottom => "Flipped",
        Symmetry::MirrorRising => "Mirrored in /",
        Symmetry::MirrorFalling => "Mirrored in \\",
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub solution: Solution,
}

pub struct Viewer {
    solution: Solution,
    animation: &'static str,
    /// Keys the picture, so that each move plays its animation anew.
    moves: u32,
}

impl Component for Viewer {
    type Message = (Symmetry, &'static str);
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        Self { solution: ctx.props().solution, animation: "", moves: 0 }
    }

    fn update(&mut self, _: &Context<Self>, (symmetry, animation): Self::Message) -> bool {
        *self = Self {
            solution: self.solution.transformed(symmetry),
            animation,
            moves: self.moves + 1,
        };
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (position, indices) = (self.solution.into(), self.solution.to_string());
        let members = self.solution.family().relatives();
        let place =
            members.iter().position(|(_, member)| *member == self.solution).unwrap_or_default();
        let caption = format!(
            "{indices}\nMember {} of {}: {}",
            place + 1,
            members.len(),
            symmetry_name(members[place].0)
        );
        let picture = keyed(
            &self.moves.to_string(),
            node(
                "div",
                attributes! { "class": self.animation },
                html! { <Thumbnail {position} /> },
            ),
        );
        let button = |(symmetry, label, animation)| {
            Button::new(label, send(ctx, (symmetry, animation))).view()
        };
        let open = link("button primary", "Open in Play", &Route::Play(Some(position)));
        group(
            "viewer",
            [
                group("turntable", [picture]),
                live("p", "", &caption),
                tag("div", "actions", MOVES.into_iter().map(button).collect()),
                group("row spread", [open, copy_button("Copy", &indices, Source::Shown)]),
            ],
        )
    }
}
