//! The browser's events, turned into intents.

use gloo::timers::callback::Timeout;
use queens_engine::board::{Size, Square};
use web_sys::Element;
use yew::prelude::*;

use super::{
    Props, cells,
    geometry::{Point, square_at},
    gesture::Gesture,
    keys::{self, Key},
};
use crate::board::{Board, model::Intent};

const LONG_PRESS_MS: u32 = 450;
const LEFT_BUTTON: i16 = 0;
const RIGHT_BUTTON: i16 = 2;

pub enum Msg {
    Pointer(PointerEvent),
    Click(MouseEvent),
    Menu(Square),
    LongPress,
    /// Any key, and what it does to the board.
    Key(Option<Intent>),
    Focus(FocusEvent),
}

impl Props {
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

impl Board {
    pub(super) fn pointer_listener(ctx: &Context<Self>) -> Callback<PointerEvent> {
        ctx.link().callback(|event: PointerEvent| {
            // Or else a tap waits for mock mouse events and a move of the focus before its click.
            if event.type_() == "pointerdown" && event.pointer_type() == "touch" {
                event.prevent_default();
            }
            Msg::Pointer(event)
        })
    }

    /// Moves the focus at once, not by a message: on a busy page the next key can arrive first.
    pub(super) fn key_listener(&self, ctx: &Context<Self>) -> Callback<KeyboardEvent> {
        let Props { scene, letter_keys, on_intent, .. } = ctx.props();
        let (size, letters, playable) = (scene.position.size(), *letter_keys, on_intent.is_some());
        let grid = self.grid.clone();
        ctx.link().callback(move |event: KeyboardEvent| {
            let key = cells::square_of(&event).and_then(|at| keys::read(&event, at, size, letters));
            let intent = match key {
                Some(Key::Go(square)) => {
                    cells::focus(&grid, size, square);
                    None
                }
                Some(Key::Act(intent)) if playable => Some(intent),
                _ => return Msg::Key(None),
            };
            event.prevent_default();
            Msg::Key(intent)
        })
    }

    pub(super) fn menu_listener(ctx: &Context<Self>) -> Callback<MouseEvent> {
        ctx.link().batch_callback(|event: MouseEvent| {
            event.prevent_default();
            cells::square_of(&event).map(Msg::Menu)
        })
    }

    pub(super) fn interpret(&mut self, ctx: &Context<Self>, message: Msg) -> Option<Intent> {
        match message {
            Msg::Pointer(event) => self.follow_pointer(ctx, &event),
            // A screen reader's click has no press before it.
            Msg::Click(event) if event.detail() == 0 => {
                cells::square_of(&event).map(Intent::Toggle)
            }
            Msg::Click(event) => self.gesture.click(cells::square_of(&event)?),
            Msg::Menu(square) => self.gesture.menu(square),
            Msg::LongPress => self.gesture.hold(),
            Msg::Key(intent) => {
                self.gesture.key();
                intent
            }
            Msg::Focus(event) => {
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
            let held = move || link.send_message(Msg::LongPress);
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
