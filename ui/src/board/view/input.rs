//! The browser's events, turned into intents.

use gloo::timers::callback::Timeout;
use queens_engine::board::{Size, Square};
use web_sys::Element;
use yew::{html::Scope, prelude::*};

use super::{
    Msg, Props, cells,
    geometry::{Point, square_at},
    gesture::Gesture,
    keys::{self, Key},
};
use crate::board::{Board, model::Intent};

const LONG_PRESS_MS: u32 = 450;
const LEFT_BUTTON: i16 = 0;
const RIGHT_BUTTON: i16 = 2;

pub enum Input {
    Pointer(PointerEvent),
    Click(MouseEvent),
    Menu(Square),
    LongPress,
    /// Any key, and what it does to the board.
    Key(Option<Intent>),
    Focus(FocusEvent),
}

/// Which keys act on a square.
#[derive(Clone, Copy)]
pub struct Keys {
    can_act: bool,
    letters: bool,
}

impl Props {
    pub(super) const fn keys(&self) -> Keys {
        Keys { can_act: self.on_intent.is_some(), letters: self.letter_keys }
    }

    pub(super) fn emit(&self, intent: Intent) {
        let Some(on_intent) = &self.on_intent else { return };
        let queens = self.scene.position.queens();
        on_intent.emit(match intent {
            Intent::Toggle(square) if self.marking && !queens.contains(square) => {
                Intent::Cross(square.into())
            }
            _ => intent,
        });
    }
}

/// They are made once, since Yew redraws whatever is given a new callback.
pub struct Listeners {
    pub pointer: Callback<PointerEvent>,
    pub click: Callback<MouseEvent>,
    pub menu: Callback<MouseEvent>,
    pub key: Callback<KeyboardEvent>,
    pub focus: Callback<FocusEvent>,
}

impl Listeners {
    pub fn new(link: &Scope<Board>) -> Self {
        let (send, board) = (link.callback(Msg::Input), link.clone());
        Self {
            pointer: send.reform(|event: PointerEvent| {
                // Or else a tap waits for mock mouse events and a move of the focus before its click.
                if event.type_() == "pointerdown" && event.pointer_type() == "touch" {
                    event.prevent_default();
                }
                Input::Pointer(event)
            }),
            click: send.reform(Input::Click),
            menu: link.batch_callback(|event: MouseEvent| {
                event.prevent_default();
                cells::square_of(&event).map(|square| Msg::Input(Input::Menu(square)))
            }),
            key: send.reform(move |event| Input::Key(read_key(&board, &event))),
            focus: send.reform(Input::Focus),
        }
    }
}

/// Moves the focus at once, not by a message: on a busy page the next key can arrive first.
fn read_key(board: &Scope<Board>, event: &KeyboardEvent) -> Option<Intent> {
    let (grid, size, keys) =
        board.get_component().map(|it| (it.grid.clone(), it.settled.0.position.size(), it.keys))?;
    let intent = match keys::read(event, cells::square_of(event)?, size, keys.letters)? {
        Key::Go(square) => {
            cells::focus(&grid, size, square);
            None
        }
        Key::Act(intent) => Some(Some(intent).filter(|_| keys.can_act)?),
    };
    event.prevent_default();
    intent
}

impl Board {
    pub(super) fn interpret(&mut self, ctx: &Context<Self>, message: Input) -> Option<Intent> {
        match message {
            Input::Pointer(event) => self.follow_pointer(ctx, &event),
            // A screen reader's click has no press before it.
            Input::Click(event) if event.detail() == 0 => {
                cells::square_of(&event).map(Intent::Toggle)
            }
            Input::Click(event) => self.gesture.click(cells::square_of(&event)?),
            Input::Menu(square) => self.gesture.menu(square),
            Input::LongPress => self.gesture.hold(),
            Input::Key(intent) => {
                self.gesture.key();
                intent
            }
            Input::Focus(event) => {
                self.follow_focus(&event);
                None
            }
        }
    }

    fn follow_pointer(&mut self, ctx: &Context<Self>, event: &PointerEvent) -> Option<Intent> {
        let size = ctx.props().scene.position.size();
        match event.type_().as_str() {
            // A second finger means a pinch or a pan.
            _ if !event.is_primary() => self.gesture.cancel(),
            "pointerdown" => self.press(ctx, event, self.locate(event, size)?),
            "pointermove" => {
                let point = self.locate(event, size)?;
                self.gesture.move_to(point, size);
                self.pointed = square_at(point, size).filter(|_| event.pointer_type() != "touch");
            }
            "pointerup" => return self.gesture.release(size),
            _ => {
                self.gesture.cancel();
                self.pointed = None;
            }
        }
        None
    }

    fn press(&mut self, ctx: &Context<Self>, event: &PointerEvent, point: Point) {
        let Props { scene, marking, on_intent, .. } = ctx.props();
        (self.gesture, self.long_press) = (Gesture::default(), None);
        let Some(square) = cells::square_of(event).filter(|_| on_intent.is_some()) else { return };
        self.gesture = match event.button() {
            LEFT_BUTTON if scene.position.queens().contains(square) => {
                Gesture::carry(square, point)
            }
            LEFT_BUTTON if *marking => Gesture::sweep(square, point, scene),
            LEFT_BUTTON => Gesture::tap(square, point),
            RIGHT_BUTTON => Gesture::sweep(square, point, scene),
            _ => return,
        };
        // A drag may leave the board and come back.
        let _ = event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id());
        if event.pointer_type() != "mouse" {
            let link = ctx.link().clone();
            let held = move || link.send_message(Msg::Input(Input::LongPress));
            self.long_press = Some(Timeout::new(LONG_PRESS_MS, held));
        }
    }

    /// Where a pointer is in the drawing's units.
    fn locate(&self, event: &PointerEvent, size: Size) -> Option<Point> {
        let bounds = self.grid.cast::<Element>()?.get_bounding_client_rect();
        let scale = f64::from(size.get()) * 100.0 / bounds.width();
        let x = (f64::from(event.client_x()) - bounds.left()) * scale;
        let y = (f64::from(event.client_y()) - bounds.bottom()) * scale;
        Some((x as i32, y as i32))
    }

    fn follow_focus(&mut self, event: &FocusEvent) {
        let square = cells::square_of(event).filter(|_| event.type_() == "focusin");
        self.cursor = square.unwrap_or(self.cursor);
        let by_keyboard = event.target_unchecked_into::<Element>().matches(":focus-visible");
        if square.is_none() || by_keyboard == Ok(true) {
            self.pointed = square;
        }
    }
}
