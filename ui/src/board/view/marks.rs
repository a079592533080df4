//! All that is drawn between the floor and the queens: conflicts, hints and previews.

use std::{ops::Range, rc::Rc};

use queens_engine::board::{Position, Square, SquareSet, Unit};
use yew::prelude::*;

use super::geometry::{
    CROSS, TILE, area, arrow, centre, circle, outline, path, segment, stamped, translation,
    view_box,
};
use crate::board::model::{Scene, Scores, Shape, Tone};

/// Small enough to show whole inside a band.
const INNER_TILE: &str = "m-32-42h64q10 0 10 10v64q0 10-10 10h-64q-10 0-10-10v-64q0-10 10-10z";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Rc<Scene>,
    /// The square to preview.
    pub attended: Option<Square>,
}

#[component]
pub fn Marks(Props { scene, attended }: &Props) -> Html {
    let position = &scene.position;
    let pen =
        Pen { position, filled: position.all_queens() | scene.supposed, dark: scene.floor().dark };

    let preview = attended.map(|square| scene.preview(square)).unwrap_or_default();
    let marks = [&scene.marks[..], &preview].concat();
    let draw = |heights: Range<u8>| {
        let at = |level| marks.iter().filter(move |&&(_, shape)| height(shape) == level);
        heights.flat_map(at).map(|&(tone, shape)| pen.mark(tone, shape)).collect::<Html>()
    };
    html! {
        <svg class="marks" viewBox={view_box(position.size())}>
            {pen.stamp("spotlight", scene.spotlight, INNER_TILE)}

            <g>{draw(0..BADGES)}</g>
            {conflicts(position.conflicts())}
            if !scene.scores.values.is_empty() { {scores(&scene.scores, position.queens())} }
            <g>{draw(BADGES..BADGES + 1)}</g>
        </svg>
    }
}

/// The greatest height, which is above the conflicts and the scores too.
const BADGES: u8 = 3;

/// Areas lie under lines, and lines under whatever stands on a square.
fn height(shape: Shape) -> u8 {
    match shape {
        Shape::Band(_) | Shape::Heat(..) => 0,
        Shape::Rays(..) | Shape::Link(..) | Shape::Arrow(..) => 1,
        Shape::Ring(_) | Shape::Hollow(_) | Shape::Cross(_) | Shape::Ghost(_) => 2,
        Shape::Badge(..) => BADGES,
    }
}

pub fn conflicts(pairs: Vec<[Square; 2]>) -> Html {
    let lines = pairs.iter().map(|&[one, other]| segment(one, other, 0.0)).collect();
    let rings = stamped(pairs.into_iter().flatten().collect(), &circle(46));
    html! { <g class="danger">{cased("link", lines)}{cased("conflict", rings)}</g> }
}

/// A queen would hide her square's number.
fn scores(Scores { values, best, .. }: &Scores, queens: SquareSet) -> Html {
    let score = |&(square, value): &(Square, u16)| {
        let class = best.contains(square).then_some("best");
        html! { <text {class} transform={translation(square)}>{value}</text> }
    };
    html! {
        <g class="scores">
            {path("best", stamped(*best - queens, &circle(34)))}
            {for values.iter().filter(|(square, _)| !queens.contains(*square)).map(score)}
        </g>
    }
}

/// A bright line with a dark edge, for what runs over lit and shaded squares alike.
fn cased(class: &'static str, d: String) -> Html {
    html! { <>{path(format!("casing {class}-casing"), d.clone())}{path(class, d)}</> }
}

/// Draws in dark ink on lit squares and in bright ink on shaded ones.
struct Pen<'a> {
    position: &'a Position,
    /// The squares whose middle is taken, so that a ring must go around it.
    filled: SquareSet,
    dark: SquareSet,
}

impl Pen<'_> {
    fn stamp(&self, class: &'static str, squares: SquareSet, outline: &str) -> Html {
        html! {
            <>
                {path(class, stamped(squares - self.dark, outline))}
                {path([class, "on-shade"], stamped(squares & self.dark, outline))}
            </>
        }
    }

    fn mark(&self, tone: Tone, shape: Shape) -> Html {
        let drawn = match shape {
            Shape::Band(unit) => self.band(unit),
            Shape::Ring(squares) => {
                let around = squares & self.filled;
                html! { <>{self.stamp("ring", around, &circle(42))}{self.stamp("ring", squares - around, &circle(28))}</> }
            }
            Shape::Hollow(squares) => self.stamp("hollow", squares, &circle(12)),
            Shape::Cross(squares) => {
                html! { <>{path("cross-casing", stamped(squares - self.dark, CROSS))}{self.stamp("cross", squares, CROSS)}</> }
            }
            Shape::Rays(from, to) => {
                cased("rays", to.iter().map(|to| segment(from, to, 30.0)).collect())
            }
            Shape::Link(from, to) => cased("link", segment(from, to, 30.0)),
            Shape::Arrow(from, to) => cased("arrow", arrow(from, to)),
            Shape::Ghost(square) => {
                let class = classes!("ghost", self.dark.contains(square).then_some("on-shade"));
                html! {
                    <g {class} transform={translation(square)}>
                        <use href="#crown" />
                        // A queen who cannot stand there differs by more than her hue.
                        if tone == Tone::Danger { <path d="M-31 31 31-31" /> }
                    </g>
                }
            }
            Shape::Badge(square, number) => html! {
                <g class="badge" transform={translation(square)}>
                    <circle r="19" /><text>{number}</text>
                </g>
            },
            Shape::Heat(square, count, share) => heat(square, count, share),
        };
        let class = match tone {
            Tone::Quiet => "quiet",
            Tone::Accent => "accent",
            Tone::Danger => "danger",
        };
        html! { <g {class}>{drawn}</g> }
    }

    fn band(&self, unit: Unit) -> Html {
        let squares = self.position.squares_of(unit);
        let ends = squares.first().zip(squares.iter().last()).filter(|_| unit.line().is_some());
        let Some(((left, bottom), (right, top))) = ends.map(|(a, b)| (centre(a), centre(b))) else {
            return html! { <>{path("wash", area(squares))}{cased("band", outline(squares))}</> };
        };
        // One long tile. Among regions it is drawn in, so that it hides none of their borders.
        let half = if self.position.regions().is_some() { 25 } else { 33 };
        let (across, down) = (right - left + 2 * half, bottom - top + 2 * half);
        let d = format!(
            "M{left} {top}m-{half}-{}h{across}q16 0 16 16v{down}q0 16-16 16h-{across}\
             q-16 0-16-16v-{down}q0-16 16-16z",
            half + 16,
        );
        html! { <>{path("wash", d.clone())}{cased("band", d)}</> }
    }
}

fn heat(square: Square, count: u64, share: u8) -> Html {
    let count = count.to_string();
    html! {
        <g
            class={classes!("heat", (count == "0").then_some("cold"))}
            style={format!("--share:{share}%;--digits:{}", count.len())}
            transform={translation(square)}
        >
            <path d={format!("M0 0{TILE}")} />
            <text>{count}</text>
        </g>
    }
}
