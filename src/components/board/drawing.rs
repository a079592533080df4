//! A scene as SVG. A square is 100 units wide and ranks grow upwards from y = 0, so a square has
//! the same coordinates on every size of board. All marks of one kind make one path.

use std::fmt::Write;

use queens_engine::board::{Line, Position, Size, Square, SquareSet};
use yew::prelude::*;

use super::{Scene, Shape, Tone};

const FILLED: &str = "m-50-50h100v100h-100z";
const DOT: &str = "m-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0";
const RING: &str = "m-45 0a45 45 0 1 0 90 0a45 45 0 1 0-90 0";
const CROSS: &str = "m-17-17l34 34m0-34l-34 34";

pub type Point = (i32, i32);

fn centre(square: Square) -> Point {
    (i32::from(square.file()) * 100 + 50, i32::from(square.rank()) * -100 - 50)
}

fn path(class: Classes, d: String) -> Html {
    html! { <path {class} {d} /> }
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

fn band(line: Line, size: Size) -> String {
    let side = i32::from(size.get()) * 100;
    match line {
        Line::Row(rank) => format!("M0 {}h{side}v-100H0z", i32::from(rank) * -100),
        Line::Column(file) => format!("M{} 0v-{side}h100V0z", i32::from(file) * 100),
    }
}

/// Content drawn around (0, 0), moved to `point`.
fn placed(
    key: String,
    class: Classes,
    (x, y): Point,
    style: Option<String>,
    content: Html,
) -> Html {
    html! { <g {key} {class} {style} transform={format!("translate({x} {y})")}>{content}</g> }
}

fn drawing(href: &'static str) -> Html {
    html! { <use {href} /> }
}

fn mark(&(tone, shape): &(Tone, Shape), size: Size) -> Html {
    let tone = match tone {
        Tone::Quiet => "quiet",
        Tone::Accent => "accent",
        Tone::Danger => "danger",
    };
    let class = |shape: &'static str| classes!(shape, tone);
    let figure = |shape, square, style, number: u64| {
        let content =
            html! { <>{path(Classes::new(), format!("M0 0{FILLED}"))}<text>{number}</text></> };
        html! { <g>{placed(String::new(), class(shape), centre(square), style, content)}</g> }
    };
    match shape {
        Shape::Band(line) => path(class("band"), band(line, size)),
        Shape::Ring(squares) => path(class("ring"), stamped(squares, RING)),
        Shape::Hollow(squares) => path(class("hollow"), stamped(squares, DOT)),
        Shape::Cross(squares) => path(class("cross"), stamped(squares, CROSS)),
        Shape::Rays(from, to) => path(class("rays"), segments(from, to)),
        Shape::Link(from, to) => ["casing", "link"]
            .map(|part| path(class(part), segments(from, to.into())))
            .into_iter()
            .collect(),
        Shape::Ghost(square) => {
            html! { <g>{placed(String::new(), class("ghost"), centre(square), None, drawing("#queen"))}</g> }
        }
        Shape::Badge(square, number) => figure("badge", square, None, number as u64),
        Shape::Heat(square, count, share) => {
            figure("heat", square, Some(format!("--share:{share}%")), count)
        }
    }
}

/// The chequer and the blocked squares, under `content`.
fn canvas(position: &Position, class: &'static str, content: Vec<Html>) -> Html {
    let size = position.size();
    let side = u32::from(size.get()) * 100;
    // Where an odd row crosses an odd column the two stripes cancel, which leaves a chequer.
    let odd =
        |line: &Line| matches!(line, Line::Row(index) | Line::Column(index) if index % 2 == 1);
    let stripes = size.lines().filter(odd).map(|line| band(line, size)).collect();
    html! {
        <svg class={classes!("canvas", class)} viewBox={format!("0 -{side} {side} {side}")} aria-hidden="true">
            {path("light".into(), stripes)}
            {for content}
        </svg>
    }
}

fn blocked(position: &Position) -> Html {
    path("blocked".into(), stamped(position.blocked(), "m-44-44h88v88h-88z"))
}

fn queen(square: Square, class: &'static str, at: Point) -> Html {
    let picture = drawing(if class == "given" { "#given-queen" } else { "#queen" });
    let order = Some(format!("--file:{}", square.file()));
    placed(format!("{class}{square}"), classes!("piece", class), at, order, picture)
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

    let mut marks = scene.marks.clone();
    marks.extend(preview);
    let mut in_conflict = SquareSet::EMPTY;
    for [a, b] in position.conflicts() {
        marks.push((Tone::Danger, Shape::Link(a, b)));
        in_conflict = in_conflict | a.into() | b.into();
    }
    // A hint's own ring on a queen in conflict must stay on top.
    marks.insert(0, (Tone::Danger, Shape::Ring(in_conflict)));
    let covered = marks.iter().filter_map(|&(_, shape)| match shape {
        Shape::Ghost(square) | Shape::Heat(square, ..) => Some(square),
        _ => None,
    });
    let crosses = if solved { SquareSet::EMPTY } else { scene.crosses };
    let layers = vec![
        path("attacked".into(), stamped(attacked, FILLED)),
        blocked(position),
        path("safe".into(), stamped(safe - crosses - covered.collect(), DOT)),
        path("cross".into(), stamped(crosses, CROSS)),
        html! { <g>{for marks.iter().map(|each| mark(each, size))}</g> },
        queens(position, lifted, carried),
    ];
    let class = match (solved, scene.hurried) {
        (_, true) => "hurried",
        (true, false) => "solved",
        (false, false) => "",
    };
    canvas(position, class, layers)
}

/// A small, still picture of a position.
pub fn thumbnail(position: &Position) -> Html {
    canvas(position, "thumbnail", vec![blocked(position), queens(position, SquareSet::EMPTY, None)])
}
