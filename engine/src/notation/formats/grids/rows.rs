//! Finds whatever could be a row of a grid.

use std::ops::Range;

use crate::notation::{
    proposal::Question,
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
    /// A table, where nothing between two separators is an empty square.
    MaybeBlank,
}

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
        runs.iter().filter(|run| run.len() > 1 && !run.is_enclosed).find_map(|run| {
            let Range { start, end } = run.span();
            let labels = Self { left: is_second(start), right: is_second(end - 1) };
            let mut squares =
                run.values(text).skip(labels.left.into()).take(run.len() - labels.count());
            (labels != Self::NONE
                && squares.all(|at| text.number(at).is_none_or(|_| is_bits(text, at))))
            .then_some(labels)
        })
    }

    pub fn count(self) -> usize {
        usize::from(self.left) + usize::from(self.right)
    }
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
    pub fn find(question: &Question, cells: Cells, labels: Labels) -> Option<Self> {
        let text = question.text;
        let mut rows = Self {
            all: Vec::new(),
            labels,
            headings: Vec::new(),
            marks: Vec::new(),
            numbers: Vec::new(),
        };
        let mut values = Vec::new();
        for run in question.runs.iter().filter(|run| run.len() > 0) {
            values.clear();
            values.extend(run.values(text));
            if !run.is_enclosed && is_heading(text, &values) {
                rows.headings.push(run.span());
            } else if cells == Cells::Marked {
                rows.add_run(text, run, &values);
            }
        }
        if cells == Cells::MaybeBlank {
            text.tokens.line_spans().for_each(|line| rows.add_table_row(text, line));
            let has_content = rows.all.len() >= 4 || rows.marks.iter().any(|&mark| mark != BLANK);
            (has_content && rows.marks.contains(&BLANK)).then_some(())?;
        }
        let steps = rows.numbers.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) == 1).count();
        (labels == Labels::NONE || steps * 2 >= rows.numbers.len().max(1)).then_some(rows)
    }

    pub fn marks(&self, row: &Row) -> &[char] {
        &self.marks[row.marks.start as usize..row.marks.end as usize]
    }

    fn add_run(&mut self, text: &Text, run: &Run, mut values: &[usize]) {
        let label = self.label(text, values);
        if label.is_some() {
            values =
                &values[self.labels.left.into()..values.len() - usize::from(self.labels.right)];
        }
        let is_one_number =
            matches!(*values, [at] if text.spelling(at).len() == 1 && text.kind(at) != Kind::Marks);
        if is_one_number || run.in_prose && !could_be_row_among_words(text, run, values) {
            return;
        }
        let before = self.all.len();
        if values.len() > 1 && are_rows(text, values) {
            values
                .iter()
                .for_each(|&at| self.add(text, at..at + 1, [Some(at)].into_iter(), run.in_prose));
        } else {
            self.add(text, run.span(), values.iter().copied().map(Some), run.in_prose);
        }
        self.numbers.extend(label.filter(|_| self.all.len() > before));
    }

    fn add_table_row(&mut self, text: &Text, line: Range<usize>) {
        let start =
            line.clone().rfind(|&at| text.kind(at) == Kind::Link).map_or(line.start, |at| at + 1);
        let is_table = |kind: &Kind| kind.is_value() || *kind == Kind::Separator;
        let separators = || {
            (start..line.end)
                .filter(|&at| text.kind(at) == Kind::Separator)
                .map(|at| text.spelling(at))
        };
        let is_filler = |at| text.kind(at) == Kind::Marks && text.spelling(at).starts_with(EMPTY);
        if !text.kinds(start..line.end).iter().all(is_table) || (start..line.end).any(is_filler) {
            return;
        }
        let Some(delimiter) = separators().find(|&c| c == "|").or_else(|| separators().next())
        else {
            return;
        };
        let mut cells = vec![None];
        for at in start..line.end {
            match cells.last_mut() {
                _ if text.spelling(at) == delimiter => cells.push(None),
                _ if text.kind(at) == Kind::Separator => {}
                Some(cell @ None) => *cell = Some(at),
                _ => cells.push(Some(at)),
            }
        }
        let mut cells = &cells[..];
        if delimiter == "|" {
            cells = cells.strip_prefix(&[None]).unwrap_or(cells);
            cells = cells.strip_suffix(&[None]).unwrap_or(cells);
        }
        let values: Vec<_> = cells.iter().flatten().copied().collect();
        if is_heading(text, &values) {
            return;
        }
        let ends =
            [cells.first(), cells.last()].map(|cell| cell.copied().flatten().unwrap_or(line.end));
        let label =
            (cells.len() > 2).then(|| self.label(text, &[ends[0], ends[0], ends[1]])).flatten();
        if label.is_some() {
            cells = &cells[self.labels.left.into()..cells.len() - usize::from(self.labels.right)];
        }
        self.numbers.extend(label);
        self.add(text, start..line.end, cells.iter().copied(), false);
    }

    /// The number or letter at the ends of a row, if it has one where they belong.
    fn label(&self, text: &Text, values: &[usize]) -> Option<i64> {
        let at = match (self.labels.left, self.labels.right) {
            _ if values.len() <= self.labels.count() => None,
            (true, _) => values.first(),
            (false, true) => values.last(),
            (false, false) => None,
        };
        ordinal(text, *at?)
    }

    fn add(
        &mut self,
        text: &Text,
        span: Range<usize>,
        cells: impl Iterator<Item = Option<usize>> + Clone,
        in_prose: bool,
    ) {
        let (start, count) = (self.marks.len(), cells.clone().count());
        // Some programs mark each queen with its own number.
        let is_zero = |cell: &Option<usize>| cell.is_some_and(|at| text.spelling(at) == "0");
        let has_own_number = || count >= 4 && cells.clone().filter(is_zero).count() + 1 == count;
        for cell in cells.clone() {
            let Some(at) = cell else {
                self.marks.push(BLANK);
                continue;
            };
            let spelling = text.spelling(at);
            match (text.kind(at), spelling.as_bytes()) {
                (Kind::Marks, [] | b"  " | b"   ") => self.marks.push(BLANK),
                // A cell of `|___|_Q_|`.
                (Kind::Marks, [b'_', mark, b'_']) if count >= 4 => {
                    self.marks.push(marks::usual((*mark).into()))
                }
                (Kind::Marks, _) => self.marks.extend(spelling.chars().map(marks::usual)),
                (Kind::Nil, _) => self.marks.push(EMPTY),
                (Kind::Truth, _) => {
                    self.marks.push(if spelling.contains(['f', 'F']) { EMPTY } else { QUEEN })
                }
                (
                    Kind::Number,
                    [bit @ (b'0' | b'1')] | [bit @ (b'0' | b'1'), b'.' | b'e' | b'E', ..],
                ) => self.marks.push((*bit).into()),
                (Kind::Number, _) if is_bits(text, at) && (count == 1 || spelling.len() > 2) => {
                    self.marks.extend(spelling.chars())
                }
                (Kind::Number, [b'1'..=b'9', ..]) if has_own_number() => self.marks.push('1'),
                _ => return self.marks.truncate(start),
            }
        }
        if self.marks.len() > start {
            let (span, marks) =
                (span.start as u32..span.end as u32, start as u32..self.marks.len() as u32);
            self.all.push(Row { span, marks, in_prose, gap: Gap::default() });
        }
    }
}

