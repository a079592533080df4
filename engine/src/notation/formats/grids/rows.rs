//! Finds whatever could be a row of a grid.

use std::ops::Range;

use super::{
    labels::{Labels, is_heading},
    spaced, table,
};
use crate::notation::{
    runs::{self, Run},
    text::{Gap, Text},
    tokens::{
        Kind,
        marks::{self, BLANK, EMPTY, QUEEN},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cells {
    /// Every square has a mark.
    Marked,
    /// Empty squares are left blank.
    MaybeBlank,
    /// The same, with a separator after the last square too.
    MaybeBlankAndEnded,
    /// Empty squares are spaces, with nothing between them.
    Spaces,
}

#[derive(Clone)]
pub struct Row {
    span: Range<u32>,
    marks: Range<u32>,
    /// Whether words stand on its line.
    pub in_prose: bool,
    /// What stands between it and the row above.
    pub gap: Gap,
}

impl Row {
    pub const fn span(&self) -> Range<usize> {
        self.span.start as usize..self.span.end as usize
    }

    pub fn len(&self) -> usize {
        self.marks.len()
    }

    /// The rows of a grid that is printed as one line of `width` × `width` marks.
    pub fn folded(&self, width: usize) -> Vec<Self> {
        let row = |start| {
            let end = if start == self.marks.start { self.span.end } else { self.span.start };
            Self {
                span: self.span.start..end,
                marks: start..start + width as u32,
                gap: Gap::default(),
                ..*self
            }
        };
        self.marks.clone().step_by(width).map(row).collect()
    }
}

pub struct Rows {
    pub all: Vec<Row>,
    pub labels: Labels,
    /// The lines that number or letter the columns.
    pub headings: Vec<Range<usize>>,
    marks: Vec<char>,
    /// The label of each row that has one.
    numbers: Vec<i64>,
}

impl Rows {
    pub fn find(text: &Text, runs: &[Run], kind: Cells, labels: Labels) -> Option<Self> {
        let mut rows = Self {
            all: Vec::new(),
            labels,
            headings: Vec::new(),
            marks: Vec::new(),
            numbers: Vec::new(),
        };
        let mut cells = Vec::new();
        for run in runs.iter().filter(|run| run.len() > 0) {
            if !run.is_enclosed && is_heading(text, run.values(text)) {
                rows.headings.push(run.span());
            } else if kind == Cells::Marked {
                cells.clear();
                cells.extend(run.values(text).map(Some));
                rows.add_run(text, run, &cells);
            }
        }
        if kind == Cells::Spaces {
            spaced::for_each_row(text, |at, cells| rows.add(text, at..at + 1, cells, false))?;
        } else if kind != Cells::Marked {
            table::for_each_row(text, kind == Cells::MaybeBlankAndEnded, |span, cells| {
                let (label, cells) = labels.split(text, cells);
                rows.numbers.extend(label);
                rows.add(text, span, cells, false);
            });
            let has_content = rows.all.len() >= 4 || rows.marks.iter().any(|&mark| mark != BLANK);
            (has_content && rows.marks.contains(&BLANK)).then_some(())?;
        }
        let steps = rows.numbers.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) == 1).count();
        (labels == Labels::NONE || steps * 2 >= rows.numbers.len().max(1)).then_some(rows)
    }

    pub fn marks(&self, row: &Row) -> &[char] {
        &self.marks[row.marks.start as usize..row.marks.end as usize]
    }

    fn add_run(&mut self, text: &Text, run: &Run, cells: &[Option<usize>]) {
        let (label, cells) = self.labels.split(text, cells);
        let is_one_value = match *cells {
            [Some(at)] if text.kind(at) == Kind::Number => {
                text.spelling(at).len() == 1 || !text.is_bits(at)
            }
            [Some(at)] => text.kind(at) != Kind::Marks && !run.is_enclosed,
            _ => false,
        };
        if is_one_value || run.in_prose && !could_be_row_among_words(text, run, cells) {
            return;
        }
        let before = self.all.len();
        if are_rows(text, cells) {
            cells
                .iter()
                .flatten()
                .for_each(|&at| self.add(text, at..at + 1, &[Some(at)], run.in_prose));
        } else {
            self.add(text, run.span(), cells, run.in_prose);
        }
        self.numbers.extend(label.filter(|_| self.all.len() > before));
    }

    fn add(&mut self, text: &Text, span: Range<usize>, cells: &[Option<usize>], in_prose: bool) {
        let (start, is_wide) = (self.marks.len(), cells.len() >= 4);
        // Some programs mark each queen with its own number.
        let has_own_number = || {
            is_wide
                && cells.iter().flatten().filter(|&&at| text.spelling(at) == "0").count() + 1
                    == cells.len()
        };
        for &cell in cells {
            let spelling = cell.map_or("", |at| text.spelling(at));
            self.marks.push(
                match (cell.map_or(Kind::Marks, |at| text.kind(at)), spelling.as_bytes()) {
                    (Kind::Marks, [] | b"  " | b"   ") => BLANK,
                    (Kind::Marks, &[mark]) => marks::usual(mark.into()),
                    (Kind::Marks, &[b'_', mark, b'_']) if is_wide => marks::usual(mark.into()),
                    (
                        Kind::Number,
                        &[bit @ (b'0' | b'1')] | &[bit @ (b'0' | b'1'), b'.' | b'e' | b'E', ..],
                    ) => bit.into(),
                    (Kind::Nil, _) | (Kind::Number, b"-1") => EMPTY,
                    (Kind::Truth, _) if spelling.contains(['f', 'F']) => EMPTY,
                    (Kind::Truth, _) => QUEEN,
                    (Kind::Square, [b'Q', b'0'..=b'9', ..]) if is_wide => QUEEN,
                    (Kind::Number, [b'1'..=b'9', ..]) if has_own_number() => '1',
                    (kind, _) => {
                        let is_bits = cell.is_some_and(|at| text.is_bits(at))
                            && (cells.len() == 1 || spelling.len() > 2);
                        if kind != Kind::Marks && !is_bits {
                            return self.marks.truncate(start);
                        }
                        self.marks.extend(spelling.chars().map(marks::usual));
                        continue;
                    }
                },
            );
        }
        if self.marks.len() > start {
            let (span, marks) =
                (span.start as u32..span.end as u32, start as u32..self.marks.len() as u32);
            self.all.push(Row { span, marks, in_prose, gap: Gap::default() });
        }
    }
}

