//! From the bottom up the board is a `floor`, `borders`, `marks`, `margins`, `pieces` and the unseen
//! grid of `cells`, which takes all `input`.
//!
//! A press draws the floor and the pieces at once. The other layers follow after the paint.

mod borders;
mod cells;
mod drawing;
mod floor;
mod geometry;
mod gesture;
mod input;
mod keys;
mod margins;
mod marks;
mod painter;
mod pieces;
mod scroll;
mod thumbnail;

use std::rc::Rc;

use borders::Borders;
use cells::Cells;
use floor::FloorCanvas;
use geometry::{Point, view_box};
use gesture::Press;
use gloo::timers::callback::Timeout;
use margins::Margins;
use marks::Marks;
use pieces::pieces;
use queens_engine::board::{Square, SquareSet};
use yew::prelude::*;

use super::{
    model::{Floor, Gestures, Intent, Rule, Scene},
    words,
};
use crate::browser::clock::AfterPaint;

pub use drawing::DrawingBoard;
pub use thumbnail::Thumbnail;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Rc<Scene>,
    /// Squares large enough for a fingertip, in a box that scrolls.
    #[prop_or_default]
    pub zoomed: bool,
    #[prop_or_default]
    pub gestures: Gestures,
    /// The box that scrolls.
    #[prop_or_default]
    pub frame: NodeRef,
    /// Whether X crosses out the focused square.
    #[prop_or(true)]
    pub letter_keys: bool,
    /// Without it the board can be explored but not changed.
    #[prop_or_default]
    pub on_intent: Option<Callback<Intent>>,
}

pub enum Msg {
    Input(input::Input),
    /// The last press has been painted.
    Settle,
    /// The mouse has come to rest on a square.
    Rest(Square),
}

pub struct Board {
    grid: NodeRef,
    floor: FloorCanvas,
    /// What all layers but the floor and the pieces show, and the classes that go with it.
    settled: (Rc<Scene>, Classes),
    /// There from a press until its paint.
    settling: Option<AfterPaint>,
    /// The grid's one tab stop.
    cursor: Square,
    /// The square under the mouse or the keyboard's focus.
    pointed: Option<Square>,
    /// The square that the mouse has just come to. One that it only crosses, or presses at once, gets no preview.
    hovered: Option<(Square, Timeout)>,
    press: Option<Press>,
    /// When the last press ended, until its click has come.
    press_ended: Option<f64>,
    /// Runs while a finger is down. iOS has no event for a long press.
    long_press: Option<Timeout>,
    /// The spotlight has moved, or the board has been zoomed, since the last render.
    must_scroll: bool,
    keys: keys::Enabled,
    listeners: input::Listeners,
}

fn settled(scene: &Rc<Scene>) -> (Rc<Scene>, Classes) {
    let classes = classes!(
        "canvas",
        scene.position.is_solved().then_some("solved"),
        scene.position.regions().map(|_| "divided"),
        (!scene.floor().is_flat).then_some("in-shade"),
        scene.hurried.then_some("hurried"),
        (scene.rule == Rule::Textbook).then_some("textbook"),
    );
    (scene.clone(), classes)
}

impl Props {
    const fn keys(&self) -> keys::Enabled {
        let tap = self.on_intent.is_some();
        keys::Enabled { tap, cross: tap && self.letter_keys }
    }
}

impl Board {
    fn carried(&self) -> Option<(Square, Point)> {
        self.press.as_ref()?.carried()
    }

    fn swept(&self) -> SquareSet {
        self.press.as_ref().map(Press::swept).unwrap_or_default()
    }

    /// All that input can change in the layers above the floor.
    fn feedback(&self, props: &Props) -> (Square, Option<Square>, Option<(Square, Point)>) {
        (self.cursor, self.attended(props), self.carried())
    }

    /// The square to preview.
    fn attended(&self, props: &Props) -> Option<Square> {
        let scene = &self.settled.0;
        let has_queen = |square: &Square| scene.position.all_queens().contains(*square);
        // A ghost would promise a queen where a press makes a cross.
        let pointed = self.pointed.filter(|square| {
            !matches!(props.gestures, Gestures::Marking | Gestures::CrossFirst) || has_queen(square)
        });
        let busy = self.carried().is_some() || !self.swept().is_empty();
        pointed.or(scene.latest).filter(|_| !busy)
    }

