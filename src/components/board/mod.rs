//! The chessboard: it draws a [`Scene`] and reports what the player means to do.

mod cells;
mod drawing;
mod gesture;
mod keys;

use cells::Cells;
use drawing::Point;
pub use drawing::Thumbnail;
use gesture::Gesture;
use queens_engine::board::{Line, Square, SquareSet};
use web_sys::Element;
use yew::prelude::*;

use crate::{
    model::{intent::Intent, scene::Scene},
    words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    /// Squares large enough for a fingertip, in a box that scrolls.
    #[prop_or_default]
    pub zoomed: bool,
    /// A press crosses a square out, where it would have placed a queen.
    #[prop_or_default]
    pub marking: bool,
    /// Without it the board can be explored but not changed.
    #[prop_or_default]
    pub on_intent: Option<Callback<Intent>>,
}

impl Props {
    /// Where intents go, once marking has had its say.
    fn outlet(&self) -> Option<Callback<Intent>> {
        let (marking, queens) = (self.marking, self.scene.position.queens());
        Some(self.on_intent.as_ref()?.reform(move |intent| match intent {
            Intent::Toggle(square) if marking && !queens.contains(square) => {
                Intent::Cross(square.into())
            }
            _ => intent,
        }))
    }
}

pub struct Board {
    grid: NodeRef,
    cursor: Square,
    /// The square under the mouse or the keyboard's focus.
    pointed: Option<Square>,
    gesture: Gesture,
    /// The queens that the last change took off.
    lifted: SquareSet,
}

pub enum Msg {
    Pointer(PointerEvent),
    Mouse(MouseEvent),
    Focus(FocusEvent),
    LongPress(Square),
}

impl Board {
    /// Where a pointer is in the drawing's units, and the square there.
    fn locate(&self, ctx: &Context<Self>, event: &PointerEvent) -> Option<(Point, Option<Square>)> {
        let size = ctx.props().scene.position.size();
        let bounds = self.grid.cast::<Element>()?.get_bounding_client_rect();
        let scale = f64::from(size.get()) * 100.0 / bounds.width();
        let right = ((f64::from(event.client_x()) - bounds.left()) * scale) as i32;
        let up = ((bounds.bottom() - f64::from(event.client_y())) * scale) as i32;
        let index = |units: i32| u8::try_from(units.div_euclid(100)).ok();
        let square = index(right).zip(index(up)).and_then(|(file, rank)| Square::new(file, rank));
        Some(((right, -up), square.filter(|&square| size.contains(square))))
    }

    fn follow_pointer(&mut self, ctx: &Context<Self>, event: &PointerEvent) -> Option<Intent> {
        let Props { scene, on_intent, .. } = ctx.props();
        let (point, over) = self.locate(ctx, event).filter(|_| event.is_primary())?;
        let by_touch = event.pointer_type() == "touch";
        match event.type_().as_str() {
            "pointerdown" if event.button() == 0 => {
                let square = cells::square_of(event)?;
                let on_queen = on_intent.is_some() && scene.position.queens().contains(square);
                if on_queen {
                    let _ = event
                        .target_unchecked_into::<Element>()
                        .set_pointer_capture(event.pointer_id());
                }
                let on_long_press = (event.pointer_type() != "mouse")
                    .then(|| ctx.link().callback(move |()| Msg::LongPress(square)));
                self.gesture.press(square, point, on_queen, on_long_press);
            }
            "pointerdown" => self.gesture = Gesture::default(),
            "pointermove" => {
                self.gesture.move_to(point, over);
                self.pointed = over.filter(|_| !by_touch);
            }
            "pointerup" => return self.gesture.release(over),
            _ => {
                self.gesture.release(None);
                self.pointed = None;
            }
        }
        None
    }

    fn follow_focus(&mut self, event: &FocusEvent) {
        let square = cells::square_of(event).filter(|_| event.type_() == "focusin");
        self.cursor = square.unwrap_or(self.cursor);
        if square.is_none()
            || event.target_unchecked_into::<Element>().matches(":focus-visible") == Ok(true)
        {
            self.pointed = square;
        }
    }

