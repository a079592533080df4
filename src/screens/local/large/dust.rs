//! The queens as grains of gold, for a canvas.

use queens_worker::large::Columns;

use super::camera::Camera;

const GOLD: [u8; 3] = [255, 208, 92];
/// Of a view with more rows, which has several queens to a pixel, only a sample is drawn.
const MOST_ROWS: u32 = 1_000_000;
/// How much of the picture's light a dense view has.
const EXPOSURE: f64 = 0.3;

/// Fills `pixels` with a square of RGBA, clear where there is no queen.
pub fn scatter(pixels: &mut Vec<[u8; 4]>, side: usize, camera: Camera, columns: &Columns) {
    pixels.clear();
    pixels.resize(side * side, [GOLD[0], GOLD[1], GOLD[2], 0]);
    let pixels = pixels.as_mut_slice();

    let stride = (camera.span as u32).div_ceil(MOST_ROWS);
    let grain = grain(side as f64, camera.crowd() / f64::from(stride));
    let (grain, scale, (left, top)) = (grain.as_slice(), side as f64 / camera.span, camera.corner);
    let rows = camera.rows();
    // The same sample at every position, so that nothing shimmers in a drag.
    let mut row = rows.start.next_multiple_of(stride);
    while row < rows.end {
        let x = (columns.in_row(row) as f64 + 0.5 - left) * scale;
        if x >= 0.0 && x < side as f64 {
            let (x, y) = (x as isize, ((row as f64 + 0.5 - top) * scale) as isize);
            for &(right, down, light) in grain {
                let (x, y) = ((x + right) as usize, (y + down) as usize);
                if x < side && y < side {
                    let alpha = &mut pixels[y * side + x][3];
                    *alpha = alpha.saturating_add(light);
                }
            }
        }
        row += stride;
    }
}

/// The pixels around a queen and their light. The fewer are in view, the larger each is.
fn grain(side: f64, crowd: f64) -> Vec<(isize, isize, u8)> {
    let spacing = side / crowd.sqrt();
    let radius = (0.1 * spacing).min(side / 220.0).max(0.5);
    let brightness = 255.0 * (EXPOSURE * spacing * spacing).min(1.0);
    let reach = radius.ceil() as isize;
    let pixel = |(right, down): (isize, isize)| {
        let cover = (radius + 0.5 - ((right * right + down * down) as f64).sqrt()).min(1.0);
        (cover > 0.0).then_some((right, down, (cover * brightness) as u8))
    };
    let square = (-reach..=reach).flat_map(|down| (-reach..=reach).map(move |right| (right, down)));
    square.filter_map(pixel).collect()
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
