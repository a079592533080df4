//! Grids: a mark for every square, row by row from the top.

use super::{
    Format, ReadError, Reading, board_size,
    fields::{fields, is_separator},
    lines::{Gap, Line},
    row::{self, BLANK, BLOCKED, EMPTY, GIVEN, QUEEN},
};
use crate::board::{Position, Size, SquareSet};

struct Row {
    line: usize,
    gap: Gap,
    marks: Vec<char>,
    /// Whether this may be a divider, like `----`, rather than a row.
    may_divide: bool,
}

pub fn read(lines: &[&Line]) -> Result<Reading, ReadError> {
    let mut rows = rows(lines)?;
    let width = usual_width(&rows);
    let size = board_size(width)?;
    let mut gap = Gap::None;
    rows.retain_mut(|row| {
        let is_divider = row.may_divide && row.marks.len() != width;
        row.gap = row.gap.max(gap);
        gap = if is_divider { row.gap } else { Gap::None };
        !is_divider
    });

    // Gaps end a board, unless the text is one board or is double-spaced.
    let is_spaced = rows.len() == width || rows.iter().skip(1).all(|row| row.gap != Gap::None);
    let ends_board =
        |gap| rows.len() != width && (gap == Gap::Title || !is_spaced && gap != Gap::None);
    let mut squares = Vec::new();
    for block in rows.chunk_by(|_, next| !ends_board(next.gap)) {
        read_block(block, width, &mut squares)?;
    }
    let queen = queen_mark(&squares)?;
    let positions = squares.chunks(width * width).map(|marks| position(size, marks, queen));
    Ok(Reading::new(Format::Grid, positions.collect::<Result<_, _>>()?))
}

fn rows(lines: &[&Line]) -> Result<Vec<Row>, ReadError> {
    let lines: Vec<_> = lines.iter().filter(|line| !row::is_header(&line.body)).collect();
    let may_divide = |text: &str| row::is_rule(text) || fields(text).next().is_none();
    let drawn = || lines.iter().map(|line| line.body.as_str()).filter(|body| !may_divide(body));
    let labels: Option<Vec<_>> = drawn().map(|body| Some(row::split_label(body)?.0)).collect();
    let is_labelled = labels.is_some_and(|labels| {
        labels.iter().any(|&label| label > 1)
            && labels.len() > 1
            && labels[0].abs_diff(labels[1]) == 1
    });
    let has_copies = is_labelled && drawn().any(ends_with_label);
    let unlabelled = |body| if is_labelled { without_label(body, has_copies) } else { body };

    let mut used = Vec::new();
    for mark in drawn().flat_map(|body| row::marks(unlabelled(body), 0)).flatten() {
        if !used.contains(&mark) && mark != BLOCKED && mark != GIVEN {
            used.push(mark);
        }
    }
    let is_table = matches!(used[..], [mark] if mark != EMPTY);

    let mut rows = Vec::new();
    let mut gap = Gap::None;
    for line in &lines {
        let (body, may_divide) = (unlabelled(&line.body), may_divide(&line.body));
        gap = gap.max(line.gap);
        for text in if is_table { row::split_table(body) } else { row::split(body) } {
            let marks = match is_table {
                true => row::table_marks(text, line.number, is_labelled)?,
                false => row::marks(text, line.number)?,
            };
            if !marks.is_empty() {
                rows.push(Row { line: line.number, gap, marks, may_divide });
                gap = Gap::None;
            }
        }
    }
    Ok(rows)
}

fn ends_with_label(text: &str) -> bool {
    row::split_label(text).is_some_and(|(_, rest)| !text.ends_with(rest))
}

fn without_label(text: &str, has_copy: bool) -> &str {
    match row::split_label(text) {
        Some((0 | 1, rest)) if has_copy => {
            rest.trim_end_matches(is_separator).strip_suffix(['0', '1']).unwrap_or(rest)
        }
        Some((_, rest)) => rest,
        None => text,
    }
}

/// The width of most rows, so that an error names the odd one even if it comes first.
fn usual_width(rows: &[Row]) -> usize {
    let only_dividers = rows.iter().all(|row| row.may_divide);
    let widths = rows.iter().filter(|row| only_dividers || !row.may_divide);
    // Boyer and Moore's majority vote.
    let (mut usual, mut lead) = (0, 0);
    for width in widths.map(|row| row.marks.len()) {
        if lead == 0 {
            usual = width;
        }
        lead += if width == usual { 1 } else { -1 };
    }
    usual
}

/// Adds the marks of one board, or of several with no gap between them.
fn read_block(block: &[Row], width: usize, squares: &mut Vec<char>) -> Result<(), ReadError> {
    let mut height = 0;
    for Row { line, marks, may_divide, .. } in block {
        if marks.len() != width {
            let (row, found) = (height % width + 1, marks.len());
            return Err(ReadError::RowLength { line: *line, row, found, expected: width });
        }
        if !(*may_divide && block.len() != width && height % width == 0) {
            squares.extend(marks);
            height += 1;
        }
    }
    // A narrow stack is more likely a board that has lost its empty squares.
    if height % width != 0 || height > width && width < 4 {
        return Err(ReadError::GridHeight { line: block[0].line, width, height });
    }
    Ok(())
}

/// Settles what `1`, `X`, `O` or `*` means: whichever of queen and empty has no other mark.
fn queen_mark(squares: &[char]) -> Result<char, ReadError> {
    let mut others = squares.iter().filter(|c| ![QUEEN, GIVEN, BLOCKED, EMPTY, BLANK].contains(c));
    let Some(&other) = others.next() else { return Ok(QUEEN) };
    if let Some(&second) = others.find(|&&mark| mark != other) {
        return Err(ReadError::AmbiguousMarks(other, second));
    }
    match (squares.contains(&QUEEN), squares.contains(&EMPTY) || squares.contains(&BLANK)) {
        (true, true) => Err(ReadError::AmbiguousMarks(QUEEN, other)),
        (true, false) => Ok(QUEEN),
        (false, _) => Ok(other),
    }
}

fn position(size: Size, marks: &[char], queen: char) -> Result<Position, ReadError> {
    let marked = |wanted| -> SquareSet {
        let squares =
            (0..size.get()).flat_map(|row| (0..size.get()).map(move |c| size.square(row, c)));
        squares.zip(marks).filter(|(_, mark)| **mark == wanted).map(|(square, _)| square).collect()
    };
    Ok(Position::new(size, marked(GIVEN), marked(BLOCKED))?.with_queens(marked(queen))?)
}

pub fn write(position: &Position) -> String {
    let size = position.size();
    let sets =
        [(position.queens(), QUEEN), (position.given(), GIVEN), (position.blocked(), BLOCKED)];
    let mut text = String::new();
    for row in 0..size.get() {
        for column in 0..size.get() {
            let set = sets.iter().find(|(set, _)| set.contains(size.square(row, column)));
            text.push(set.map_or(EMPTY, |&(_, mark)| mark));
        }
        text.push('\n');
    }
    text.pop();
    text
}