    fn show_floor(&self, scene: &Scene, origin: Option<Square>) {
        self.floor.show(&scene.position, Floor::of(scene, self.swept()), origin);
    }
}

impl Component for Board {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let scene = &ctx.props().scene;
        Self {
            grid: NodeRef::default(),
            floor: FloorCanvas::new(&scene.position, scene.floor()),
            settled: settled(scene),
            settling: None,
            cursor: scene.position.size().square(0, 0),
            pointed: None,
            hovered: None,
            press: None,
            press_ended: None,
            long_press: None,
            must_scroll: true,
            keys: ctx.props().keys(),
            listeners: input::Listeners::new(ctx.link()),
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let (before, now) = (&old.scene, &ctx.props().scene);
        if before.position.size() != now.position.size() {
            (self.cursor, self.pointed, self.hovered) =
                (now.position.size().square(0, 0), None, None);
        }
        if before.position.cleared() != now.position.cleared() {
            self.end_press();
            self.settling = None;
        } else if (before.position != now.position || before.crosses != now.crosses)
            && self.press.as_ref().is_some_and(|press| !press.outlives_move(now.position.queens()))
        {
            self.end_press();
        }
        self.keys = ctx.props().keys();
        let moved = now.drawn_queens() ^ before.drawn_queens();
        self.show_floor(now, moved.first().filter(|_| moved.len() == 1));
        if self.settling.is_none() {
            self.settled = settled(now);
        }
        self.must_scroll |= before.spotlight != now.spotlight || old.zoomed != ctx.props().zoomed;
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let props = ctx.props();
        let input = match message {
            Msg::Input(input) => input,
            Msg::Rest(square) => {
                return self.press.is_none() && self.pointed.replace(square) != Some(square);
            }
            Msg::Settle => {
                (self.settled, self.settling) = (settled(&props.scene), None);
                self.pointed = self.hovered.as_ref().map(|(square, _)| *square).or(self.pointed);
                self.show_floor(&props.scene, None);
                return true;
            }
        };
        let (before, swept) = (self.feedback(props), self.swept());
        if let Some((intent, on_intent)) = self.interpret(ctx, input).zip(props.on_intent.as_ref())
        {
            let link = ctx.link().clone();
            self.settling
                .get_or_insert_with(|| AfterPaint::new(move || link.send_message(Msg::Settle)));
            on_intent.emit(intent);
        } else if swept != self.swept() {
            self.show_floor(&props.scene, None);
        }
        before != self.feedback(props)
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props @ Props { scene, zoomed, gestures, frame, on_intent, .. } = ctx.props();
        let ((settled, class), size) = (&self.settled, scene.position.size());
        let input::Listeners { pointer, leave, touch_end, click, menu, key, focus } =
            &self.listeners;
        html! {
            <div
                ref={frame}
                class={if *zoomed { "board zoomed" } else { "board" }}
                style={format!("--n:{}", size.get())}
            >
                <div class="board-layers">
                    <div class={class.clone()} aria-hidden="true" translate="no">
                        <div class="floor">
                            {self.floor.view()}
                            if let Some(&regions) = scene.position.regions() {
                                <svg viewBox={view_box(size)}><Borders {regions} /></svg>
                            }
                        </div>
                        <Marks scene={settled} attended={self.attended(props)} />
                        <Margins scene={settled} />
                        {pieces(scene, self.carried())}
                    </div>
                    <div
                        ref={&self.grid}
                        role="grid"
                        class={(*gestures != Gestures::Play).then_some("painting")}
                        aria-label={words::NAME}
                        aria-readonly={on_intent.is_none().then_some("true")}
                        onpointerdown={pointer}
                        onpointermove={pointer}
                        onpointerup={pointer}
                        onpointercancel={pointer}
                        onmouseleave={leave}
                        ontouchend={touch_end}
                        onclick={click}
                        oncontextmenu={menu}
                        onkeydown={key}
                        onfocusin={focus}
                        onfocusout={focus}
                    >
                        <Cells grid={&self.grid} scene={settled} cursor={self.cursor} />
                    </div>
                </div>
            </div>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.must_scroll)
            && ctx.props().zoomed
            && let Some(frame) = ctx.props().frame.cast()
        {
            scroll::reveal_spotlight(&frame, &ctx.props().scene);
        }
    }
}
