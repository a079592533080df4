//! The chessboard: it draws a [`Scene`] and reports what the player means to do.
//!
//! From the bottom up it is a `floor`, `marks`, `margins`, `pieces` and the unseen grid of `cells`,
//! which takes all `input`.

mod cells;
mod change;
mod floor;
mod geometry;
mod gesture;
mod input;
mod keys;
mod margins;
mod marks;
mod pieces;
mod regions;
mod scroll;
mod thumbnail;

use cells::Cells;
use change::Change;
use floor::Floor;
use geometry::Point;
use gesture::Gesture;
use gloo::timers::callback::Timeout;
use input::Msg;
use margins::Margins;
use marks::Marks;
use pieces::pieces;
use queens_engine::board::{Square, SquareSet};
use yew::prelude::*;

use super::{
    model::{Intent, Rule, Scene},
    words,
};

pub use thumbnail::Thumbnail;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    /// Squares large enough for a fingertip, in a box that scrolls.
    #[prop_or_default]
    pub zoomed: bool,
    /// A press or a drag crosses squares out, where it would have placed a queen.
    #[prop_or_default]
    pub marking: bool,
    /// Whether X crosses out the focused square.
    #[prop_or(true)]
    pub letter_keys: bool,
    /// Without it the board can be explored but not changed.
    #[prop_or_default]
    pub on_intent: Option<Callback<Intent>>,
}

pub struct Board {
    frame: NodeRef,
    grid: NodeRef,
    /// The grid's one tab stop.
    cursor: Square,
    /// The square under the mouse or the keyboard's focus.
    pointed: Option<Square>,
    gesture: Gesture,
    /// Runs while a finger is down. iOS has no event for a long press.
    long_press: Option<Timeout>,
    change: Change,
    /// The spotlight has moved, or the board has been zoomed, since the last render.
    must_scroll: bool,
}

impl Board {
    /// All that input can change in the picture.
    fn feedback(&self) -> (Square, Option<Square>, Option<(Square, Point)>, SquareSet) {
        (self.cursor, self.pointed, self.gesture.carried(), self.gesture.swept())
    }

    /// The square to preview.
    fn attended(&self, props: &Props) -> Option<Square> {
        let has_queen = |square: &Square| props.scene.position.all_queens().contains(*square);
        // A ghost would promise a queen where a press makes a cross.
        let pointed = self.pointed.filter(|square| !props.marking || has_queen(square));
        let busy = self.gesture.carried().is_some() || !self.gesture.swept().is_empty();
        pointed.or(props.scene.latest).filter(|_| !busy)
    }
}

impl Component for Board {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        Self {
            frame: NodeRef::default(),
            grid: NodeRef::default(),
            cursor: ctx.props().scene.position.size().square(0, 0),
            pointed: None,
            gesture: Gesture::default(),
            long_press: None,
            change: Change::default(),
            must_scroll: true,
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let (before, now) = (&old.scene, &ctx.props().scene);
        if before.position.size() != now.position.size() {
            (self.cursor, self.pointed) = (now.position.size().square(0, 0), None);
        }
        if before.position.cleared() != now.position.cleared() {
            self.gesture.cancel();
        } else if before.position != now.position || before.crosses != now.crosses {
            self.gesture.outlive_move(now.position.queens());
        }
        if before.position != now.position || before.light() != now.light() {
            self.change = Change::between(before, now);
        }
        self.must_scroll |= before.spotlight != now.spotlight || old.zoomed != ctx.props().zoomed;
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let before = self.feedback();
        if let Some(intent) = self.interpret(ctx, message) {
            ctx.props().emit(intent);
        }
        before != self.feedback()
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props @ Props { scene, zoomed, marking, on_intent, .. } = ctx.props();
        let position = scene.position;
        let state = classes!(
            position.is_solved().then_some("solved"),
            (!scene.dark().is_empty()).then_some("in-shade"),
            scene.hurried.then_some("hurried"),
            (scene.rule == Rule::Textbook).then_some("textbook"),
        );
        let pointer = Self::pointer_listener(ctx);
        let focus = ctx.link().callback(Msg::Focus);
        html! {
            <div
                ref={&self.frame}
                class={classes!("board", zoomed.then_some("zoomed"))}
                style={format!("--n:{}", position.size().get())}
            >
                <div class="board-layers">
                    <div class={classes!("canvas", state)} aria-hidden="true" translate="no">
                        <Floor {position} light={scene.light()} wave={self.change.wave} />
                        <Marks scene={scene.clone()} attended={self.attended(props)} swept={self.gesture.swept()} />
                        <Margins scene={scene.clone()} />
                        {pieces(scene, &self.change, self.gesture.carried())}
                    </div>
                    <div
                        ref={&self.grid}
                        role="grid"
                        class={marking.then_some("marking")}
                        aria-label={words::NAME}
                        aria-readonly={on_intent.is_none().then_some("true")}
                        onpointerdown={&pointer}
                        onpointermove={&pointer}
                        onpointerup={&pointer}
                        onpointercancel={&pointer}
                        onpointerleave={&pointer}
                        onclick={ctx.link().callback(Msg::Click)}
                        oncontextmenu={Self::menu_listener(ctx)}
                        onkeydown={self.key_listener(ctx)}
                        onfocusin={&focus}
                        onfocusout={&focus}
                    >
                        <Cells {position} crosses={scene.crosses} pencilled={scene.pencilled} scores={scene.scores.clone()} rule={scene.rule} cursor={self.cursor} />
                    </div>
                </div>
            </div>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.must_scroll)
            && ctx.props().zoomed
            && let Some(frame) = self.frame.cast()
        {
            scroll::reveal_spotlight(&frame, &ctx.props().scene);
        }
    }
}
