//! The board as assistive technology meets it: an ARIA grid, lying unseen over the drawing.

use std::fmt::Write;

use queens_engine::board::{Position, Square, SquareSet};
use web_sys::Element;
use yew::prelude::*;

use crate::{platform::page, words};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    pub crosses: SquareSet,
    /// The grid's one tab stop.
    pub cursor: Square,
}

/// A component of its own, so that a moving pointer redraws the picture and not the cells.
pub struct Cells;

impl Component for Cells {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Props { position, crosses, cursor } = ctx.props();
        let size = position.size();
        let cell = |square: Square| {
            html! {
                <div
                    role="gridcell"
                    aria-label={label(position, *crosses, square)}
                    tabindex={if square == *cursor { "0" } else { "-1" }}
                    data-queen={position.queens().contains(square).then_some("")}
                />
            }
        };
        let row = |row| html! { <div role="row">{for (0..size.get()).map(|column| cell(size.square(row, column)))}</div> };
        (0..size.get()).map(row).collect()
    }
}

/// The square of the cell that an event happened on. A cell's label starts with it.
pub fn square_of(event: &Event) -> Option<Square> {
    event.target_dyn_into::<Element>()?.get_attribute("aria-label")?.split(',').next()?.parse().ok()
}

pub fn focus(square: Square) {
    page::focus(&format!("[role=gridcell][aria-label^='{square},']"));
}

/// `d4, attacked by a1 and d8, marked`.
fn label(position: &Position, crosses: SquareSet, square: Square) -> String {
    let attackers = position.attackers(square);
    let (state, relation) = if position.blocked().contains(square) {
        (", blocked", None)
    } else if position.given().contains(square) {
        (", given queen", Some("in conflict with"))
    } else if position.queens().contains(square) {
        (", queen", Some("in conflict with"))
    } else if attackers.is_empty() {
        (", safe", None)
    } else {
        ("", Some("attacked by"))
    };
    let mut label = format!("{square}{state}");
    if let Some(relation) = relation.filter(|_| !attackers.is_empty()) {
        let _ = write!(label, ", {relation} {}", words::list(attackers, "and"));
    }
    label + if crosses.contains(square) { ", marked" } else { "" }
}
