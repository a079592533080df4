//! The search tree: the current path with its siblings and, on a small board, the whole of it.

use queens_engine::trace::{Call, Node, Outcome, Trace};
use yew::prelude::*;

use crate::components::markup::{all, attributes, element, leaf, prose, tag, text};

const LEGEND: &str = "<p class='options legend'><b class=placed>queen</b><b class=explored>lifted</b>\
    <b class=refuted>not safe</b><b class=untried>untried</b><b class=solves>solution</b></p>";

const LEVEL_WIDTH: u32 = 42;
const LEAF_HEIGHT: u32 = 21;

pub fn view(trace: &Trace, whole: Option<&[Node]>) -> Html {
    let calls = trace.calls();
    let level = |(index, call): (usize, &Call)| {
        let option =
            |(square, outcome): &(_, Outcome)| text("b", class(*outcome), &format!("{square}"));
        let class =
            if whole.is_none() && index + 1 == calls.len() { "options current" } else { "options" };
        tag("li", class, call.options.iter().map(option).collect())
    };
    let path = tag("ol", "path", calls.iter().enumerate().map(level).collect());
    let whole = whole.map(|nodes| drawing(nodes, trace.step()));
    all([prose(LEGEND), whole.unwrap_or_default(), path])
}

const fn class(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Untried => "untried",
        Outcome::Refuted => "refuted",
        Outcome::Explored => "explored",
        Outcome::Testing => "testing",
        Outcome::Placed => "placed",
    }
}

/// Laid out as an outline: a first child stands beside its parent and each later one lower down,
/// so the search runs from top to bottom.
fn drawing(nodes: &[Node], step: u64) -> Html {
    let outcome = |node: &Node| match node.lifted_at {
        _ if node.placed_at > step => Outcome::Untried,
        Some(lifted) if lifted <= step => Outcome::Explored,
        _ => Outcome::Placed,
    };
    let latest = nodes.iter().rposition(|node| node.placed_at <= step);
    let (mut heights, mut y) = (Vec::new(), 0);
    let (mut edges, mut labels) = (Vec::new(), Vec::new());
    for (index, node) in nodes.iter().enumerate() {
        y += if index > 0 && node.parent != Some(index - 1) { LEAF_HEIGHT } else { 0 };
        heights.push(y);
        let (x, above) =
            (u32::from(node.depth) * LEVEL_WIDTH, node.parent.map_or(0, |parent| heights[parent]));
        let state = class(outcome(node));
        edges.push(leaf(
            "path",
            attributes! { "class": state, "d": &format!("M{x} {above}h5V{y}h7") },
        ));
        let solves = if node.solves { " solves" } else { "" };
        let current = if latest == Some(index) { " current" } else { "" };
        let (class, place) =
            (format!("{state}{solves}{current}"), format!("translate({} {y})", x + 27));
        let label = all([
            leaf("path", attributes! { "d": "M-15-8h30v16h-30z" }),
            text("text", "", &node.square.to_string()),
        ]);
        labels.push(element("g", attributes! { "class": &class, "transform": &place }, label));
    }
    let label = format!("The whole search tree, with {} queens placed", nodes.len());
    let view_box = format!("0 -10 {} {}", 6 * LEVEL_WIDTH + 4, y + 20);
    let attributes = attributes! {
        "class": "tree",
        "role": "img",
        "aria-label": &label,
        "viewBox": &view_box,
    };
    element("svg", attributes, all([all(edges), all(labels)]))
}
