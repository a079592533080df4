//! The board as assistive technology meets it: an ARIA grid, lying unseen over the drawing.
//!
//! Its cells are rendered once for each board. A move then rewrites the labels that it has changed,
//! which is far less work than comparing all of them.

use std::rc::Rc;

use queens_engine::board::{Size, Square, SquareSet};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::board::{model::Scene, words::Labeller};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub grid: NodeRef,
    pub scene: Rc<Scene>,
    /// The grid's one tab stop.
    pub cursor: Square,
}

pub struct Cells {
    /// Counts the boards, so that each gets new cells.
    board: u32,
    labeller: Labeller,
}

impl Component for Cells {
    type Message = ();
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        Self { board: 0, labeller: Labeller::new(&ctx.props().scene.position) }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let Props { grid, scene, cursor } = ctx.props();
        let (before, position) = (&old.scene, &scene.position);
        let size = position.size();
        if before.position.cleared() != position.cleared() {
            self.labeller = Labeller::new(position);
        }
        if before.position.size() != size {
            self.board += 1;
            return true;
        }
        let set = |square, name, value: Option<&str>| {
            let _ = cell(grid, size, square).map(|cell| match value {
                Some(value) => cell.set_attribute(name, value),
                None => cell.remove_attribute(name),
            });
        };
        for square in stale(before, scene).iter() {
            set(square, "aria-label", Some(&self.labeller.label(scene, square)));
        }
        for square in (before.position.queens() ^ position.queens()).iter() {
            set(square, "data-queen", position.queens().contains(square).then_some(""));
        }
        if old.cursor != *cursor {
            set(old.cursor, "tabindex", Some("-1"));
            set(*cursor, "tabindex", Some("0"));
        }
        false
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Props { scene, cursor, .. } = ctx.props();
        let size = scene.position.size();
        html! {
            for row in 0..size.get() {
                <div key={format!("{} {row}", self.board)} role="row">
                    for square in (0..size.get()).map(|column| size.square(row, column)) {
                        <div
                            role="gridcell"
                            aria-label={self.labeller.label(scene, square)}
                            tabindex={if square == *cursor { "0" } else { "-1" }}
                            data-square={square.to_string()}
                            data-queen={scene.position.queens().contains(square).then_some("")}
                        />
                    }
                </div>
            }
        }
    }
}

/// The squares whose labels can differ between two scenes of one size.
fn stale(old: &Scene, new: &Scene) -> SquareSet {
    if old.position.cleared() != new.position.cleared() || old.scores != new.scores {
        return new.position.size().squares();
    }
    let moved = old.position.queens() ^ new.position.queens();
    let noted = (old.crosses ^ new.crosses)
        | (old.pencilled ^ new.pencilled)
        | (old.supposed ^ new.supposed);
    moved.iter().fold(noted, |stale, queen| stale | new.position.reach(queen))
}

fn cell(grid: &NodeRef, size: Size, square: Square) -> Option<Element> {
    let row = grid.cast::<Element>()?.children().item(size.row_of(square).into())?;
    row.children().item(square.file().into())
}

/// The square of the cell that an event happened on.
pub fn square_of(event: &Event) -> Option<Square> {
    event.target_dyn_into::<Element>()?.get_attribute("data-square")?.parse().ok()
}

pub fn focus(grid: &NodeRef, size: Size, square: Square) {
    let _ = cell(grid, size, square).map(|cell| cell.unchecked_into::<HtmlElement>().focus());
}
