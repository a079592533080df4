//! The search tree, to be panned, zoomed and pressed.

mod drawing;

use std::rc::Rc;

use drawing::Drawing;
use gloo::{events::EventListener, utils::window};
use queens_engine::{board::Square, trace::Trace};
use queens_ui::controls::Button;
use web_sys::Element;
use yew::prelude::*;

use crate::{
    common::arrows,
    watch::{
        model::{
            camera::{Camera, Grip, Lens, Point, clamp},
            tree::Tree,
        },
        words::{Names, panels},
    },
};

const ZOOM: f64 = 1.6;
/// How far a key or an arrow pans, in pixels.
const NUDGE: f64 = 60.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub tree: Rc<Tree>,
    pub trace: Trace,
    pub names: Names,
    /// A node has been pressed: these are the queens from the root down to it.
    pub on_pick: Callback<Vec<Square>>,
    pub is_projected: bool,
    pub on_project: Callback<bool>,
}

pub struct TreeView {
    frame: NodeRef,
    size: Point,
    camera: Camera,
    grip: Grip,
    _resizing: EventListener,
}

pub enum Msg {
    Resized,
    Pointer(PointerEvent),
    Zoom(f64, Option<Point>),
    Pan(Point),
    Reset,
}

impl TreeView {
    fn lens(&self, Props { tree, trace, .. }: &Props) -> Lens {
        self.camera.lens(tree, self.size, tree.spot(tree.tip(trace.step())))
    }

    fn measure(&self) -> Point {
        let size = |frame: Element| (frame.client_width().into(), frame.client_height().into());
        self.frame.cast().map_or(self.size, size)
    }

    fn follow(&mut self, props: &Props, event: &PointerEvent) {
        let (lens, pointer, at) =
            (self.lens(props), event.pointer_id(), within(&self.frame, event));
        match event.type_().as_str() {
            "pointerdown" if event.button() == 0 => {
                self.grip.press(pointer, at);
                // A drag may leave the tree and come back.
                let _ = self.frame.cast().map(|frame: Element| frame.set_pointer_capture(pointer));
            }
            "pointermove" => {
                self.camera =
                    self.grip.drag(pointer, at, self.camera, &lens).unwrap_or(self.camera);
            }
            ending => {
                if self.grip.release(pointer)
                    && ending == "pointerup"
                    && let Some(branch) = lens.branch_at(&props.tree, at)
                {
                    props.on_pick.emit(props.tree.path(branch));
                }
            }
        }
    }
}

fn within(frame: &NodeRef, event: &MouseEvent) -> Point {
    let corner = frame.cast().map(|frame: Element| frame.get_bounding_client_rect());
    let (left, top) = corner.map_or((0.0, 0.0), |corner| (corner.left(), corner.top()));
    (f64::from(event.client_x()) - left, f64::from(event.client_y()) - top)
}

fn on_wheel(frame: &NodeRef, event: &WheelEvent) -> Msg {
    event.prevent_default();
    if event.delta_x().abs() > event.delta_y().abs() {
        return Msg::Pan((-event.delta_x(), 0.0));
    }
    let turn = clamp(event.delta_y(), -100.0, 100.0);
    Msg::Zoom(1.0 - turn / 400.0, Some(within(frame, event)))
}

fn on_key(event: KeyboardEvent) -> Option<Msg> {
    let by = match event.key().as_str() {
        "ArrowLeft" => (NUDGE, 0.0),
        "ArrowRight" => (-NUDGE, 0.0),
        "ArrowUp" => (0.0, NUDGE),
        "ArrowDown" => (0.0, -NUDGE),
        _ => return None,
    };
    event.prevent_default();
    Some(Msg::Pan(by))
}

impl Component for TreeView {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link().clone();
        Self {
            frame: NodeRef::default(),
            size: (0.0, 0.0),
            camera: Camera::default(),
            grip: Grip::default(),
            _resizing: EventListener::new(&window(), "resize", move |_| {
                link.send_message(Msg::Resized)
            }),
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let (before, lens) = ((self.camera, self.size), self.lens(ctx.props()));
        match message {
            Msg::Resized => self.size = self.measure(),
            Msg::Pointer(event) => self.follow(ctx.props(), &event),
            Msg::Zoom(factor, around) => self.camera = self.camera.zoomed(&lens, factor, around),
            Msg::Pan(by) => self.camera = self.camera.panned(&lens, by),
            Msg::Reset => self.camera = Camera::default(),
        }
        before != (self.camera, self.size)
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props @ &Props { ref tree, ref trace, names, is_projected, ref on_project, .. } =
            ctx.props();
        let (link, frame) = (ctx.link(), self.frame.clone());
        let pointer = link.callback(Msg::Pointer);
        html! {
            <>
                <div
                    ref={&self.frame}
                    class="tree"
                    role="img"
                    aria-label={panels::tree(tree)}
                    tabindex="0"
                    onpointerdown={&pointer}
                    onpointermove={&pointer}
                    onpointerup={&pointer}
                    onpointercancel={&pointer}
                    onwheel={link.callback(move |event| on_wheel(&frame, &event))}
                    onkeydown={link.batch_callback(on_key)}
                >
                    <svg translate="no">{Drawing::new(tree, trace, names, self.lens(props)).view()}</svg>
                </div>
                <p class="key">for (class, name) in panels::TREE_LEGEND { <span {class}>{name}</span> }</p>
                if self.camera != Camera::default() {
                    {arrows(&link.callback(|(right, down): Point| Msg::Pan((-right * NUDGE, -down * NUDGE))))}
                }
                <div class="zoom-buttons">
                    <Button label="Zoom out" icon="less" class="round" on_press={link.callback(|()| Msg::Zoom(1.0 / ZOOM, None))} />
                    <Button label="Zoom in" icon="new" class="round" on_press={link.callback(|()| Msg::Zoom(ZOOM, None))} />
                    <Button label="Reset the view" icon="aim" class="round" on_press={link.callback(|()| Msg::Reset)} />
                    <Button label="Whole screen" icon="expand" class="round" shortcut="F" pressed={is_projected} on_press={on_project.reform(move |()| !is_projected)} />
                </div>
            </>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        if self.measure() != self.size {
            ctx.link().send_message(Msg::Resized);
        }
    }
}
