//! Paints squares of the floor on a canvas, in the colours of the style sheet.

use gloo::utils::{document, window};
use js_sys::{Object, Reflect};
use queens_engine::board::{Position, Size, Square, SquareSet};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::{
    board::model::{Colour, Floor},
    browser::canvas,
};

/// Phones refuse a canvas of more pixels a side.
const LARGEST: u32 = 4096;
/// How much of a tile shows where only the pencil rules it out.
const DIM: f64 = 0.2;

pub struct Painter {
    canvas: HtmlCanvasElement,
    /// There once the canvas is on the page.
    sheet: Option<Sheet>,
}

/// All that stays the same from move to move.
struct Sheet {
    context: CanvasRenderingContext2d,
    size: Size,
    pixels: (f64, f64),
    holes: SquareSet,
    /// Each with its bright and its dark colour: the two of the chequer, or the regions.
    areas: Vec<(SquareSet, [String; 2])>,
    /// The gap around a tile, in squares.
    gap: f64,
    hole: [String; 2],
    cross: [String; 2],
}

impl Painter {
    pub fn new() -> Self {
        let canvas =
            document().create_element("canvas").expect("it is a valid name").unchecked_into();
        Self { canvas, sheet: None }
    }

    pub const fn canvas(&self) -> &HtmlCanvasElement {
        &self.canvas
    }

    /// Gives the canvas the screen's own pixels, and reads the colours. All squares then need painting.
    pub fn fit(&mut self, board: &Position) {
        self.sheet = Sheet::new(&self.canvas, board);
    }

    pub fn paint(&self, squares: SquareSet, floor: &Floor) {
        let Some(sheet) = self.sheet.as_ref().filter(|_| !squares.is_empty()) else { return };
        for (area, [_, dark]) in &sheet.areas {
            sheet.fill(squares & *area, dark, 1.0, None);
        }
        self.paint_tiles(squares, floor, 1.0);
        sheet.crosses(squares & (floor.crosses - floor.pencilled), false);
        sheet.crosses(squares & floor.pencilled, true);
    }

    /// Lays what is bright on `floor` over what is there.
    pub fn paint_tiles(&self, squares: SquareSet, floor: &Floor, opacity: f64) {
        let Some(sheet) = self.sheet.as_ref().filter(|_| !squares.is_empty()) else { return };
        let tile = (!floor.is_flat).then_some((sheet.gap, 0.0));
        for (area, [bright, _]) in &sheet.areas {
            sheet.fill(squares & *area & floor.lit, bright, opacity, tile);
            sheet.fill(squares & *area & floor.dim, bright, opacity * DIM, tile);
        }
        // The far wall of a hole catches the light.
        sheet.fill(squares & sheet.holes, &sheet.hole[0], 1.0, Some((0.1, 0.0)));
        sheet.fill(squares & sheet.holes, &sheet.hole[1], 1.0, Some((0.1, 0.13)));
    }
}

impl Sheet {
    fn new(canvas: &HtmlCanvasElement, board: &Position) -> Option<Self> {
        let (width, height) = canvas::device_size(canvas);
        let (width, height) = (width.min(LARGEST), height.min(LARGEST));
        let style = window().get_computed_style(canvas).ok()?.filter(|_| width > 0)?;
        if (canvas.width(), canvas.height()) != (width, height) {
            canvas.set_width(width);
            canvas.set_height(height);
        }
        // An opaque canvas is quicker to put on the screen.
        let options = Object::new();
        Reflect::set(&options, &"alpha".into(), &false.into()).ok()?;
        let context =
            canvas.get_context_with_context_options("2d", &options).ok()??.unchecked_into();
        let colours = |names: [&str; 2]| {
            names.map(|name| style.get_property_value(&format!("--{name}")).unwrap_or_default())
        };
        let size = board.size();
        let areas = match board.regions() {
            Some(regions) => {
                let area = |(region, colour): (_, Colour)| {
                    (
                        regions.squares(region),
                        colours([colour.name(), &format!("{}-shade", colour.name())]),
                    )
                };
                Colour::of(regions).into_iter().map(area).collect()
            }
            None => {
                let light = super::geometry::light_squares(size);
                vec![
                    (light, colours(["lit-light", "shade-light"])),
                    (size.squares() - light, colours(["lit-dark", "shade"])),
                ]
            }
        };
        Some(Self {
            context,
            size,
            pixels: (width.into(), height.into()),
            holes: board.blocked(),
            areas,
            gap: if board.regions().is_some() { 0.015 } else { 0.04 },
            hole: colours(["hole-wall", "hole"]),
            cross: colours(["cross", "pencil"]),
        })
    }

    /// Its left and top edges, width and height, in whole pixels so that no seam shows.
    fn bounds(&self, square: Square) -> [f64; 4] {
        let edge = |index: u8, pixels: f64| {
            (f64::from(index) * pixels / f64::from(self.size.get())).round()
        };
        let (column, row, (across, down)) = (square.file(), self.size.row_of(square), self.pixels);
        let (left, top) = (edge(column, across), edge(row, down));
        [left, top, edge(column + 1, across) - left, edge(row + 1, down) - top]
    }

    /// Fills whole squares, or rounded tiles with a gap all round and a further one below.
    fn fill(&self, squares: SquareSet, colour: &str, opacity: f64, tile: Option<(f64, f64)>) {
        if squares.is_empty() {
            return;
        }
        let context = &self.context;
        context.set_fill_style_str(colour);
        context.set_global_alpha(opacity);
        for [x, y, width, height] in squares.iter().map(|square| self.bounds(square)) {
            let Some((share, below)) = tile else {
                context.fill_rect(x, y, width, height);
                continue;
            };
            let gap = (share * width).round().max(0.5);
            context.begin_path();
            let (inner_width, inner_height) =
                (width - 2.0 * gap, height * (1.0 - below) - 2.0 * gap);
            let _ = context.round_rect_with_f64(
                x + gap,
                y + gap,
                inner_width,
                inner_height,
                (0.06 + 1.75 * share).min(0.13) * width,
            );
            context.fill();
        }
    }

    /// A pencilled cross is four strokes that do not meet.
    fn crosses(&self, squares: SquareSet, is_pencilled: bool) {
        if squares.is_empty() {
            return;
        }
        let (context, side) = (&self.context, self.pixels.0 / f64::from(self.size.get()));
        let (inner, outer) =
            if is_pencilled { (0.075 * side, 0.16 * side) } else { (0.0, 0.11 * side) };
        context.set_stroke_style_str(&self.cross[usize::from(is_pencilled)]);
        context.set_global_alpha(1.0);
        context.set_line_width((0.05 * side).max(1.5));
        context.set_line_cap("round");
        context.begin_path();
        for [left, top, width, height] in squares.iter().map(|square| self.bounds(square)) {
            let (x, y) = (left + width / 2.0, top + height / 2.0);
            for (across, down) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
                context.move_to(x + across * inner, y + down * inner);
                context.line_to(x + across * outer, y + down * outer);
            }
        }
        context.stroke();
    }
}
