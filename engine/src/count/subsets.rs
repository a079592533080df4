use std::iter::successors;

/// The numbers of `len` bits that have so many `ones`, in rising order (Gosper's method).
pub fn subsets(len: u8, ones: u32) -> impl Iterator<Item = u32> {
    let next = |&bits: &u32| {
        let carried = bits + (bits & bits.wrapping_neg());
        Some(carried | (bits ^ carried).checked_shr(bits.trailing_zeros() + 2)?)
    };
    successors(Some((1 << ones) - 1), next).take_while(move |bits| bits >> len == 0)
}
