//! A board to paint on: a [`Picture`] under the same unseen grid, which reports strokes.

use queens_engine::board::{Square, SquareSet};
use web_sys::Element;
use yew::prelude::*;

use super::{
    borders::borders,
    cells,
    geometry::{
        area, centre, chequer, circle, locate, path, square_at, stamped, translation, view_box,
    },
    input::{ECHO_MS, LEFT_BUTTON, is_made_up},
    keys::{self, Key},
};
use crate::{
    board::{
        model::{Colour, Picture, Sign, Stroke},
        words,
    },
    browser::clock,
};

/// A stroke takes a square once it is this near its centre, across and down, so a finger may wobble.
const REACH: i32 = 40;
const DIAMOND: &str = "m0-20l20 20-20 20-20-20z";
const PADLOCK: &str = "m23-33h17v12h-17zm4 0v-4a4.5 4.5 0 0 1 9 0v4";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub picture: Picture,
    /// The letter and colour that a stroke shows while it is made, or `None` to show it rubbing out.
    #[prop_or_default]
    pub brush: Option<(char, Colour)>,
    /// Whether a press takes the squares that it is dragged over, or just its first.
    #[prop_or_default]
    pub drags: bool,
    /// Without it the board is only a picture.
    #[prop_or_default]
    pub on_stroke: Option<Callback<SquareSet>>,
}

pub enum Msg {
    Pointer(PointerEvent),
    Click(MouseEvent),
    Tap(Square),
    Focus(Square),
}

#[derive(Default)]
pub struct DrawingBoard {
    grid: NodeRef,
    /// The grid's one tab stop.
    cursor: Option<Square>,
    stroke: Option<Stroke>,
    /// When a pointer last lifted, until its click has come.
    lifted: Option<f64>,
}

impl DrawingBoard {
    /// Returns the squares of a stroke that has ended.
    fn follow(&mut self, props: &Props, event: &PointerEvent) -> Option<SquareSet> {
        let size = props.picture.size;
        match event.type_().as_str() {
            // A second finger means a pinch or a pan.
            _ if !event.is_primary() => self.stroke = None,
            "pointerdown" if event.button() == LEFT_BUTTON && !is_made_up(event) => {
                self.stroke = cells::square_of(event).map(Stroke::new);
                let _ = event
                    .target_unchecked_into::<Element>()
                    .set_pointer_capture(event.pointer_id());
            }
            "pointermove" if props.drags => {
                let (stroke, (x, y)) = (self.stroke.as_mut()?, locate(&self.grid, event, size)?);
                // A stroke that runs off the board still takes the edge square.
                let side = 100 * i32::from(size.get());
                let (x, y) = (onto_board(x, side), -onto_board(-y, side));
                let square = square_at((x, y), size)?;
                if (centre(square).0 - x).abs().max((centre(square).1 - y).abs()) <= REACH {
                    stroke.extend(square);
                }
            }
            "pointerup" => {
                self.lifted = (!is_made_up(event) || self.stroke.is_some()).then(clock::now);
                return self.stroke.take().map(|stroke| stroke.squares);
            }
            "pointercancel" => self.stroke = None,
            _ => {}
        }
        None
    }

    /// With the stroke that is under way.
    fn regions(
        &self,
        Props { picture, brush, drags, .. }: &Props,
    ) -> Vec<(char, Colour, SquareSet)> {
        let mut regions = picture.regions.clone();
        let own = regions.iter().position(|region| Some((region.0, region.1)) == *brush);
        let is_locked = own.is_some_and(|own| !(regions[own].2 & picture.locked).is_empty());
        if let Some(stroke) = self.stroke.filter(|_| *drags && !is_locked) {
            let wet = stroke.squares - picture.locked;
            regions.iter_mut().for_each(|region| region.2 = region.2 - wet);
            let dry = own.map(|own| regions.remove(own).2).unwrap_or_default();
            regions.extend(brush.map(|(letter, colour)| (letter, colour, dry | wet)));
        }
        regions
    }

