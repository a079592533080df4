//! A scene as SVG. A square is 100 units wide and ranks grow upwards from y = 0, so a square has
//! the same coordinates on every size of board. All marks of one kind make one path.

use std::fmt::Write;

use queens_engine::board::{Line, Position, Size, Square, SquareSet};
use yew::prelude::*;

use crate::model::scene::{Scene, Shape, Tone};

const FILLED: &str = "m-50-50h100v100h-100z";
const DOT: &str = "m-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0";
const RING: &str = "m-45 0a45 45 0 1 0 90 0a45 45 0 1 0-90 0";
const CROSS: &str = "m-17-17l34 34m0-34l-34 34";

pub type Point = (i32, i32);

fn centre(square: Square) -> Point {
    (i32::from(square.file()) * 100 + 50, i32::from(square.rank()) * -100 - 50)
}

fn path(class: &'static str, d: &str) -> Html {
    html! { <path {class} d={(!d.is_empty()).then(|| d.to_owned())} /> }
}

/// The same outline, which starts at a square's centre, on each of `squares`.
fn stamped(squares: SquareSet, outline: &str) -> String {
    let mut d = String::new();
    for (x, y) in squares.iter().map(centre) {
        let _ = write!(d, "M{x} {y}{outline}");
    }
    d
}

fn segments(from: Square, to: SquareSet) -> String {
    let (x, y) = centre(from);
    stamped(to, &format!("L{x} {y}"))
}

fn link(d: &str) -> Html {
    html! { <>{path("casing", d)}{path("link", d)}</> }
}

fn band(line: Line, size: Size) -> String {
    let side = i32::from(size.get()) * 100;
    match line {
        Line::Row(rank) => format!("M0 {}h{side}v-100H0z", i32::from(rank) * -100),
        Line::Column(file) => format!("M{} 0v-{side}h100V0z", i32::from(file) * 100),
    }
}

/// Moves what is drawn around (0, 0) to a point.
fn translation((x, y): Point) -> String {
    format!("translate({x} {y})")
}

fn mark(&(tone, shape): &(Tone, Shape), size: Size) -> Html {
    let figure = |class: &'static str, square, style: Option<String>, number: u64| {
        html! {
            <g {class} {style} transform={translation(centre(square))}>
                <path d={format!("M0 0{FILLED}")} />
                <text>{number}</text>
            </g>
        }
    };
    let drawn = match shape {
        Shape::Band(line) => path("band", &band(line, size)),
        Shape::Ring(squares) => path("ring", &stamped(squares, RING)),
        Shape::Hollow(squares) => path("hollow", &stamped(squares, DOT)),
        Shape::Cross(squares) => path("cross", &stamped(squares, CROSS)),
        Shape::Rays(from, to) => path("rays", &segments(from, to)),
        Shape::Link(from, to) => link(&segments(from, to.into())),
        Shape::Ghost(square) => html! {
            <g class="ghost" transform={translation(centre(square))}><use href="#queen" /></g>
        },
        Shape::Badge(square, number) => figure("badge", square, None, number as u64),
        Shape::Heat(square, count, share) => {
            figure("heat", square, Some(format!("--share:{share}%")), count)
        }
    };
    let class = match tone {
        Tone::Quiet => "quiet",
        Tone::Accent => "accent",
        Tone::Danger => "danger",
    };
    html! { <g {class}>{drawn}</g> }
}

/// The chequer, under `content`.
fn canvas(position: &Position, class: &'static str, content: Html) -> Html {
    let size = position.size();
    let side = u32::from(size.get()) * 100;
    // Where an odd row crosses an odd column the two stripes cancel, which leaves a chequer.
    let odd =
        |line: &Line| matches!(line, Line::Row(index) | Line::Column(index) if index % 2 == 1);
    let stripes: String = size.lines().filter(odd).map(|line| band(line, size)).collect();
    html! {
        <svg {class} viewBox={format!("0 -{side} {side} {side}")} aria-hidden="true">
            {path("light", &stripes)}
            {content}
        </svg>
    }
}

fn blocked(position: &Position) -> Html {
    path("blocked", &stamped(position.blocked(), "m-44-44h88v88h-88z"))
}

fn queen(square: Square, class: &'static str, at: Point) -> Html {
    html! {
        <g
            key={format!("{class}{square}")}
            class={classes!("piece", class)}
            style={format!("--file:{}", square.file())}
            transform={translation(at)}
        >
            <use href={if class == "given" { "#given-queen" } else { "#queen" }} />
        </g>
    }
}

fn queens(position: &Position, lifted: SquareSet, carried: Option<(Square, Point)>) -> Html {
    let in_hand = carried.map_or(SquareSet::EMPTY, |(square, _)| square.into());
    let mut pieces = Vec::new();
    for (squares, class) in
        [(lifted, "lifted"), (position.given(), "given"), (position.queens() - in_hand, "own")]
    {
        pieces.extend(squares.iter().map(|square| queen(square, class, centre(square))));
    }
    pieces.extend(carried.map(|(square, at)| queen(square, "carried", at)));
    html! { <g>{for pieces}</g> }
}

/// The whole picture. `lifted` queens fade away, and a `carried` one follows the pointer.
pub(super) fn scene(
    scene: &Scene,
    preview: &[(Tone, Shape)],
    lifted: SquareSet,
    carried: Option<(Square, Point)>,
) -> Html {
    let position = &scene.position;
    let (size, solved) = (position.size(), position.is_solved());
    let aided = scene.threats && !solved && !position.all_queens().is_empty();
    let safe = if aided { position.safe() } else { SquareSet::EMPTY };
    let attacked = if aided { size.squares() - safe } else { SquareSet::EMPTY };

    let (mut in_conflict, mut conflict_lines) = (SquareSet::EMPTY, String::new());
    for [a, b] in position.conflicts() {
        in_conflict = in_conflict | a.into() | b.into();
        conflict_lines += &segments(a, b.into());
    }
    let marks = [&scene.marks, preview].concat();
    let covered = marks.iter().filter_map(|&(_, shape)| match shape {
        Shape::Ghost(square) | Shape::Heat(square, ..) => Some(square),
        _ => None,
    });
    let crosses = if solved { SquareSet::EMPTY } else { scene.crosses };
    let layers = [
        path("attacked", &stamped(attacked, FILLED)),
        blocked(position),
        path("safe", &stamped(safe - crosses - covered.collect(), DOT)),
        path("cross", &stamped(crosses, CROSS)),
        html! { <g class="danger">{path("ring", &stamped(in_conflict, RING))}{link(&conflict_lines)}</g> },
        html! { <g>{for marks.iter().map(|each| mark(each, size))}</g> },
        queens(position, lifted, carried),
    ];
    let class = match (solved, scene.hurried) {
        (_, true) => "canvas hurried",
        (true, false) => "canvas solved",
        (false, false) => "canvas",
    };
    canvas(position, class, layers.into_iter().collect())
}

#[derive(PartialEq, Properties)]
pub struct ThumbnailProps {
    pub position: Position,
}

/// A small, still picture of a position.
#[component]
pub fn Thumbnail(ThumbnailProps { position }: &ThumbnailProps) -> Html {
    let content = html! { <>{blocked(position)}{queens(position, SquareSet::EMPTY, None)}</> };
    canvas(position, "canvas thumbnail", content)
}
