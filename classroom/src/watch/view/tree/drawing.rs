//! The part of the tree that is in view, in as much detail as its scale has room for.
//!
//! All lines and dots of one kind make one path, so a tree of thousands is a few dozen elements.

use std::fmt::Write;

use queens_engine::trace::{Event, Outcome, Trace};
use yew::prelude::*;

use crate::watch::{
    model::{
        camera::Lens,
        tree::{State, Tree},
    },
    words::Names,
};

/// The least radius that holds a name, and the least room for a leaf at which stubs are drawn.
const NAMED: f64 = 10.0;
const STUBBED: f64 = 6.0;
/// A smaller dot is lost in its lines, and thousands of them take most of a frame to paint.
const DOTTED: f64 = 2.0;

/// The kinds of node, from the bottom layer up.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    Ahead,
    Lifted,
    Standing,
    Solved,
}

const CLASSES: [&str; 4] = ["ahead", "left-behind", "standing", "solved"];

pub struct Drawing<'a> {
    tree: &'a Tree,
    trace: &'a Trace,
    names: Names,
    lens: Lens,
    /// Of a node, and of one on the current path.
    radius: f64,
    path_radius: f64,
    edges: [String; CLASSES.len()],
    dots: [String; CLASSES.len()],
    stubs: String,
    /// Under a node whose branches are left out.
    folds: String,
    nodes: Vec<Html>,
}

impl<'a> Drawing<'a> {
    pub fn new(tree: &'a Tree, trace: &'a Trace, names: Names, lens: Lens) -> Self {
        let roomiest = (lens.scale.1 * 0.29).min(24.0);
        let radius = (lens.scale.0 * 0.45).min(roomiest).max(1.0);
        Self {
            tree,
            trace,
            names,
            lens,
            radius,
            path_radius: radius.max(roomiest.min(16.0)),
            edges: Default::default(),
            dots: Default::default(),
            stubs: String::new(),
            folds: String::new(),
            nodes: vec![],
        }
    }

    pub fn view(mut self) -> Html {
        let (step, calls) = (self.trace.step(), self.trace.calls());
        for (index, branch) in self.tree.branches.iter().enumerate() {
            let state = self.tree.state(index, step);
            let pruned = match state {
                State::Lifted if self.lens.scale.0 >= STUBBED => branch.pruned,
                State::Standing => calls.get(usize::from(branch.depth)).map_or(0, |call| {
                    let refuted =
                        call.options.iter().map(|(_, outcome)| *outcome == Outcome::Refuted);
                    refuted.rfold(0, |bits, is_refuted| bits << 1 | u32::from(is_refuted))
                }),
                _ => 0,
            };
            self.add(index, state, pruned);
        }
        // Stubs thin out as their fan gets crowded, so that they stay apart.
        let stub = ((100.0 * self.radius) as u32 / u32::from(self.names.size.get())).clamp(35, 160);
        let style =
            format!("--dot:{}px;--stub:{stub}", (2.0 * self.radius.min(NAMED)).ceil() as u32);
        html! {
            <g {style} class={(self.radius < 4.0).then_some("dense")}>
                for (class, d) in CLASSES.into_iter().zip(self.edges) { <path class={classes!("edges", class)} {d} /> }
                <path class="stubs" d={self.stubs} />
                <path class="folds" d={self.folds} />
                for (class, d) in CLASSES.into_iter().zip(self.dots) { <path class={classes!("points", class)} {d} /> }
                <g>{for self.nodes}</g>
            </g>
        }
    }

    fn add(&mut self, index: usize, state: State, pruned: u32) {
        let branch = &self.tree.branches[index];
        let is_solved = state == State::Lifted || self.trace.event() == Event::Solution;
        let look = match state {
            State::Ahead => Look::Ahead,
            _ if branch.solves && is_solved => Look::Solved,
            State::Lifted => Look::Lifted,
            State::Standing => Look::Standing,
        };
        let (x, y) = self.point(index);
        if let Some(parent) = branch.parent {
            self.edge(parent, index, if state == State::Standing { Look::Standing } else { look });
        }
        if !self.is_in_view((x, y), (x, y)) {
            return;
        }
        for offset in (0..self.names.size.get()).filter(|offset| pruned >> offset & 1 == 1) {
            let (across, down) = self.tooth(offset, state);
            let _ = write!(self.stubs, "M{x} {y}l{across} {down}");
        }
        if branch.folded {
            let (half, down) = (self.radius as i32, (self.lens.scale.1 * 0.62) as i32);
            let _ = write!(self.folds, "M{x} {y}l{half} {down}h-{}z", 2 * half);
        }
        let radius = if state == State::Standing { self.path_radius } else { self.radius };
        match branch.square.filter(|_| radius >= NAMED) {
            Some(square) => self.nodes.push(html! {
                <g class={classes!("node", CLASSES[look as usize])} transform={format!("translate({x} {y})")}>
                    <circle r={(radius as u32).to_string()} />
                    {name(self.names.tag(square), radius)}
                </g>
            }),
            None if radius < DOTTED && matches!(look, Look::Ahead | Look::Lifted) => {}
None => { let _ = write!(self.dots[look as usize], "M{x} {y}h0");
}
        }
    }

    /// An edge leaves its parent by the tooth of its own square, and curves down to the child.
    fn edge(&mut self, parent: usize, child: usize, look: Look) {
        let (from, to) = (self.point(parent), self.point(child));
        if !self.is_in_view(from, to) {
            return;
        }
        let (across, down) = self
            .tooth(self.tree.branches[child].offset, self.tree.state(parent, self.trace.step()));
        let (d, (x, y)) = (&mut self.edges[look as usize], (from.0 + across, from.1 + down));
        let _ = match self.lens.scale.0 >= STUBBED {
            true => write!(d, "M{} {}L{x} {y}Q{} {y} {} {}", from.0, from.1, to.0, to.0, to.1),
            false => write!(d, "M{} {}L{} {}", from.0, from.1, to.0, to.1),
        };
    }

    /// The squares of a line fan out under the queen before it, each in its own direction.
    fn tooth(&self, offset: u8, state: State) -> (i32, i32) {
        let radius = if state == State::Standing { self.path_radius } else { self.radius };
        let n = f64::from(self.names.size.get());
        let across = ((f64::from(offset) + 0.5) / n - 0.5) * radius * 2.3;
        (across.round() as i32, (radius + (self.lens.scale.1 * 0.22).min(radius + 4.0)) as i32)
    }

    fn point(&self, index: usize) -> (i32, i32) {
        let (x, y) = self.lens.point(self.tree.spot(index));
        (x.round() as i32, y.round() as i32)
    }

    fn is_in_view(&self, a: (i32, i32), b: (i32, i32)) -> bool {
        let overlaps =
            |a: i32, b: i32, extent: f64| a.max(b) > -80 && a.min(b) < extent as i32 + 80;
        overlaps(a.0, b.0, self.lens.size.0) && overlaps(a.1, b.1, self.lens.size.1)
    }
}

/// As large as its node has room for.
fn name(name: String, radius: f64) -> Html {
    let size = radius * (2.7 / name.len() as f64).min(1.05);
    html! { <text font-size={(size as u32).to_string()}>{name}</text> }
}
