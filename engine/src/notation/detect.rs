//! Tells the formats apart and hands each line to its reader.

use super::{
    Format, ReadError, Reading, fen,
    fields::{digits, fields, groups, number, only_field},
    grid, indices,
    lines::{Gap, Line, Text},
    row, squares,
};
use crate::board::{Position, Size};

pub fn read(Text { mut lines, size, title }: Text, current: Size) -> Result<Reading, ReadError> {
    if !lines.iter().any(Line::has_fields) {
        return match (title, size) {
            (Some(title), _) => Err(ReadError::NotAPosition(title)),
            (None, Some(size)) => Ok(Reading::new(Format::Squares, vec![Position::empty(size)])),
            (None, None) => Err(ReadError::Empty),
        };
    }
    let counts = take_counts(&mut lines);
    let formats = formats(&lines);

    // Programs often print each solution twice, as a list and as a grid. The two must agree.
    let mut first: Option<(usize, Reading)> = None;
    let mut done = Vec::new();
    for (line, &format) in lines.iter().zip(&formats) {
        let Some(format) = format.filter(|format| !done.contains(format)) else { continue };
        done.push(format);
        let is_own = |other: Option<Format>| other.unwrap_or(Format::Grid) == format;
        let own = lines.iter().zip(&formats).filter(|(_, other)| is_own(**other));
        let own: Vec<_> = own.map(|(line, _)| line).collect();
        let known = size.or(first.as_ref().map(|(_, reading)| reading.positions[0].size()));
        let reading = match format {
            Format::Squares => squares::read(&own, known, current)?,
            Format::Fen => fen::read(&own)?,
            Format::Indices => indices::read(&own)?,
            Format::Grid => grid::read(&own)?,
        };
        check_sizes(&reading, known, line)?;
        match &first {
            None => first = Some((line.number, reading)),
            Some((_, first)) if first.positions == reading.positions => {}
            Some((start, _)) => return Err(ReadError::MixedFormats(*start, line.number)),
        }
    }
    let (_, reading) = first.ok_or(ReadError::Empty)?;
    check_counts(&counts, &reading)?;
    Ok(reading)
}

/// The format of each line. A line with none is a rule or a blank, which only a grid has use for.
fn formats(lines: &[Line]) -> Vec<Option<Format>> {
    let mut formats: Vec<_> = lines.iter().map(|line| format(&line.body)).collect();
    let is_drawn = formats.contains(&Some(Format::Grid));
    let numbers = lines.iter().zip(&formats).filter(|(_, f)| **f == Some(Format::Indices));
    let (mut bit_rows, mut lists, mut widest) = (0, 0, 0);
    for group in numbers.flat_map(|(line, _)| groups(&line.body)) {
        *(if is_bits(group) { &mut bit_rows } else { &mut lists }) += 1;
        widest = widest.max(fields(group).count());
    }
    let is_flat = (bit_rows, lists) == (1, 0)
        && indices::may_be_flat_grid(widest)
        && lines.iter().all(|line| fields(&line.body).all(|field| number(field) <= Some(1)));
    if is_drawn || is_flat || bit_rows > lists.max(1) {
        for (line, format) in lines.iter().zip(&mut formats) {
            let is_grid = groups(&line.body).all(is_bits) || row::is_header(&line.body);
            if *format == Some(Format::Indices) && is_grid {
                *format = Some(Format::Grid);
            }
        }
    }
    if formats.iter().all(Option::is_none) {
        formats.fill(Some(Format::Grid));
    }
    formats
}

fn format(body: &str) -> Option<Format> {
    let is_number = |field: &str| field.trim_start_matches('-').starts_with(char::is_numeric);
    if fields(body).any(|field| fen::is_placement(field, body)) {
        Some(Format::Fen)
    } else if fields(body).any(squares::is_name) {
        Some(Format::Squares)
    } else if fields(body).next().is_none() || row::is_rule(body) {
        None
    } else if fields(body).filter(|field| is_number(field)).count() * 2 > fields(body).count()
        && !fields(body).any(row::has_symbols)
    {
        Some(Format::Indices)
    } else {
        Some(Format::Grid)
    }
}

/// Whether a row has only ones and zeros, but for a label at each end.
fn is_bits(row: &str) -> bool {
    let is_bits = |field| digits(field).is_some_and(|d| d.bytes().all(|digit| digit <= b'1'));
    match only_field(row) {
        Some(field) => is_bits(field) && row.trim_matches(' ').len() > 1,
        None => fields(row::split_label(row).map_or(row, |(_, rest)| rest)).all(is_bits),
    }
}

/// Takes out small numbers that stand alone among longer lines: a size, a numbering or a total.
fn take_counts(lines: &mut Vec<Line>) -> Vec<(usize, usize)> {
    let count = |line: &Line| {
        let text = line.body.trim_matches(' ');
        number(text).filter(|_| text.len() <= 3 && !text.starts_with('0') && !text.ends_with('.'))
    };
    let mut counts = Vec::new();
    if lines.iter().any(|line| fields(&line.body).map(str::len).sum::<usize>() > 3) {
        let mut gap = Gap::None;
        lines.retain_mut(|line| {
            let found = count(line);
            line.gap = line.gap.max(gap);
            gap = if found.is_some() { Gap::Title } else { Gap::None };
            counts.extend(found.map(|count| (line.number, count)));
            found.is_none()
        });
    }
    counts
}

fn check_counts(counts: &[(usize, usize)], reading: &Reading) -> Result<(), ReadError> {
    let (side, total) = (usize::from(reading.positions[0].size()), reading.positions.len());
    let mut next = 1;
    for &(line, count) in counts {
        if count == next {
            next += 1;
        } else if count != side && count != total {
            return Err(ReadError::unexpected(line, &count.to_string()));
        }
    }
    Ok(())
}

fn check_sizes(reading: &Reading, known: Option<Size>, start: &Line) -> Result<(), ReadError> {
    let mut sizes = reading.positions.iter().map(Position::size).peekable();
    let first = *sizes.peek().ok_or_else(|| ReadError::unexpected(start.number, &start.body))?;
    let size = known.unwrap_or(first);
    sizes.find(|&other| other != size).map_or(Ok(()), |o| Err(ReadError::MixedSizes(size, o)))
}