    fn picture(&self, scene: &Scene) -> Html {
        let on_board = |square: &Square| scene.position.size().contains(*square);
        let carried = self.gesture.carried();
        let attended = self.pointed.filter(on_board).or(scene.latest).filter(|_| carried.is_none());
        let preview = attended.map(|square| scene.preview(square)).unwrap_or_default();
        drawing::scene(scene, &preview, self.lifted, carried)
    }
}

/// The rank numbers and file letters, with a flag on each line that has nothing left.
fn margins(scene: &Scene) -> Html {
    let dead = if scene.threats { scene.position.dead_lines() } else { vec![] };
    let (mut ranks, mut files) = (vec![], vec![]);
    for line in scene.position.size().lines() {
        let (margin, label) = match line {
            Line::Row(rank) => (&mut ranks, (rank + 1).to_string()),
            Line::Column(file) => (&mut files, char::from(b'a' + file).to_string()),
        };
        margin.push(html! { <span class={dead.contains(&line).then_some("dead")}>{label}</span> });
    }
    html! {
        <div class="margins" aria-hidden="true" translate="no">
            <div class="ranks">{for ranks}</div>
            <div class="files">{for files}</div>
        </div>
    }
}

impl Component for Board {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        Self {
            grid: NodeRef::default(),
            cursor: ctx.props().scene.position.size().square(0, 0),
            pointed: None,
            gesture: Gesture::default(),
            lifted: SquareSet::EMPTY,
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let (before, now) = (&old.scene.position, &ctx.props().scene.position);
        if before.size() != now.size() {
            *self = Self { grid: self.grid.clone(), ..Component::create(ctx) };
        } else if before != now {
            self.lifted = before.queens() - now.all_queens();
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let before = (self.cursor, self.pointed, self.gesture.carried());
        let intent = match message {
            Msg::Pointer(event) => self.follow_pointer(ctx, &event),
            Msg::Mouse(event) => {
                cells::square_of(&event).and_then(|square| match event.type_().as_str() {
                    "contextmenu" => self.gesture.cross(square),
                    // A screen reader's click has no press before it.
                    _ if event.detail() == 0 => Some(Intent::Toggle(square)),
                    _ => self.gesture.click(square),
                })
            }
            Msg::Focus(event) => {
                self.follow_focus(&event);
                None
            }
            Msg::LongPress(square) => self.gesture.cross(square),
        };
        if let Some((intent, on_intent)) = intent.zip(ctx.props().outlet()) {
            on_intent.emit(intent);
        }
        before != (self.cursor, self.pointed, self.gesture.carried())
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Props { scene, zoomed, on_intent, .. } = ctx.props();
        let (size, playable) = (scene.position.size(), on_intent.is_some());
        let pointer = ctx.link().callback(Msg::Pointer);
        let focus = ctx.link().callback(Msg::Focus);
        let mouse = ctx.link().callback(|event: MouseEvent| {
            event.prevent_default();
            Msg::Mouse(event)
        });
        let (grid, outlet) = (self.grid.clone(), ctx.props().outlet());
        let onkeydown = move |event| keys::press(&event, &grid, size, outlet.as_ref());
        let grid = html! {
            <div
                ref={&self.grid}
                role="grid"
                aria-label={words::board::NAME}
                aria-readonly={(!playable).then_some("true")}
                onpointerdown={&pointer}
                onpointermove={&pointer}
                onpointerup={&pointer}
                onpointercancel={&pointer}
                onpointerleave={&pointer}
                onclick={&mouse}
                oncontextmenu={&mouse}
                onfocusin={&focus}
                onfocusout={&focus}
                {onkeydown}
            >
                <Cells position={scene.position} crosses={scene.crosses} cursor={self.cursor} />
            </div>
        };
        html! {
            <div class={classes!("board", zoomed.then_some("zoomed"))} style={format!("--n:{}", size.get())}>
                <div class="board-layers">{self.picture(scene)}{grid}{margins(scene)}</div>
            </div>
        }
    }
}
