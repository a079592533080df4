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

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn truncate(&mut self, len: usize) {
        self.len = len;
    }

    /// Lets `write` read the list and add at `most` so many fillings. It tells how many it added.
    pub fn grow(&mut self, most: usize, write: impl FnOnce(&[u64], &mut [u64]) -> usize) {
        self.reserve(most);
        let (old, free) = self.slots.split_at_mut(self.len);
        self.len += write(old, free);
    }

    /// Appends the union of each pair that shares no diagonal, with each other, with `extra` or
    /// with `avoided`. It has `extra` added.
    pub fn extend_with_pairs(&mut self, ones: &[u64], others: &[u64], extra: u64, avoided: u64) {
        let (few, many) = if ones.len() < others.len() { (ones, others) } else { (others, ones) };
        self.reserve(few.len() * many.len());
        for one in few.iter().filter(|&one| one & (extra | avoided) == 0).map(|one| one | extra) {
            self.len = sift(many, &mut self.slots, self.len, |other| {
                (one | other, (one | avoided) & other == 0)
            });
        }
    }

    /// Replaces the contents with the fillings that are `wanted`.
    pub fn select(&mut self, fillings: &[u64], wanted: impl Fn(u64) -> bool) -> &[u64] {
        self.len = 0;
        self.reserve(fillings.len());
        self.len = sift(fillings, &mut self.slots, 0, |filling| (filling, wanted(filling)));
        self.as_slice()
    }

    /// Replaces the contents with `fillings`: first those that leave `diagonal` free, then the rest.
    pub fn partition(&mut self, fillings: &[u64], diagonal: u64) -> (&[u64], &[u64]) {
        self.len = 0;
        self.reserve(fillings.len());
        self.len = fillings.len();
        let (slots, mut leaving) = (&mut self.slots[..self.len], 0);
        for (seen, &filling) in fillings.iter().enumerate() {
            slots[leaving] = filling;
            slots[fillings.len() - 1 - (seen - leaving)] = filling;
            leaving += usize::from(filling & diagonal == 0);
        }
        slots.split_at(leaving)
    }

    fn reserve(&mut self, more: usize) {
        if self.slots.len() < self.len + more {
            self.slots.resize(self.len + more, 0);
        }
    }
}

/// Writes the wanted candidates after the first `len` of `slots`, and returns the new length.
pub fn sift(
    fillings: &[u64],
    slots: &mut [u64],
    mut len: usize,
    candidate: impl Fn(u64) -> (u64, bool),
) -> usize {
    for &filling in fillings {
        let (value, wanted) = candidate(filling);
        slots[len] = value;
        len += usize::from(wanted);
    }
    len
}
