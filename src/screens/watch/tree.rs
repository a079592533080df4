//! The search tree: the current path with its siblings and, on a small board, the whole of it.

use queens_engine::trace::{Call, Node, Outcome, Trace};
use yew::prelude::*;

use crate::words;

const LEGEND: [(&str, &str); 5] = [
    ("placed", "queen"),
    ("explored", "lifted"),
    ("refuted", "not safe"),
    ("untried", "untried"),
    ("solves", "solution"),
];

const LEVEL_WIDTH: u32 = 42;
const LEAF_HEIGHT: u32 = 21;

/// `current` is given to the part that the search is at.
pub fn tree(trace: &Trace, whole: Option<&[Node]>, current: &NodeRef) -> Html {
    let calls = trace.calls();
    let level = |(index, call): (usize, &Call)| {
        let marker = (whole.is_none() && index + 1 == calls.len()).then(|| current.clone());
        html! {
            <li class="options" ref={marker.unwrap_or_default()}>
                for (square, outcome) in &call.options { <b class={class(*outcome)}>{square.to_string()}</b> }
            </li>
        }
    };
    html! {
        <>
            <p class="options legend">for (class, name) in LEGEND { <b {class}>{name}</b> }</p>
            <div translate="no">
                if let Some(nodes) = whole { {drawing(nodes, trace.step(), current)} }
                <ol class="path">{for calls.iter().enumerate().map(level)}</ol>
            </div>
        </>
    }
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
fn drawing(nodes: &[Node], step: u64, current: &NodeRef) -> Html {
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
        edges.push(html! { <path class={state} d={format!("M{x} {above}h5V{y}h7")} /> });
        labels.push(html! {
            <g
                ref={(latest == Some(index)).then(|| current.clone()).unwrap_or_default()}
                class={classes!(state, node.solves.then_some("solves"))}
                transform={format!("translate({} {y})", x + 27)}
            >
                <path d="M-15-8h30v16h-30z" />
                <text>{node.square.to_string()}</text>
            </g>
        });
    }
    let view_box = format!("0 -10 {} {}", 6 * LEVEL_WIDTH + 4, y + 20);
    html! {
        <svg class="tree" role="img" aria-label={words::watch::whole_tree(nodes.len())} viewBox={view_box}>
            {for edges}
            {for labels}
        </svg>
    }
}