fn is_bits(text: &Text, at: usize) -> bool {
    text.spelling(at).bytes().all(|byte| matches!(byte, b'0' | b'1'))
}

/// The place of a label in its sequence.
fn ordinal(text: &Text, at: usize) -> Option<i64> {
    let letter =
        || text.is_word(at).then(|| text.spelling(at).as_bytes()[0].to_ascii_lowercase().into());
    text.number(at).filter(|_| text.spelling(at).len() <= 2).or_else(letter)
}

/// Whether the values count the columns: `0 1 2 3` or `a b c d`.
fn is_heading(text: &Text, values: &[usize]) -> bool {
    let shortest = match values.first().and_then(|&at| ordinal(text, at)) {
        Some(0 | 1) => 3,
        Some(first) if first == i64::from(b'a') => 2,
        _ => return false,
    };
    values.len() >= shortest
        && values
            .windows(2)
            .all(|pair| ordinal(text, pair[0]).map(|n| n + 1) == ordinal(text, pair[1]))
}

/// Whether each value is a whole row, as in `[".Q..", "...Q"]`.
fn are_rows(text: &Text, values: &[usize]) -> bool {
    let width = |at: usize| match text.kind(at) {
        Kind::Marks if !matches!(text.spelling(at), "___" | "_Q_" | "  " | "   ") => {
            text.spelling(at).chars().count()
        }
        Kind::Number if is_bits(text, at) => text.spelling(at).len(),
        _ => 0,
    };
    let is_listed = runs::joint(text, values[0], values[1]) != 0;
    // A narrow queen among wide emoji is often padded with a space.
    let is_padded = !text.spelling(values[0]).is_ascii()
        && text.passage(values[0]..values[1] + 1).matches(' ').count() == 1;
    values
        .iter()
        .all(|&at| width(at) > 1 && (is_listed || !is_padded && width(at) == width(values[0])))
}

/// Tells `Row 0: . Q . .` from `Solution 1 ---`, `Solving ...` and `Steps: 1010`.
fn could_be_row_among_words(text: &Text, run: &Run, values: &[usize]) -> bool {
    let Range { start, end } = run.span();
    let is_announced = run.is_enclosed || text.kind_before(start) == Kind::Link;
    let is_long =
        |&at: &usize| text.kind(at) == Kind::Marks && text.spelling(at).chars().nth(1).is_some();
    match *values {
        [at] if !is_long(&at) && text.spelling(at).len() < 4 => {
            run.is_enclosed && text.kind(at) == Kind::Marks && !run.is_argument
        }
        [at] if text.kind(at) != Kind::Marks => {
            is_announced
                && !run.in_tally
                && text.kind(end) == Kind::Break
                && text.kind(at) == Kind::Number
        }
        _ if is_announced => true,
        [at] => {
            text.spelling(at).chars().any(|c| marks::usual(c) == QUEEN)
                && text.spelling(at).len() >= 4
        }
        _ => values.len() >= 3 && !values.iter().any(is_long),
    }
}
