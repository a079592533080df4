/// A list of fillings that is built with no branch on their contents, which no processor could
/// predict: every candidate is written, and the end moves past it only if it is wanted.
#[derive(Clone, Default)]
pub struct List {
    slots: Vec<u64>,
    len: usize,
}

impl List {
    pub fn as_slice(&self) -> &[u64] {
        &self.slots[..self.len]
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Appends the fillings that have none of `diagonals`, with those added.
    pub fn extend_with_queen(&mut self, fillings: &[u64], diagonals: u64) {
        self.extend(fillings, |filling| (filling | diagonals, filling & diagonals == 0));
    }

    /// Replaces the contents with the fillings that are `wanted`.
    pub fn select(&mut self, fillings: &[u64], wanted: impl Fn(u64) -> bool) -> &[u64] {
        self.clear();
        self.extend(fillings, |filling| (filling, wanted(filling)));
        self.as_slice()
    }

    fn extend(&mut self, fillings: &[u64], candidate: impl Fn(u64) -> (u64, bool)) {
        let mut len = self.len;
        if self.slots.len() < len + fillings.len() {
            self.slots.resize(len + fillings.len(), 0);
        }
        let slots = self.slots.as_mut_slice();
        for &filling in fillings {
            let (value, wanted) = candidate(filling);
            slots[len] = value;
            len += usize::from(wanted);
        }
        self.len = len;
    }
}
