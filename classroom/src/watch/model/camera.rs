//! Which part of the tree is in view, and how fingers move it.

use super::tree::{Spot, Tree};

/// In pixels.
pub type Point = (f64, f64);

const MARGIN: f64 = 14.0;
/// The room for a leaf and for a level at which a queen's name can be read.
const LEGIBLE: Point = (36.0, 48.0);
const ROOMIEST: Point = (110.0, 130.0);
/// How far from a queen a press may land, and how far it may wander.
const REACH: f64 = 26.0;
const SLOP: f64 = 6.0;

/// What the viewer has chosen. By default a whole tree fits, and a part of one can be read.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    /// Pixels for a leaf.
    leaf: Option<f64>,
    /// Without it, the view follows the search.
    centre: Option<Spot>,
}

/// A camera turned on one tree, in a box of some size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub size: Point,
    /// Pixels for a leaf and for a level.
    pub scale: Point,
    centre: Spot,
    /// The pixels for a leaf at which all is in view.
    narrowest: f64,
}

impl Camera {
    pub fn lens(self, tree: &Tree, size: Point, tip: Spot) -> Lens {
        let room = ((size.0 - 2.0 * MARGIN).max(1.0), (size.1 - 2.0 * MARGIN).max(1.0));
        // The last level needs some room below it, and the root has none above.
        let extent = (tree.leaves as f64, tree.levels as f64 + 0.3);
        let fit = ((room.0 / extent.0).min(ROOMIEST.0), (room.1 / extent.1).min(ROOMIEST.1));
        let usual = if tree.is_whole { fit.0 } else { LEGIBLE.0 };
        let narrowest = fit.0.min(LEGIBLE.0);
        let chosen = clamp(self.leaf.unwrap_or(usual), narrowest, ROOMIEST.0);
        let level = match self.leaf {
            None if tree.is_whole => fit.1,
            _ => (chosen * LEGIBLE.1 / LEGIBLE.0).min(1.5 * LEGIBLE.1).max(fit.1),
        };
        let scale = (chosen.max(fit.0), level);
        let within = |wanted: f64, extent: f64, seen: f64| {
            let half = seen.min(extent) / 2.0;
            clamp(wanted, half, extent - half)
        };
        let wanted = self.centre.unwrap_or(tip);
        let centre = (
            within(wanted.0, extent.0, room.0 / scale.0),
            within(wanted.1, extent.1, room.1 / scale.1),
        );
        Lens { size, scale, centre, narrowest }
    }

    /// Moves what `lens` shows by so many pixels.
    pub fn panned(self, lens: &Lens, (right, down): Point) -> Self {
        let centre = (lens.centre.0 - right / lens.scale.0, lens.centre.1 - down / lens.scale.1);
        Self { centre: Some(centre), ..self }
    }

    /// Zooms around a point, or else around whatever the view is on.
    pub fn zoomed(self, lens: &Lens, factor: f64, around: Option<Point>) -> Self {
        let leaf = clamp(lens.scale.0 * factor, lens.narrowest, ROOMIEST.0);
        let centre = around.map(|(x, y)| {
            let shrink = 1.0 - lens.scale.0 / leaf;
            let (right, down) = (x - lens.size.0 / 2.0, y - lens.size.1 / 2.0);
            (
                lens.centre.0 + right / lens.scale.0 * shrink,
                lens.centre.1 + down / lens.scale.1 * shrink,
            )
        });
        Self { leaf: Some(leaf), centre: centre.or(self.centre) }
    }
}

impl Lens {
    pub fn point(&self, (across, down): Spot) -> Point {
        (
            self.size.0 / 2.0 + (across - self.centre.0) * self.scale.0,
            self.size.1 / 2.0 + (down - self.centre.1) * self.scale.1,
        )
    }

    /// The branch that a press is on.
    pub fn branch_at(&self, tree: &Tree, at: Point) -> Option<usize> {
        let away = |index| (distance(self.point(tree.spot(index)), at), index);
        let near = (0..tree.branches.len()).map(away).filter(|&(away, _)| away < REACH);
        near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, index)| index)
    }
}

/// Unlike `f64::clamp` it cannot panic, whatever size the browser gives the box.
pub const fn clamp(value: f64, least: f64, most: f64) -> f64 {
    value.max(least).min(most)
}

fn distance(a: Point, b: Point) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

/// The pointers that are down on the tree.
#[derive(Default)]
pub struct Grip {
    pointers: Vec<(i32, Point)>,
    has_moved: bool,
}

impl Grip {
    pub fn press(&mut self, pointer: i32, at: Point) {
        self.release(pointer);
        self.has_moved = !self.pointers.is_empty();
        self.pointers.push((pointer, at));
    }

    /// One pointer pans, and two pinch.
    pub fn drag(&mut self, pointer: i32, to: Point, camera: Camera, lens: &Lens) -> Option<Camera> {
        let other = self.pointers.iter().find(|(id, _)| *id != pointer).map(|&(_, at)| at);
        let (_, at) = self.pointers.iter_mut().find(|(id, _)| *id == pointer)?;
        self.has_moved |= distance(*at, to) > SLOP;
        let from = self.has_moved.then(|| std::mem::replace(at, to))?;
        Some(match other {
            None => camera.panned(lens, (to.0 - from.0, to.1 - from.1)),
            Some(other) => {
                let factor = distance(to, other) / distance(from, other).max(1.0);
                camera.zoomed(lens, factor, Some(other))
            }
        })
    }

    /// Returns whether that ends a plain press.
    pub fn release(&mut self, pointer: i32) -> bool {
        let before = self.pointers.len();
        self.pointers.retain(|(id, _)| *id != pointer);
        self.pointers.len() < before && !self.has_moved
    }
}
