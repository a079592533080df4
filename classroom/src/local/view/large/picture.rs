//! The solved board, to be zoomed from the whole down to one queen.

use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use queens_ui::{
    browser::{canvas, clock::Frames, page},
    controls::{Button, text},
};
use queens_worker::large::Columns;
use web_sys::Element;
use yew::prelude::*;

use super::{
    overlay,
    steering::{Command, Steering},
};
use crate::{
    common::arrows,
    local::{
        model::{
            camera::{Camera, MIDDLE, Point},
            pixels,
        },
        words::large as words,
    },
};

/// More pixels along a side would cost time and memory, and show no more.
const MOST_PIXELS: usize = 800;

const LENSES: [(Command, &str, &str, &str); 4] = [
    (Command::WholeBoard, "Whole board", "expand", "Home"),
    (Command::ZoomOut, "Zoom out", "less", "-"),
    (Command::ZoomIn, "Zoom in", "new", "+"),
    (Command::OneQueen, "One queen", "queen", "End"),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The same for as long as the component lives.
    pub columns: Columns,
}

pub struct Picture {
    canvas: NodeRef,
    steering: Steering,
    frames: Option<Frames>,
    /// The canvas's side in pixels, once it is known.
    side: usize,
    pixels: Vec<[u8; 4]>,
    _measuring: (Timeout, EventListener),
}

pub enum Msg {
    Measure,
    Frame(f64),
    Command(Command),
    Pointer(PointerEvent),
    Wheel(WheelEvent),
}

impl Picture {
    fn point(&self, event: &MouseEvent) -> Point {
        self.canvas.cast::<Element>().map_or(MIDDLE, |canvas| {
            let frame = canvas.get_bounding_client_rect();
            let share = |at: i32, start: f64| (f64::from(at) - start) / frame.width().max(1.0);
            (share(event.client_x(), frame.left()), share(event.client_y(), frame.top()))
        })
    }

    fn follow(&mut self, event: &PointerEvent) {
        let (pointer, at) = (event.pointer_id(), self.point(event));
        match event.type_().as_str() {
            "pointerdown" if event.button() == 0 => {
                self.steering.press(pointer, at);
                // A drag may leave the picture and come back.
                let _ =
                    self.canvas.cast().map(|canvas: Element| canvas.set_pointer_capture(pointer));
            }
            "pointermove" => self.steering.drag(pointer, at),
            _ => self.steering.release(pointer),
        }
    }
}

fn on_wheel(event: WheelEvent, is_whole: bool) -> Option<Msg> {
    // With nothing left to zoom out of, the wheel scrolls the page.
    if is_whole && event.delta_y() >= 0.0 && !event.ctrl_key() {
        return None;
    }
    event.prevent_default();
    Some(Msg::Wheel(event))
}

fn on_key(event: KeyboardEvent) -> Option<Msg> {
    let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key());
    let command = Command::of_key(&event.key()).filter(|_| is_plain)?;
    event.prevent_default();
    Some(Msg::Command(command))
}

fn zoom_of(event: &WheelEvent) -> f64 {
    // A pinch on a trackpad comes as small turns with Ctrl, and some wheels count in lines.
    let is_coarse = event.ctrl_key() || event.delta_mode() != WheelEvent::DOM_DELTA_PIXEL;
    let turn = event.delta_y() / if is_coarse { 30.0 } else { 200.0 };
    (-turn.clamp(-1.0, 1.0)).exp()
}

impl Component for Picture {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let (first, again) = (ctx.link().clone(), ctx.link().clone());
        Self {
            canvas: NodeRef::default(),
            steering: Steering::new(ctx.props().columns.clone()),
            frames: None,
            side: 0,
            pixels: vec![],
            _measuring: (
                // The first drawing gets a task of its own, apart from taking in the answer.
                Timeout::new(0, move || first.send_message(Msg::Measure)),
                EventListener::new(&window(), "resize", move |_| again.send_message(Msg::Measure)),
            ),
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let seen = |this: &Self| (this.steering.camera(), this.steering.goal(), this.side);
        let before = seen(self);
        match message {
            Msg::Measure => self.side = canvas::device_width(&self.canvas).min(MOST_PIXELS),
            Msg::Frame(milliseconds) => self.steering.fly(milliseconds),
            Msg::Command(command) => self.steering.obey(command, !page::prefers_stillness()),
            Msg::Pointer(event) => self.follow(&event),
            Msg::Wheel(event) => self.steering.zoom(zoom_of(&event), self.point(&event)),
        }
        let start = || Frames::start(ctx.link().callback(Msg::Frame));
        self.frames = self.steering.is_flying().then(|| self.frames.take().unwrap_or_else(start));
        before != seen(self)
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (link, columns) = (ctx.link(), &ctx.props().columns);
        let (camera, goal) = (self.steering.camera(), self.steering.goal());
        let (pointer, is_whole) = (link.callback(Msg::Pointer), camera.is_whole());
        let nearest = (!goal.is_whole()).then(|| goal.nearest_queen(columns, MIDDLE));
        let caption = html! {
            <>
                {text(words::in_view(goal.span.round() as u32))}
                if let Some(queen) = nearest {
                    {text(words::nearest(queen.row, queen.column))}
                } else {
                    {text(words::ZOOM_HINT)}
                }
            </>
        };
        html! {
            <div class="map">
                <div
                    class={classes!("sky", (!is_whole).then_some("magnified"))}
                    role="img"
                    aria-label={words::picture(columns.size())}
                    tabindex="0"
                    onpointerdown={&pointer}
                    onpointermove={&pointer}
                    onpointerup={&pointer}
                    onpointercancel={&pointer}
                    onwheel={link.batch_callback(move |event| on_wheel(event, is_whole))}
                    onkeydown={link.batch_callback(on_key)}
                >
                    {overlay::floor(camera)}
                    <canvas ref={&self.canvas} />
                    {overlay::crowns(camera, columns)}
                </div>
                if !goal.is_whole() {
                    {arrows(&link.callback(|(right, down)| Msg::Command(Command::Pan(right, down))))}
                }
                {bar(caption, Some(goal), &link.callback(Msg::Command))}
            </div>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        if self.side > 0 {
            pixels::scatter(
                &mut self.pixels,
                self.side,
                self.steering.camera(),
                &ctx.props().columns,
            );
            canvas::show_square(&self.canvas, self.side as u32, self.pixels.as_flattened());
        }
    }
}

fn bar(caption: Html, goal: Option<Camera>, on_command: &Callback<Command>) -> Html {
    let can = |command| match command {
        Command::WholeBoard | Command::ZoomOut => goal.is_some_and(|goal| !goal.is_whole()),
        _ => goal.is_some(),
    };
    html! {
        <div class="bearings">
            <p class="muted" aria-live="polite">{caption}</p>
            for (command, label, icon, shortcut) in LENSES {
                <Button {label} {icon} {shortcut} class="round" enabled={can(command)} on_press={on_command.reform(move |()| command)} />
            }
        </div>
    }
}

/// The board before it has queens.
pub fn blank(size: u32) -> Html {
    html! {
        <div class="map">
            <div class="sky" role="img" aria-label={words::blank(size)}>{overlay::floor(Camera::whole(size))}</div>
            {bar(text(words::in_view(size)), None, &Callback::noop())}
        </div>
    }
}
