//! Runs: values with nothing but spaces and separators between them. Lists, pairs and the rows of
//! grids are all made of these.

use std::ops::Range;

use super::{text::Text, tokens::Kind};

const COMMA: u8 = 1;
const BREAK: u8 = 2;

#[derive(Clone, Copy)]
pub struct Run {
    start: u32,
    end: u32,
    len: u32,
    /// Whether it has brackets to itself. Only then can it be empty.
    pub is_enclosed: bool,
    /// Whether those brackets follow a name, as in `solve(4)` or `q[4]`.
    pub is_argument: bool,
    /// Whether its line has words.
    pub in_prose: bool,
    /// Whether those words are of counts or timings.
    pub in_tally: bool,
}

impl Run {
    pub const fn span(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// The number of its values.
    pub const fn len(&self) -> usize {
        self.len as usize
    }

    /// Whether nothing has taken its values.
    pub fn is_free(&self, text: &Text) -> bool {
        !text.kinds(self.span()).iter().any(|kind| matches!(kind, Kind::Taken | Kind::Aside))
    }

    /// The indices of its values.
    pub fn values<'a>(&self, text: &'a Text) -> impl DoubleEndedIterator<Item = usize> + use<'a> {
        let kinds = self.span().zip(text.kinds(self.span()));
        kinds.filter(|(_, kind)| kind.is_value()).map(|(at, _)| at)
    }
}

pub fn find(text: &Text) -> Vec<Run> {
    let (mut runs, mut values, mut at) = (Vec::new(), Vec::new(), 0);
    for line in text.tokens.line_spans() {
        let in_prose = text.kinds(line.clone()).iter().any(|kind| kind.is_prose());
        let in_tally = in_prose && text.is_tally(line.clone());
        while at < line.end {
            let is_opened = text.kind(at) == Kind::Open;
            if !is_opened && !text.kind(at).is_value() {
                at += 1;
                continue;
            }
            let is_argument = is_opened
                && text.is_attached(at)
                && (text.is_word(at - 1)
                    || matches!(text.kind(at - 1), Kind::Square | Kind::Aside));
            let start = at + usize::from(is_opened);
            at = gather(text, start, is_opened, &mut values);
            let is_enclosed = is_opened && text.kind(at) == Kind::Close;
            let run = |span: Range<usize>, len: usize| {
                let (start, end, len) = (span.start as u32, span.end as u32, len as u32);
                Run { start, end, len, is_enclosed, is_argument, in_prose, in_tally }
            };
            let part = |part: &[usize]| run(part[0]..part[part.len() - 1] + 1, part.len());
            if values.is_empty() {
                runs.extend(is_enclosed.then(|| run(start..start, 0)));
            } else if let Some(length) = period(text, &values) {
                runs.extend(values.chunks(length).map(part));
            } else if is_matrix(text, &values) {
                runs.extend(values.chunk_by(|&a, &b| joint(text, a, b) & BREAK == 0).map(part));
            } else {
                runs.push(part(&values));
            }
        }
    }
    runs
}

/// Collects the values from `at` on, and gives where they end. In brackets they may wrap.
fn gather(text: &Text, mut at: usize, may_wrap: bool, values: &mut Vec<usize>) -> usize {
    values.clear();
    loop {
        match text.kind(at) {
            kind if kind.is_value() => values.push(at),
            Kind::Separator => {}
            Kind::Break if may_wrap && at + 1 < text.len() => {}
            _ => return at,
        }
        at += 1;
    }
}

/// The separators between two values, as a set. A line that ends in a comma only wraps.
pub fn joint(text: &Text, first: usize, second: usize) -> u8 {
    let bit = |at| match text.spelling(at) {
        "," => COMMA,
        "" => BREAK,
        ";" => 4,
        "|" => 8,
        "\t" => 16,
        _ => 32,
    };
    let joint = (first + 1..second).fold(0, |joint, at| joint | bit(at));
    if joint & COMMA == 0 { joint } else { joint & !BREAK }
}

/// The length of the equal parts that another joint or a wider space cuts the values into, as in
/// `0,1 1,3` and `[2 4 1 3; 3 1 4 2]`.
fn period(text: &Text, values: &[usize]) -> Option<usize> {
    let [first, second, _, _, ..] = *values else { return None };
    // Padding varies the space between numbers, but not the distance between their ends.
    let measure = |a: usize, b: usize| {
        let (from, to) = (text.token(a).span(), text.token(b).span());
        (joint(text, a, b), to.start - from.end, to.end - from.end)
    };
    let (usual, space, pitch) = measure(first, second);
    let is_cut = |index: usize| {
        let (joint, other_space, other_pitch) = measure(values[index - 1], values[index]);
        let wraps = text.kinds(values[index - 1]..values[index]).contains(&Kind::Break);
        joint != usual || !wraps && other_space > space && other_pitch > pitch
    };
    let length = (2..values.len()).find(|&index| is_cut(index))?;
    let (joint, other_space, _) = measure(values[length - 1], values[length]);
    let is_clear = joint != usual || length >= 4 || other_space > space + 1;
    (is_clear
        && values.len().is_multiple_of(length)
        && (length..values.len()).all(|index| is_cut(index) == index.is_multiple_of(length)))
    .then_some(length)
}

/// Whether the values are in several rows, rather than in one that wraps or in a column.
fn is_matrix(text: &Text, values: &[usize]) -> bool {
    let breaks =
        values.windows(2).filter(|pair| joint(text, pair[0], pair[1]) & BREAK != 0).count();
    breaks >= 2 && breaks + 1 < values.len()
}
