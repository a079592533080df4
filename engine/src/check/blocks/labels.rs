//! Which size each line of a text is about.

use std::collections::BTreeSet;

use crate::{
    board::Size,
    notation::{Label, Sizes},
};

pub struct Labels {
    all: Vec<Label>,
    /// Whether they are chosen or stated, and not only hinted at by a banner such as `8 queens`.
    pub are_firm: bool,
    /// Whether the text itself states them.
    pub are_stated: bool,
    /// Whether each comes after its output, as `N = 4: ok` does.
    pub follow: bool,
}

impl Labels {
    /// A `chosen` size overrules the text's, unless that has several.
    pub fn new(sizes: Sizes, chosen: Option<Size>, first_data: Option<usize>) -> Self {
        let are_firm = chosen.is_some() || !sizes.stated.is_empty();
        let are_stated = are_firm && chosen.is_none();
        let all = match chosen {
            Some(size) if sizes.clash().is_none() => vec![Label { line: 0, size }],
            _ if are_firm => sizes.stated,
            // `Board with 3 queens` comes again and again, but a run through the sizes has each once.
            _ if sizes.hinted.chunk_by(|a, b| a.size == b.size).count()
                > BTreeSet::from_iter(sizes.hinted.iter().map(|it| it.size)).len() =>
            {
                vec![]
            }
            _ => sizes.hinted,
        };
        let follow = all.first().zip(first_data).is_some_and(|(label, data)| data < label.line);
        Self { all, are_firm, are_stated, follow }
    }

    pub fn at(&self, line: usize) -> Option<Size> {
        let next = self.all.partition_point(|label| label.line < line);
        let is_next = self.follow || self.all.get(next).is_some_and(|label| label.line == line);
        let index = if is_next { next } else { next.saturating_sub(1) };
        self.all.get(index).or(self.all.last()).map(|label| label.size)
    }

    /// Whether the line names its size itself.
    pub fn is_on(&self, line: usize) -> bool {
        self.all.binary_search_by_key(&line, |label| label.line).is_ok()
    }

    pub fn only(&self) -> Option<Size> {
        let first = self.all.first()?.size;
        self.all.iter().all(|label| label.size == first).then_some(first)
    }

    pub fn has(&self, side: usize) -> bool {
        self.all.iter().any(|label| usize::from(label.size) == side)
    }
}
