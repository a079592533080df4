//! The numbers and letters around a grid.

use std::ops::Range;

use crate::notation::{runs::Run, text::Text, tokens::Kind};

/// Which ends of each row have its number or letter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Labels {
    left: bool,
    right: bool,
}

impl Labels {
    pub const NONE: Self = Self { left: false, right: false };

    /// Judges by the first row that is labelled 2 or b, since 0 and 1 could be squares.
    pub fn find(text: &Text, runs: &[Run]) -> Option<Self> {
        let is_second = |at| matches!(text.spelling(at), "2" | "b" | "B");
        let is_square = |at| text.number(at).is_none_or(|number| number <= 1 || text.is_bits(at));
        runs.iter().filter(|run| run.len() > 1 && !run.is_enclosed).find_map(|run| {
            let Range { start, end } = run.span();
            let labels = Self { left: is_second(start), right: is_second(end - 1) };
            let mut squares =
                run.values(text).skip(labels.left.into()).take(run.len() - labels.count());
            (labels != Self::NONE && squares.all(is_square)).then_some(labels)
        })
    }

    pub fn count(self) -> usize {
        usize::from(self.left) + usize::from(self.right)
    }

    /// A row's label, if it has one where they belong, and its squares.
    pub fn split<'a>(
        self,
        text: &Text,
        cells: &'a [Option<usize>],
    ) -> (Option<i64>, &'a [Option<usize>]) {
        let cell = if self.left { cells.first() } else { cells.last() };
        let could_be = self != Self::NONE && cells.len() > self.count();
        match cell.filter(|_| could_be).and_then(|&at| ordinal(text, at?)) {
            Some(label) => {
                (Some(label), &cells[self.left.into()..cells.len() - usize::from(self.right)])
            }
            None => (None, cells),
        }
    }
}

/// The place of a label in its sequence.
fn ordinal(text: &Text, at: usize) -> Option<i64> {
    let letter =
        || text.is_word(at).then(|| text.spelling(at).as_bytes()[0].to_ascii_lowercase().into());
    text.number(at).filter(|_| text.spelling(at).len() <= 2).or_else(letter)
}

/// Whether the values count the columns: `0 1 2 3` or `a b c d`.
pub fn is_heading(text: &Text, mut values: impl Iterator<Item = usize>) -> bool {
    let (first, shortest) = match values.next().and_then(|at| ordinal(text, at)) {
        Some(first @ (0 | 1)) => (first, 3),
        Some(first) if first == i64::from(b'a') => (first, 2),
        _ => return false,
    };
    let next = values
        .try_fold(first + 1, |next, at| (ordinal(text, at) == Some(next)).then_some(next + 1));
    next.is_some_and(|next| next - first >= shortest)
}

/// Whether the run is a heading on the line above or below a grid, with at most a frame between.
pub fn heads_a_grid(text: &Text, run: &Run) -> bool {
    let is_content = |&at: &usize| {
        let is_frame = text.spelling(at).bytes().all(|byte| b"-_".contains(&byte));
        text.kind(at) == Kind::Taken
            || !is_frame
                && !matches!(text.kind(at), Kind::Separator | Kind::Rule | Kind::Open | Kind::Close)
    };
    let is_beside = |at: Option<usize>| at.is_some_and(|at| text.kind(at) == Kind::Taken);
    // `0 1 2 3` may also be a wrong list above its own grid, but nothing is lost with it then.
    !run.is_enclosed
        && run.is_free(text)
        && is_heading(text, run.values(text))
        && (is_beside((run.span().end..text.len()).find(is_content))
            || is_beside((0..run.span().start).rfind(is_content)))
}
