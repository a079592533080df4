//! Stacks rows into boards.

use super::{
    layout::{is_rule, is_uniform},
    rows::{Row, Rows},
};
use crate::notation::{
    error::ReadError,
    text::{Spacing, Text},
};

pub struct Stack<'a> {
    pub rows: Vec<&'a Row>,
    pub flaw: Option<Flaw>,
}

/// Each has the index of a token on the line to name.
#[derive(Clone, Copy)]
pub enum Flaw {
    Width { at: usize, row: usize, found: usize },
    Height { at: usize, height: usize },
}

impl Flaw {
    pub fn error(self, text: &Text, width: usize) -> ReadError {
        match self {
            Self::Width { at, row, found } => {
                ReadError::RowLength { line: text.line(at), row, found, expected: width }
            }
            Self::Height { at, height } => {
                ReadError::GridHeight { line: text.line(at), width, height }
            }
        }
    }
}

pub fn stacks(rows: &Rows, width: usize) -> Vec<Stack<'_>> {
    let only_rules = rows.all.iter().all(|row| is_rule(rows.marks(row)));
    let mut stacks = Vec::new();
    for block in blocks(&rows.all, width, only_rules) {
        let may_divide = |row: &Row| match rows.marks(row) {
            marks if marks.len() == width => {
                !only_rules && rows.labels.count() == 0 && is_rule(marks)
            }
            marks => is_uniform(marks),
        };
        // Rows that make whole boards as they are hold no rules, unless every board has one.
        let is_ruled_from = |first| block.iter().skip(first).step_by(width + 1).all(may_divide);
        let is_ruled =
            (block.len() + 1) % (width + 1) <= 2 && (is_ruled_from(0) || is_ruled_from(width));
        let is_whole = block.len() == width
            || block.len().is_multiple_of(width)
                && block.iter().all(|row| row.len() == width)
                && !is_ruled;
        let mut kept = Vec::new();
        for row in block {
            if is_whole || !kept.len().is_multiple_of(width) || !may_divide(row) {
                kept.push(row);
            }
        }
        // A narrow stack is more likely a board that has lost its empty squares.
        let is_parted = is_whole && block.iter().any(|row| row.gap.spacing == Spacing::Blank);
        let is_narrow = kept.len() > width
            && (width == 1 || width < 4 && kept.len() == rows.all.len() && !is_parted);
        for own in kept.chunks(if is_narrow { kept.len() } else { width }) {
            let odd = own.iter().position(|row| row.len() != width);
            let flaw = odd.map(|row| Flaw::Width {
                at: own[row].span().start,
                row: row + 1,
                found: own[row].len(),
            });
            let too_low = Flaw::Height { at: kept[0].span().start, height: kept.len() };
            let flaw = flaw.or((own.len() != width || is_narrow).then_some(too_low));
            stacks.push(Stack { rows: own.to_vec(), flaw });
        }
    }
    stacks
}

/// Whether each board has a frame of one mark. In a game, a frame of `#` is blocked squares.
pub fn has_border(rows: &Rows, stacks: &[Stack], width: usize, is_game: bool) -> bool {
    let mark = rows.marks(stacks[0].rows[0])[0];
    let is_edge = |index| index == 0 || index + 1 == width;
    let is_framed = |(index, row): (usize, &&Row)| {
        rows.marks(row)
            .iter()
            .enumerate()
            .all(|(at, &own)| (own == mark) == (is_edge(index) || is_edge(at)))
    };
    width >= 6
        && (matches!(mark, '*' | '+' | '@') || mark == '#' && !is_game)
        && stacks
            .iter()
            .all(|stack| stack.flaw.is_none() && stack.rows.iter().enumerate().all(is_framed))
}

/// The rows between gaps. A blank line counts only where it leaves whole boards.
fn blocks(rows: &[Row], width: usize, only_rules: bool) -> Vec<&[Row]> {
    let own_brackets = rows.iter().skip(1).map(|row| row.gap.closed).min().unwrap_or(0);
    let is_end = |next: &Row| next.gap.spacing == Spacing::Title || next.gap.closed > own_brackets;
    let are_apart = rows.iter().skip(1).all(is_end);
    if width == 1 && !are_apart || rows.len() == width && are_apart && !only_rules {
        return vec![rows];
    }
    let mut blocks = Vec::new();
    for section in rows.chunk_by(|_, next| !is_end(next)) {
        let (mut start, mut end) = (0, 0);
        let is_after_blank = |row: &Row| row.gap.spacing == Spacing::Blank;
        let is_spaced =
            section.iter().filter(|row| is_after_blank(row)).count() * 2 > section.len();
        for paragraph in section.chunk_by(|_, next| is_spaced || !is_after_blank(next)) {
            if end > start && end - start + paragraph.len() > width {
                blocks.push(&section[start..end]);
                start = end;
            }
            end += paragraph.len();
        }
        blocks.push(&section[start..end]);
    }
    blocks
}
