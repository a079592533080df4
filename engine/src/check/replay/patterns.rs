//! Finds a search that uses none of the known verbs, such as `board[0][2] = 1` or `poner 0 2`, by how
//! its squares come and go.

use std::{cmp::Reverse, collections::BTreeMap};

use super::sentence::{Entry, Verb};
use crate::notation::{COLUMNS, Kind, Token, Tokens};

/// The moves are among so many of the commonest patterns.
const CANDIDATES: usize = 4;

/// What stands before, between and after the first two numbers of a line.
type Pattern<'a> = [&'a str; 3];

/// The lines of each pattern, all taken for placements. The commonest come first.
pub(super) struct Patterns(Vec<Vec<Entry>>);

impl Patterns {
    pub fn of(text: &Tokens) -> Self {
        let mut by_pattern = BTreeMap::<Pattern, Vec<Entry>>::new();
        for (line, tokens) in text.lines() {
            if let Some((pattern, entry)) = split(text, line as u32, tokens) {
                by_pattern.entry(pattern).or_default().push(entry);
            }
        }
        let mut all: Vec<_> = by_pattern.into_values().collect();
        all.sort_by_key(|entries| (Reverse(entries.len()), entries[0].line));
        all.truncate(CANDIDATES);
        Self(all)
    }

    /// The moves, if one pattern takes back what another puts down.
    pub fn with_removals(&self) -> Option<Vec<Entry>> {
        let pairs = self.0.iter().flat_map(|one| self.0.iter().map(move |other| (one, other)));
        let pairs = pairs.filter(|(places, removes)| places[0].line < removes[0].line);
        let mut merged = pairs.map(|(places, removes)| {
            let removes = removes.iter().map(|&entry| Entry { verb: Verb::Remove, ..entry });
            let mut entries: Vec<_> = places.iter().copied().chain(removes).collect();
            entries.sort_by_key(|entry| entry.line);
            entries
        });
        merged.find(|entries| unwinds(entries))
    }

    /// The moves, if one pattern goes down the board and part of the way back. A line that empties
    /// a row, as `queens[2] = -1` does, is a [`Verb::Backtrack`].
    pub fn overwriting(self) -> Option<Vec<Entry>> {
        let is_search = |entries: &Vec<Entry>| {
            backtracks(entries, |entry| entry.row) || backtracks(entries, |entry| entry.column)
        };
        let mut entries = self.0.into_iter().find(is_search)?;
        let base = entries[0].row.min(entries[0].column).min(1);
        for entry in entries.iter_mut().filter(|entry| entry.column < base) {
            entry.verb = Verb::Backtrack;
        }
        Some(entries)
    }
}

fn split<'a>(text: &'a Tokens, line: u32, tokens: &[Token]) -> Option<(Pattern<'a>, Entry)> {
    let mut numbers = (0..tokens.len()).filter(|&at| tokens[at].kind == Kind::Number);
    let mut places = [numbers.next()?, numbers.next()?];
    // A third number may be a value, as in `= 1` and `to 0`, but not the rest of a list.
    numbers.all(|at| matches!(tokens[at - 1].kind, Kind::Link | Kind::Word)).then_some(())?;

    let (source, [first, second]) = (text.source(), places.map(|at| tokens[at].span()));
    let before = source[..first.start].rsplit('\n').next()?;
    let after = source[second.end..].split('\n').next()?;
    let pattern = [before, &source[first.end..second.start], after].map(str::trim);

    let label = tokens[..places[0]].iter().rfind(|token| token.kind != Kind::Link);
    if label.is_some_and(|&label| text.is_any(label, &COLUMNS)) {
        places.reverse();
    }
    let [row, column] = places.map(|at| text.number(tokens[at])?.try_into().ok());
    Some((pattern, Entry { line, verb: Verb::Place, row: row?, column: column?, is_named: false }))
}

/// Whether each removal takes the latest queen, until two come in a row. A remark on the square
/// just tried never does that, and a later mistake is for the referee.
fn unwinds(entries: &[Entry]) -> bool {
    let (mut standing, mut has_just_removed) = (vec![], false);
    for entry in entries {
        let square = (entry.row, entry.column);
        if !entry.removes() {
            standing.push(square);
        } else if standing.pop() != Some(square) {
            return false;
        } else if has_just_removed {
            return true;
        }
        has_just_removed = entry.removes();
    }
    false
}

/// Whether `depth` starts at the edge, never skips a line on the way down, and at some point goes
/// back to a line other than the first. Lists of boards only ever start again.
fn backtracks(entries: &[Entry], depth: fn(&Entry) -> i8) -> bool {
    let first = depth(&entries[0]);
    let steps = || entries.windows(2).map(|pair| (depth(&pair[0]), depth(&pair[1])));
    let goes_back = steps().any(|(from, to)| first < to && to < from);
    // One wrong board may do all that by chance, but it has no more queens than lines.
    let side = entries.iter().map(|entry| entry.row.max(entry.column)).max().unwrap_or(0);
    matches!(first, 0 | 1)
        && goes_back
        && entries.len() > usize::from(side.unsigned_abs()) + 1
        && steps().all(|(from, to)| (first..=from.saturating_add(1)).contains(&to))
}
