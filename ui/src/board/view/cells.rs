//! The board as assistive technology meets it: an ARIA grid, lying unseen over the drawing.
//!
//! A move rewords only the cells that it can have changed, and the focus redraws only its rows.

use std::{iter::successors, rc::Rc};

use queens_engine::board::{Position, Size, Square, SquareSet};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::board::{
    model::{Rule, Scores},
    words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    pub crosses: SquareSet,
    pub pencilled: SquareSet,
    pub scores: Scores,
    pub rule: Rule,
    /// The grid's one tab stop.
    pub cursor: Square,
}

impl Props {
    fn cell(&self, square: Square) -> Cell {
        let (crossed, pencilled) = (self.crosses.contains(square), self.pencilled.contains(square));
        let mut label = words::cell(&self.position, square, self.rule, crossed, pencilled);
        label.extend(self.scores.of(square).map(words::score));
        Cell {
            name: square.to_string().into(),
            label: label.into(),
            draggable: self.position.queens().contains(square),
        }
    }
}

#[derive(Clone, PartialEq, Eq)]
struct Cell {
    name: AttrValue,
    label: AttrValue,
    draggable: bool,
}

pub struct Cells {
    rows: Vec<Rc<Vec<Cell>>>,
}

impl Component for Cells {
    type Message = ();
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let size = ctx.props().position.size();
        let row =
            |row| (0..size.get()).map(move |column| ctx.props().cell(size.square(row, column)));
        Self { rows: (0..size.get()).map(|index| Rc::new(row(index).collect())).collect() }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let new = ctx.props();
        if old.position.cleared() != new.position.cleared() || old.scores != new.scores {
            *self = Component::create(ctx);
            return true;
        }
        let moved = old.position.queens() ^ new.position.queens();
        let noted = (old.crosses ^ new.crosses) | (old.pencilled ^ new.pencilled);
        let stale = moved.iter().fold(noted, |stale, queen| stale | new.position.reach(queen));
        for square in stale.iter() {
            let row = &mut self.rows[usize::from(new.position.size().row_of(square))];
            Rc::make_mut(row)[usize::from(square.file())] = new.cell(square);
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Props { position, cursor, .. } = ctx.props();
        let stop = |row: u8| (position.size().row_of(*cursor) == row).then_some(cursor.file());
        html! {
            for (cells, row) in self.rows.iter().zip(0..) {
                <Row {cells} stop={stop(row)} />
            }
        }
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    cells: Rc<Vec<Cell>>,
    /// The column of the tab stop, if this row has it.
    stop: Option<u8>,
}

#[component]
fn Row(RowProps { cells, stop }: &RowProps) -> Html {
    html! {
        <div role="row">
            for (cell, column) in cells.iter().zip(0..) {
                <div
                    role="gridcell"
                    aria-label={&cell.label}
                    tabindex={if *stop == Some(column) { "0" } else { "-1" }}
                    data-square={&cell.name}
                    data-queen={cell.draggable.then_some("")}
                />
            }
        </div>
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