    fn grid(&self, ctx: &Context<Self>) -> Html {
        let (picture, link, grid) = (&ctx.props().picture, ctx.link(), self.grid.clone());
        let size = picture.size;
        let cursor =
            self.cursor.filter(|&square| size.contains(square)).unwrap_or(size.square(0, 0));
        let pointer = link.callback(Msg::Pointer);
        let onkeydown = link.batch_callback(move |event: KeyboardEvent| {
            let key = keys::read(
                &event,
                cells::square_of(&event)?,
                size,
                keys::Enabled { tap: true, cross: false },
            )?;
            event.prevent_default();
            if let Key::Go(square) = key {
                cells::focus(&grid, size, square);
            }
            if let Key::Tap(square) = key { Some(Msg::Tap(square)) } else { None }
        });
        html! {
            <div
                ref={&self.grid}
                role="grid"
                class="painting"
                aria-label={words::NAME}
                onpointerdown={&pointer}
                onpointermove={&pointer}
                onpointerup={&pointer}
                onpointercancel={&pointer}
                onclick={link.callback(Msg::Click)}
                oncontextmenu={|event: MouseEvent| event.prevent_default()}
                onfocusin={link.batch_callback(|event: FocusEvent| cells::square_of(&event).map(Msg::Focus))}
                {onkeydown}
            >
                for row in 0..size.get() {
                    <div role="row">
                        for square in (0..size.get()).map(|column| size.square(row, column)) {
                            <div
                                role="gridcell"
                                aria-label={words::painted_label(picture, square)}
                                tabindex={if square == cursor { "0" } else { "-1" }}
                                data-square={square.to_string()}
                            />
                        }
                    </div>
                }
            </div>
        }
    }
}

/// Draws a coordinate in to the middle of the edge squares, from up to a square outside them.
fn onto_board(at: i32, side: i32) -> i32 {
    if (-100..side + 100).contains(&at) { at.clamp(50, side - 50) } else { at }
}

/// Inside the edge squares that have no queen, in the ink that shows on each.
fn coordinates(picture: &Picture, regions: &[(char, Colour, SquareSet)]) -> Html {
    let size = picture.size;
    let name = |square: Square, (x, y), name: String| {
        let is_painted = regions.iter().any(|region| region.2.contains(square));
        let class = classes!("drawn-name", (!is_painted).then_some("drawn-in-shade"));
        html! { if !picture.queens.contains(square) { <text {class} {x} {y} transform={translation(square)}>{name}</text> } }
    };
    html! {
        for index in 0..size.get() {
            {name(size.square(index, 0), ("-29", "-29"), (size.get() - index).to_string())}
            {name(size.square(size.get() - 1, index), ("32", "29"), char::from(b'a' + index).into())}
        }
    }
}

impl Component for DrawingBoard {
    type Message = Msg;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let before = (self.stroke, self.cursor);
        let ended = match message {
            Msg::Pointer(event) => self.follow(ctx.props(), &event),
            // A click acts only if no press came before it, as with a screen reader.
            Msg::Click(event) => {
                let is_echo = self.lifted.take().is_some_and(|at| clock::now() - at < ECHO_MS)
                    && event.detail() > 0;
                cells::square_of(&event).filter(|_| !is_echo).map(SquareSet::from)
            }
            Msg::Tap(square) => Some(square.into()),
            Msg::Focus(square) => self.cursor.replace(square).and(None),
        };
        if let Some((squares, on_stroke)) = ended.zip(ctx.props().on_stroke.as_ref()) {
            on_stroke.emit(squares);
        }
        before != (self.stroke, self.cursor)
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (picture, regions) = (&ctx.props().picture, self.regions(ctx.props()));
        let size = picture.size;
        let label = |square, class, text: String| html! { <text {class} transform={translation(square)}>{text}</text> };
        let sign = |&(sign, squares): &(Sign, SquareSet)| match sign {
            Sign::Changed => path("drawn-sign", stamped(squares - picture.queens, DIAMOND)),
            Sign::Stray => path("drawn-ring", stamped(squares, &circle(26))),
            Sign::Solution(number) => html! {
                <g class={(number > 1).then_some("drawn-second")}>
                    {path("drawn-sign", stamped(squares, &circle(28)))}
                    {for squares.iter().map(|square| label(square, "drawn-number", number.to_string()))}
                </g>
            },
        };
        let letter = |(letter, _, squares): &(char, _, SquareSet)| {
            Some(label(squares.first()?, "drawn-letter", letter.to_string()))
        };
        html! {
            <div class="board" style={format!("--n:{}", size.get())}>
                <div class="board-layers">
                    <svg class="canvas drawn" viewBox={view_box(size)} aria-hidden="true" translate="no">
                        <path class="drawn-paper" d={chequer(size)} />
                        <g>
                            for (_, colour, squares) in &regions {
                                <path style={format!("fill:var(--{})", colour.name())} d={area(*squares)} />
                            }
                        </g>
                        {borders(size, &mut regions.iter().map(|region| region.2))}
                        {path("drawn-lock", stamped(picture.locked, PADLOCK))}
                        if ctx.props().on_stroke.is_some() { {coordinates(picture, &regions)} }
                        if picture.lettered { {for regions.iter().filter_map(letter)} }
                        {for picture.signs.iter().map(sign)}
                        for square in picture.queens.iter() {
                            <use class="piece" href="#crown" transform={translation(square)} />
                        }
                    </svg>
                    if ctx.props().on_stroke.is_some() { {self.grid(ctx)} }
                </div>
            </div>
        }
    }
}
