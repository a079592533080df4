//! A stream of 32-bit numbers, which plain JavaScript can follow as fast as it can any other.

/// Doty-Humphrey's generator sfc32.
#[derive(Clone, Copy, Debug)]
pub(super) struct Random([u32; 4]);

impl Random {
    pub(super) fn new(seed: u64) -> Self {
        let mut random = Self([0, seed as u32, (seed >> 32) as u32, 1]);
        // Seeds that are alike start out alike.
        for _ in 0..16 {
            random.below(1);
        }
        random
    }

    /// A number from 0 up to, but not including, `bound`.
    pub(super) fn below(&mut self, bound: u32) -> u32 {
        let [a, b, c, counter] = self.0;
        let drawn = a.wrapping_add(b).wrapping_add(counter);
        self.0 = [
            b ^ b >> 9,
            c.wrapping_add(c << 3),
            c.rotate_left(21).wrapping_add(drawn),
            counter.wrapping_add(1),
        ];
        // With 31 bits the product is exact in a double too.
        ((u64::from(drawn >> 1) * u64::from(bound)) >> 31) as u32
    }
}
