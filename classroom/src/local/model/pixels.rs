//! The queens as a night sky, for a canvas. Where they are too many to tell apart they are a blue
//! haze, with a sample of them as gold stars.

use std::array;

use queens_worker::large::Columns;

use super::camera::Camera;

/// RGBA at even steps from no light to the most.
const RAMP: [[u8; 4]; 6] = [
    [40, 52, 160, 0],
    [54, 68, 176, 150],
    [98, 96, 204, 220],
    [214, 150, 130, 255],
    [250, 196, 84, 255],
    [255, 218, 112, 255],
];
/// The mean light of the haze, and the most that one queen adds to it, out of 255.
const HAZE: (f64, f64) = (36.0, 100.0);
/// Of a view with more rows, which has several queens to a pixel, the haze too is a sample.
const MOST_ROWS: u32 = 1_000_000;
/// For each size of star: the most in view, and the radius as a share of the picture.
const STARS: [(f64, f64); 2] = [(3000.0, 1.0 / 900.0), (400.0, 1.0 / 330.0)];

/// How the queens of every so many rows are drawn.
struct Layer {
    stride: u32,
    /// In pixels.
    radius: f64,
    light: f64,
}

/// Fills `pixels` with a square of RGBA, clear where there is no queen.
pub fn scatter(pixels: &mut Vec<[u8; 4]>, side: usize, camera: Camera, columns: &Columns) {
    pixels.clear();
    pixels.resize(side * side, [0; 4]);
    let stride = (camera.span as u32).div_ceil(MOST_ROWS);
    let pixels_a_queen = (side * side) as f64 * f64::from(stride) / camera.crowd();
    let haze = Layer { stride, radius: 0.0, light: (HAZE.0 * pixels_a_queen).min(HAZE.1) };
    let stars = STARS.map(|(most, radius)| {
        // With powers of two, a star stays one all the way in.
        let stride = ((camera.crowd() / most).ceil() as u32).next_power_of_two();
        Layer { stride, radius: radius * side as f64, light: 255.0 }
    });
    for layer in stars.iter().chain([&haze]) {
        shine(layer, pixels, side, camera, columns);
    }
    let palette: [_; 256] = array::from_fn(colour);
    for pixel in pixels {
        *pixel = palette[pixel[3] as usize];
    }
}

/// Adds light to the last byte of each pixel.
fn shine(layer: &Layer, pixels: &mut [[u8; 4]], side: usize, camera: Camera, columns: &Columns) {
    let (disc, rows) = (disc(layer), camera.rows());
    let (disc, scale, (left, top)) = (disc.as_slice(), side as f64 / camera.span, camera.corner);
    // The same sample at every position, so that nothing shimmers in a drag.
    let mut row = rows.start.next_multiple_of(layer.stride);
    while row < rows.end {
        let x = (columns.in_row(row) as f64 + 0.5 - left) * scale;
        if x >= 0.0 && x < side as f64 {
            let (x, y) = (x as isize, ((row as f64 + 0.5 - top) * scale) as isize);
            for &(right, down, light) in disc {
                let (x, y) = ((x + right) as usize, (y + down) as usize);
                if x < side && y < side {
                    let sum = &mut pixels[y * side + x][3];
                    *sum = sum.saturating_add(light);
                }
            }
        }
        row += layer.stride;
    }
}

/// The pixels around a queen, and their light.
fn disc(&Layer { radius, light, .. }: &Layer) -> Vec<(isize, isize, u8)> {
    let (radius, reach) = (radius.max(0.5), radius.ceil() as isize);
    let pixel = |(right, down): (isize, isize)| {
        let cover = (radius + 0.5 - ((right * right + down * down) as f64).sqrt()).min(1.0);
        (cover > 0.0).then_some((right, down, (cover * light) as u8))
    };
    let square = (-reach..=reach).flat_map(|down| (-reach..=reach).map(move |right| (right, down)));
    square.filter_map(pixel).collect()
}

fn colour(light: usize) -> [u8; 4] {
    let along = light * (RAMP.len() - 1);
    let (from, to, share) = (RAMP[along / 256], RAMP[along / 256 + 1], along % 256);
    array::from_fn(|part| {
        ((usize::from(from[part]) * (256 - share) + usize::from(to[part]) * share) / 256) as u8
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_queen_in_view_lights_its_own_square() {
        let columns: Vec<_> = (0..40).map(|row| row * 7 % 40).collect();
        let camera = Camera { size: 40.0, corner: (10.0, 20.0), span: 10.0 };
        let mut pixels = vec![];
        scatter(&mut pixels, 100, camera, &Columns::pack(&columns).unwrap());
        for (down, right) in (0..100).map(|square| (square / 10, square % 10)) {
            let is_lit = pixels[(down * 10 + 5) * 100 + right * 10 + 5][3] > 0;
            assert_eq!(is_lit, columns[20 + down] as usize == 10 + right);
        }
    }
}
