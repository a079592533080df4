//! The browser's events, turned into intents.
//!
//! A press acts when its pointer lifts. A click acts only if no press came before it, as with a screen reader.

use gloo::timers::callback::Timeout;
use queens_engine::board::Square;
use web_sys::Element;
use yew::{html::Scope, prelude::*};

use super::{
    Board, Msg, Props, cells,
    geometry::{Point, locate, square_at},
    gesture::Press,
    keys::{self, Key},
};
use crate::{
    board::model::{Gestures, Intent},
    browser::clock,
};

const LONG_PRESS_MS: u32 = 450;
/// A click or a context menu that comes this soon after a press is a part of it.
pub const ECHO_MS: f64 = 700.0;
/// A mouse that stays on a square for this long gets its preview.
const REST_MS: u32 = 30;
pub const LEFT_BUTTON: i16 = 0;
const RIGHT_BUTTON: i16 = 2;

pub enum Input {
    Pointer(PointerEvent),
    Leave,
    Click(MouseEvent),
    Menu(Square),
    LongPress,
    Key(Option<Key>),
    Focus(FocusEvent),
}

/// They are made once, since Yew redraws whatever is given a new callback.
pub struct Listeners {
    pub pointer: Callback<PointerEvent>,
    pub leave: Callback<MouseEvent>,
    pub touch_end: Callback<TouchEvent>,
    pub click: Callback<MouseEvent>,
    pub menu: Callback<MouseEvent>,
    pub key: Callback<KeyboardEvent>,
    pub focus: Callback<FocusEvent>,
}

impl Listeners {
    pub fn new(link: &Scope<Board>) -> Self {
        let (send, board, pressed) = (link.callback(Msg::Input), link.clone(), link.clone());
        Self {
            pointer: send.reform(Input::Pointer),
            // Not `pointerleave`, which the end of each tap would send for every element around the board.
            leave: send.reform(|_| Input::Leave),
            // Or else the paint waits for mock mouse events, a move of the focus and a click.
            touch_end: Callback::from(move |event: TouchEvent| {
                if event.cancelable()
                    && pressed.get_component().is_some_and(|it| it.press_ended.is_some())
                {
                    event.prevent_default();
                }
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
fn read_key(board: &Scope<Board>, event: &KeyboardEvent) -> Option<Key> {
    let (grid, size, enabled) =
        board.get_component().map(|it| (it.grid.clone(), it.settled.0.position.size(), it.keys))?;
    let key = keys::read(event, cells::square_of(event)?, size, enabled)?;
    event.prevent_default();
    if let Key::Go(square) = key {
        cells::focus(&grid, size, square);
    }
    Some(key)
}

/// VoiceOver makes up a pointer with no size, and then clicks.
pub fn is_made_up(event: &PointerEvent) -> bool {
    event.width() == 0 && event.pressure() == 0.0 && event.pointer_type() == "touch"
}

impl Props {
    fn tap(&self, square: Square, is_finger: bool) -> Intent {
        self.gestures.tap(square, self.scene.position.queens().contains(square), is_finger)
    }
}

impl Board {
    pub(super) fn interpret(&mut self, ctx: &Context<Self>, input: Input) -> Option<Intent> {
        let is_echo = |ended: Option<f64>| ended.is_some_and(|at| clock::now() - at < ECHO_MS);
        match input {
            Input::Pointer(event) => self.follow_pointer(ctx, &event),
            Input::Click(event) if is_echo(self.press_ended.take()) && event.detail() > 0 => None,
            Input::Click(event) => Some(ctx.props().tap(cells::square_of(&event)?, false)),
            // Android asks for a context menu on a long press, and any system around a right click.
            Input::LongPress | Input::Menu(_) if self.press.is_some() => {
                let held = self.press.as_ref()?.held()?;
                self.end_press().map(|_| held)
            }
            Input::LongPress => None,
            Input::Leave => {
                self.hover(ctx, None);
                None
            }
            Input::Menu(square) => {
                (!is_echo(self.press_ended)).then_some(Intent::Cross(square.into()))
            }
            Input::Key(key) => {
                // A key is no part of the press before it, so the Menu key always has its effect.
                self.press_ended = None;
                match key? {
                    Key::Go(_) => None,
                    Key::Tap(square) => Some(ctx.props().tap(square, false)),
                    Key::Cross(square) => Some(Intent::Cross(square.into())),
                }
            }
            Input::Focus(event) => {
                self.follow_focus(&event);
                None
            }
        }
    }

    pub(super) fn end_press(&mut self) -> Option<Press> {
        self.long_press = None;
        self.press.take().inspect(|_| self.press_ended = Some(clock::now()))
    }

    fn follow_pointer(&mut self, ctx: &Context<Self>, event: &PointerEvent) -> Option<Intent> {
        let size = ctx.props().scene.position.size();
        match event.type_().as_str() {
            // A second finger means a pinch or a pan.
            _ if !event.is_primary() => drop(self.end_press()),
            "pointerdown" => self.begin_press(ctx, event, locate(&self.grid, event, size)?),
            "pointermove" => {
                let point = locate(&self.grid, event, size)?;
                self.press.iter_mut().for_each(|press| press.move_to(point, size));
                self.hover(ctx, square_at(point, size).filter(|_| event.pointer_type() != "touch"));
            }
            "pointerup" => {
                // Even a press that was cut short is followed by its click.
                self.press_ended = self.press_ended.map(|_| clock::now());
                return self.end_press()?.release(size);
            }
            _ => drop(self.end_press()),
        }
        None
    }

    fn hover(&mut self, ctx: &Context<Self>, square: Option<Square>) {
        if square != self.hovered.as_ref().map(|(square, _)| *square) {
            let link = ctx.link().clone();
            let wait = |square| {
                (square, Timeout::new(REST_MS, move || link.send_message(Msg::Rest(square))))
            };
            self.hovered = square.map(wait);
        }
        self.pointed = self.pointed.filter(|_| square.is_some());
    }

    fn begin_press(&mut self, ctx: &Context<Self>, event: &PointerEvent, point: Point) {
        let props @ Props { scene, gestures, on_intent, .. } = ctx.props();
        (self.press, self.press_ended) = (None, None);
        let is_real = on_intent.is_some() && !is_made_up(event);
        let Some(square) = cells::square_of(event).filter(|_| is_real) else { return };
        let is_finger = event.pointer_type() != "mouse";
        let (tap, paints) = match event.button() {
            LEFT_BUTTON => (props.tap(square, is_finger), *gestures != Gestures::Play),
            RIGHT_BUTTON => (Intent::Cross(square.into()), true),
            _ => return,
        };
        self.press = Some(Press::new(square, point, tap, paints, scene));
        // A drag may leave the board and come back.
        let _ = event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id());
        let link = ctx.link().clone();
        let held = move || link.send_message(Msg::Input(Input::LongPress));
        self.long_press = is_finger.then(|| Timeout::new(LONG_PRESS_MS, held));
    }

    fn follow_focus(&mut self, event: &FocusEvent) {
        let square = cells::square_of(event).filter(|_| event.type_() == "focusin");
        self.cursor = square.unwrap_or(self.cursor);
        let by_keyboard = event.target_unchecked_into::<Element>().matches(":focus-visible");
        if (square.is_none() || by_keyboard == Ok(true)) && self.press.is_none() {
            (self.pointed, self.hovered) = (square, None);
        }
    }
}
