//! The search tree: the current path with its siblings and, on a small board, the whole of it.

use queens_engine::trace::{Call, Node, Outcome, Trace};
use yew::prelude::*;

use crate::components::controls::{prose, tag, text};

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
    Html::from_iter([prose(LEGEND), whole.unwrap_or_default(), path])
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
        edges.push(html! { <path class={state} d={format!("M{x} {above}h5V{y}h7")} /> });
        let class = classes!(
            state,
            node.solves.then_some("solves"),
            (latest == Some(index)).then_some("current")
        );
        labels.push(html! {
            <g {class} transform={format!("translate({} {y})", x + 12)}>
                <path d="M0-8h30v16H0z" /><text x="15">{node.square.to_string()}</text>
            </g>
        });
    }
    let label = format!("The whole search tree, with {} queens placed", nodes.len());
    html! {
        <svg class="tree" role="img" aria-label={label} viewBox={format!("0 -10 {} {}", 6 * LEVEL_WIDTH + 4, y + 20)}>
            {for edges.into_iter().chain(labels)}
        </svg>
    }
}
