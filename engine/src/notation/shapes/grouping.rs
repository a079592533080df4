//! Tells where one board ends and the next begins, among queens that are named one by one.

use std::ops::Range;

use crate::notation::text::{Gap, Spacing, Text};

/// Which queens make each board, given their tokens and the `side` of the board that they reach.
pub fn boards(text: &Text, spans: &[Range<usize>], side: usize) -> Vec<Range<usize>> {
    if spans.is_empty() {
        return vec![];
    }
    let gaps: Vec<_> = spans.windows(2).map(|pair| text.gap(pair[0].end..pair[1].start)).collect();
    let own_brackets = gaps.iter().map(|gap| gap.closed).min().unwrap_or(0);
    let cut_at = |is_cut: &dyn Fn(&Gap) -> bool| {
        let cuts = (1..).zip(&gaps).filter(|(_, gap)| gap.closed > own_brackets || is_cut(gap));
        let mut start = 0;
        let ends = cuts.map(|(end, _)| end).chain([spans.len()]);
        ends.map(|end| std::mem::replace(&mut start, end)..end).collect::<Vec<_>>()
    };

    // A line or a paragraph that fills a board stands apart. Shorter ones run on until a title.
    for spacing in [Spacing::NextLine, Spacing::Blank] {
        let boards = cut_at(&|gap| gap.spacing >= spacing);
        let are_nearly_full =
            spans.len() > side && boards.iter().all(|board| board.len() + 1 >= side.max(4));
        let is_any_full = boards.iter().any(|board| board.len() >= side.max(4));
        if boards.len() > 1 && (are_nearly_full || is_any_full) {
            return boards;
        }
    }
    // What every queen has in front of it is no board's title.
    let is_titled = |gap: &Gap| gap.spacing == Spacing::Title;
    let titles: [&dyn Fn(&Gap) -> bool; 2] =
        [&|gap| is_titled(gap) || gap.is_captioned, &is_titled];
    cut_at(titles.into_iter().find(|is_cut| !gaps.iter().all(is_cut)).unwrap_or(&|_| false))
}

/// Cuts boards that follow one another with nothing between them, where the `place` of their queens
/// goes through the same rows, or columns, again and again.
pub fn cut_repeats<T: Copy + PartialEq>(
    boards: Vec<Range<usize>>,
    side: usize,
    place: impl Fn(usize) -> [T; 2],
) -> Vec<Range<usize>> {
    [0, 1].into_iter().fold(boards, |boards, axis| {
        cut_periods(boards, side, |index| place(index)[axis], |index| place(index)[1 - axis])
    })
}

fn cut_periods<T: PartialEq>(
    boards: Vec<Range<usize>>,
    side: usize,
    key: impl Fn(usize) -> T,
    value: impl Fn(usize) -> T,
) -> Vec<Range<usize>> {
    let mut cut = Vec::new();
    for board in boards {
        let Range { start, end } = board;
        let period = (1..board.len().min(27)).find(|step| key(start + step) == key(start));
        let repeats = |&period: &usize| {
            // Full lines one after another are one crowded board.
            let is_scattered =
                |index| value(index) != value(start) || value(index + period) == value(index);
            period + 1 >= side.max(5)
                && board.len() >= 2 * period
                && (start..start + period).any(is_scattered)
                && (start + period..end).all(|index| key(index) == key(index - period))
        };
        let length = period.filter(repeats).unwrap_or(board.len());
        cut.extend(board.step_by(length).map(|start| start..end.min(start + length)));
    }
    cut
}
