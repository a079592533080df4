//! The board as assistive technology meets it: an ARIA grid, lying unseen over the drawing.

use std::iter::successors;

use queens_engine::board::{Position, Size, Square, SquareSet};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::words;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    pub crosses: SquareSet,
    /// The grid's one tab stop.
    pub cursor: Square,
}

/// A component of its own, so that a moving pointer redraws the picture and not the cells.
#[component]
pub fn Cells(Props { position, crosses, cursor }: &Props) -> Html {
    let size = position.size();
    let cell = |square: Square| {
        html! {
            <div
                role="gridcell"
                aria-label={words::board::cell(position, *crosses, square)}
                tabindex={if square == *cursor { "0" } else { "-1" }}
                data-square={square.to_string()}
                data-queen={position.queens().contains(square).then_some("")}
            />
        }
    };
    html! {
        for row in 0..size.get() {
            <div role="row">{for (0..size.get()).map(|column| cell(size.square(row, column)))}</div>
        }
    }
}

/// The square of the cell that an event happened on.
pub fn square_of(event: &Event) -> Option<Square> {
    event.target_dyn_into::<Element>()?.get_attribute("data-square")?.parse().ok()
}

pub fn focus(grid: &NodeRef, size: Size, square: Square) {
    let child = |parent: Element, index: u8| {
        successors(parent.first_element_child(), Element::next_element_sibling).nth(index.into())
    };
    let row = grid.cast().and_then(|grid| child(grid, size.row_of(square)));
    if let Some(cell) = row.and_then(|row| child(row, square.file())) {
        let _ = cell.unchecked_into::<HtmlElement>().focus();
    }
}
