//! Puts the rows in the order of their boards, without the lines that only look like rows.

use super::rows::{Row, Rows};
use crate::notation::{
    proposal::commonest,
    text::{Gap, Spacing, Text},
    tokens::{Kind, marks},
};

const BREAK: Gap = Gap { spacing: Spacing::Title, closed: 0, is_captioned: false };

/// Gives the width of the boards.
pub fn arrange(text: &Text, rows: &mut Rows) -> Option<usize> {
    let mut all = std::mem::take(&mut rows.all);
    let votes = all.iter().map(|row| {
        let weight = match rows.marks(row) {
            marks if is_rule(marks) => 1,
            [_] => 2,
            marks if is_uniform(marks) || marks.len() == 2 || row.in_prose => 8,
            _ => 16,
        };
        (row.len(), weight)
    });
    let mut width = commonest(votes)?;
    all.retain(|row| row.len() == width || is_damaged(text, row, rows.marks(row)));
    drop_rules(rows, &mut all, width);
    for index in 1..all.len() {
        all[index].gap = text.gap(all[index - 1].span().end..all[index].span().start);
    }
    if let Some(side) = folded_side(rows, &all, width) {
        let fold = |row: &Row| {
            let mut folded = row.folded(if row.len() == width { side } else { row.len() });
            folded[0].gap = BREAK;
            folded
        };
        (all, width) = (all.iter().flat_map(fold).collect(), side);
    } else {
        all = one_below_another(text, all, width);
    }
    rows.all = all;
    Some(width)
}

pub fn is_uniform(marks: &[char]) -> bool {
    marks.iter().all(|&mark| mark == marks[0])
}

/// Whether the row could be a line that is drawn between boards.
pub fn is_rule(marks: &[char]) -> bool {
    matches!(marks[0], '-' | '_' | '*' | '#' | '+' | '~' | marks::BLANK) && is_uniform(marks)
}

/// Whether a row of another width than the rest is still meant as one.
fn is_damaged(text: &Text, row: &Row, marks: &[char]) -> bool {
    let is_number = row.span().len() == 1 && text.kind(row.span().start) == Kind::Number;
    let is_ornament = is_uniform(marks) && !matches!(marks[0], marks::QUEEN | marks::EMPTY | '0');
    !(row.in_prose
        || marks.len() == 1
        || is_ornament
        || is_number && marks.len() < 4 && marks[0] == '1')
}

/// Drops rules as wide as a row, if no row uses their mark.
fn drop_rules(rows: &Rows, all: &mut Vec<Row>, width: usize) {
    let drawn = || all.iter().map(|row| rows.marks(row)).filter(|marks| !is_rule(marks));
    if all.len() != width
        && all.iter().any(|row| is_rule(rows.marks(row)))
        && drawn().next().is_some()
    {
        let unused = ['-', '_', '*', '+']
            .map(|mark| drawn().all(|marks| !marks.contains(&mark)).then_some(mark));
        all.retain(|row| !(is_rule(rows.marks(row)) && unused.contains(&Some(rows.marks(row)[0]))));
    }
}

/// The side of the boards, if each is printed as one long row.
fn folded_side(rows: &Rows, all: &[Row], width: usize) -> Option<usize> {
    let side = width.isqrt();
    let first =
        Some(rows.marks(all.first()?)).filter(|first| first.last() != Some(&marks::BLANK))?;
    let queens = first.iter().filter(|&&mark| !marks::is_filler(mark)).count();
    let is_flat =
        width > 26 && (queens > 0 || all.len() != width) || queens == side && all.len() < width;
    (side >= 4 && side * side == width && is_flat).then_some(side)
}

/// Sorts out boards that are printed side by side.
fn one_below_another(text: &Text, all: Vec<Row>, width: usize) -> Vec<Row> {
    let is_beside = |left: &Row, right: &Row| {
        let mut between = left.span().end..right.span().start;
        right.gap.spacing == Spacing::SameLine
            && between.all(|at| matches!(text.spelling(at), "|" | "\t"))
    };
    if !all.windows(2).any(|pair| is_beside(&pair[0], &pair[1])) {
        return all;
    }
    let lines: Vec<_> = all.chunk_by(is_beside).collect();
    let mut sorted = Vec::new();
    for band in lines
        .chunk_by(|above, below| above.len() == below.len())
        .flat_map(|lines| lines.chunks(width))
    {
        let boards = band[0].len();
        if band.len() < width || boards == 1 || boards == width {
            sorted.extend(band.iter().flat_map(|line| line.iter().cloned()));
            continue;
        }
        for board in 0..boards {
            for (index, line) in band.iter().enumerate() {
                let mut row = line[board].clone();
                row.gap = if index == 0 { BREAK } else { Gap::default() };
                sorted.push(row);
            }
        }
    }
    sorted
}