/// Whether each cell is a whole row, as in `[".Q..", "...Q"]`.
fn are_rows(text: &Text, cells: &[Option<usize>]) -> bool {
    let [Some(first), Some(second), ..] = *cells else { return false };
    let width = |at: usize| match text.spelling(at) {
        "___" | "_Q_" | "  " | "   " if cells.len() >= 4 => 1,
        row if text.kind(at) == Kind::Marks || text.is_bits(at) => row.chars().count(),
        _ => 1,
    };
    // A narrow queen among wide emoji is often padded with a space.
    let is_padded = || {
        !text.spelling(first).is_ascii()
            && text.passage(first..second + 1).matches(' ').count() == 1
    };
    let mut widths = cells.iter().flatten().map(|&at| width(at));
    widths.clone().all(|width| width > 1)
        && (runs::joint(text, first, second) != 0
            || !is_padded() && widths.all(|other| other == width(first)))
}

/// Tells `Row 0: . Q . .` from `Solution 1 ---`, `Solving ...`, `Steps: 1010` and `x = 1, y = 0`.
fn could_be_row_among_words(text: &Text, run: &Run, cells: &[Option<usize>]) -> bool {
    let Range { start, end } = run.span();
    let is_announced =
        run.is_enclosed || text.is_captioned(start) || text.spelling(start.wrapping_sub(1)) == "/";
    let is_long =
        |at: usize| text.kind(at) == Kind::Marks && text.spelling(at).chars().nth(1).is_some();
    match *cells {
        _ if text.kind(end) == Kind::Link && text.spelling(end) != "/" && cells.len() < 4 => false,
        [Some(at)] if text.kind(at) == Kind::Number => {
            let is_wide = text.spelling(at).len() >= 4 || run.is_enclosed && !run.is_argument;
            is_announced && !run.in_tally && is_wide && !text.is_word(end)
        }
        [Some(at)] if !is_long(at) => run.is_enclosed && !run.is_argument,
        _ if is_announced => true,
        [Some(at)] => {
            text.spelling(at).len() >= 4
                && text.spelling(at).chars().any(|c| marks::usual(c) == QUEEN)
        }
        _ => cells.len() >= 3 && !cells.iter().flatten().any(|&at| is_long(at)),
    }
}
