//! Reads one line of a search: `place 0 2`, `remove 0 2`, or a sentence to that effect.

use crate::notation::{Kind, Token, Tokens};

/// The ways to say that a queen comes or goes, the plainest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Verb {
    Place,
    /// As a report of a finished board would say too.
    Placed,
    Try,
    Remove,
    Backtrack,
}

/// The first stem that fits counts.
const STEMS: [(&[&str], Option<Verb>); 6] = [
    (&["placement", "addr", "popul", "testcase"], None),
    (&["placed"], Some(Verb::Placed)),
    (&["plac", "put", "add", "set", "push", "assign", "choos", "insert"], Some(Verb::Place)),
    (
        &[
            "remov", "lift", "unplac", "undo", "pop", "tak", "delet", "clear", "unset", "unassign",
            "unchoos",
        ],
        Some(Verb::Remove),
    ),
    (&["try", "tried", "attempt", "testing", "checking", "consider"], Some(Verb::Try)),
    (&["backtrack"], Some(Verb::Backtrack)),
];
const DENIALS: &[&str] =
    &["not", "cannot", "can't", "couldn't", "t", "no", "unable", "failed", "time"];
const ROWS: &[&str] = &["row", "r", "y", "i"];
const COLUMNS: &[&str] = &["column", "col", "c", "x", "j"];
/// Words before and after a number that is no part of a square.
const LABELS: &[&str] = &["depth", "level", "step", "move", "n", "size", "total"];
const UNITS: &[&str] = &["queens", "steps", "moves", "times", "ms", "s", "solutions"];

/// A move, in the program's own numbers.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub line: u32,
    pub verb: Verb,
    pub row: i8,
    pub column: i8,
    /// A square such as `d4`, whose row is its rank and whose column is counted from 1.
    pub is_named: bool,
}

impl Entry {
    pub fn removes(&self) -> bool {
        self.verb >= Verb::Remove
    }
}

/// Tokens with a verb at `start`.
struct Clause<'a> {
    text: &'a Tokens<'a>,
    tokens: &'a [Token],
    verb: Verb,
    start: usize,
}

/// Each clause of a line that has a verb, with its move if it reports one. There are several if
/// the program leaves out the line breaks.
pub(super) fn entries<'a>(
    text: &'a Tokens<'a>,
    line: u32,
    mut tokens: &'a [Token],
) -> impl Iterator<Item = Option<Entry>> {
    std::iter::from_fn(move || Clause::take(text, &mut tokens)).map(move |it| it.entry(line))
}

fn verb(text: &Tokens, token: Token) -> Option<Verb> {
    match text.text(token) {
        _ if token.kind != Kind::Word => None,
        // The words that the screen asks for make up most of a long text.
        "place" => Some(Verb::Place),
        "remove" => Some(Verb::Remove),
        _ => STEMS.iter().find(|(stems, _)| text.starts_with_any(token, stems))?.1,
    }
}

impl<'a> Clause<'a> {
    /// A clause ends before a verb that follows a verb and a number. Of several verbs the first
    /// counts, as in "trying to place", but "backtracking: removing" is a removal.
    fn take(text: &'a Tokens<'a>, rest: &mut &'a [Token]) -> Option<Self> {
        let (mut meant, mut has_number, mut end) = (None, false, rest.len());
        for (index, &token) in rest.iter().enumerate() {
            match (meant, verb(text, token)) {
                (Some(_), Some(_)) if has_number => {
                    end = index;
                    break;
                }
                (None, Some(verb)) | (Some((Verb::Backtrack, _)), Some(verb @ Verb::Remove)) => {
                    meant = Some((verb, index));
                }
                (Some(_), _) => has_number |= matches!(token.kind, Kind::Number | Kind::Square),
                (None, None) => {}
            }
        }
        let (verb, start) = meant?;
        Some(Self { text, tokens: rest.split_off(..end)?, verb, start })
    }

    fn is(&self, at: usize, words: &[&str]) -> bool {
        let is_word = |token: &&Token| matches!(token.kind, Kind::Word | Kind::Marks);
        self.tokens.get(at).filter(is_word).is_some_and(|&token| self.text.is_any(token, words))
    }

    /// Whether one of `words` names the number `at`, as in `row 2` or `row = 2`.
    fn is_called(&self, at: usize, words: &[&str]) -> bool {
        let label = self.tokens[..at].iter().rposition(|token| token.kind != Kind::Link);
        label.is_some_and(|label| label != self.start && self.is(label, words))
    }

    /// The numbers that may be coordinates, each with its place. A list after them is the board.
    fn numbers(&self) -> Vec<(usize, i64)> {
        let mut numbers = vec![];
        for (at, &token) in self.tokens.iter().enumerate() {
            let is_last =
                |&(at, _): &(usize, i64)| at > self.start && !self.is_called(at, &["queen"]);
            if token.kind == Kind::Open && numbers.len() > 1 && numbers.last().is_some_and(is_last)
            {
                break;
            }
            let is_aside = || self.is_called(at, LABELS) || self.is(at + 1, UNITS);
            numbers.extend(self.text.number(token).filter(|_| !is_aside()).map(|it| (at, it)));
        }
        numbers
    }

    fn entry(&self, line: u32) -> Option<Entry> {
        let Self { verb, start, .. } = *self;
        let is_denied = verb != Verb::Backtrack && (0..start).any(|at| self.is(at, DENIALS));
        if verb == Verb::Backtrack && self.is(start + 1, &["to"]) || is_denied && !self.is_reason()
        {
            return None;
        }
        let mut numbers = self.numbers();
        let mut take = |names| {
            let found = numbers.iter().position(|&(at, _)| self.is_called(at, names))?;
            Some(numbers.remove(found).1)
        };
        let (row, column) = (take(ROWS), take(COLUMNS));
        let wanted = usize::from(row.is_none()) + usize::from(column.is_none());
        if wanted == 2 && numbers.len() < 2 {
            let square = self.tokens.iter().rev().find_map(|&it| self.text.square(it)?.ok())?;
            let [row, column] = [square.rank(), square.file()].map(|index| index.cast_signed() + 1);
            return Some(Entry { line, verb, row, column, is_named: true });
        }
        // With numbers to spare, those before the verb count lines, and "queen 3" counts queens.
        let is_extra =
            |&&(at, _): &&(usize, i64)| at < start || self.is_called(at, &["queen", "q"]);
        let spare = numbers.len().checked_sub(wanted)?;
        let extra = numbers.iter().take(spare).take_while(is_extra).count();
        if wanted > 0 && spare - extra > 1 {
            return None;
        }
        let mut rest = numbers[extra..].iter().map(|&(_, number)| number);
        let row = row.or_else(|| rest.next())?.try_into().ok()?;
        let column = column.or_else(|| rest.next())?.try_into().ok()?;
        Some(Entry { line, verb, row, column, is_named: false })
    }

    /// Whether a denial is the reason for a removal, as in "no room, removing 2 3".
    fn is_reason(&self) -> bool {
        self.verb == Verb::Remove && !(0..self.start).any(|at| self.is(at, &["time"]))
    }
}
