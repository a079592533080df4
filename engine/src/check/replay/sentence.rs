//! Reads one line of a search: `place 0 2`, `remove 0 2`, or a sentence to that effect.

use crate::notation::{COLUMNS, Kind, ROWS, Token, Tokens};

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
/// Words before and after a number that is no part of a square.
const LABELS: &[&str] = &["depth", "level", "step", "move", "n", "size", "total", "of"];
const UNITS: &[&str] = &["queens", "solutions", "rows", "columns"];
const EFFORTS: &[&str] = &["steps", "moves", "times", "nodes", "ms", "s", "seconds"];
/// So many squares in a clause are a board.
const LIST: usize = 3;

/// Whether the number before this token measures work or time.
pub(in crate::check) fn is_effort(text: &Tokens, token: Token) -> bool {
    matches!(token.kind, Kind::Word | Kind::Marks) && text.is_any(token, EFFORTS)
}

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
    pub const fn square(&self) -> (i8, i8) {
        (self.row, self.column)
    }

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

/// The moves that a line reports. There are several
/// if the program leaves out the line breaks.
pub(super) fn entries<'a>(
    text: &'a Tokens<'a>,
    line: u32,
    mut tokens: &'a [Token],
) -> impl Iterator<Item = Entry> {
    std::iter::from_fn(move || Clause::take(text, &mut tokens)).filter_map(move |clause| {
        let numbers = clause.numbers();
        (!clause.is_board(&numbers)).then(|| clause.entry(line, numbers))?
    })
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
        let (mut numbers, mut has_square) = (vec![], false);
        for (at, &token) in self.tokens.iter().enumerate() {
            if token.kind == Kind::Open && has_square {
                break;
            } else if let Some(number) = self.text.number(token).filter(|_| !self.is_aside(at)) {
                numbers.push((at, number));
                has_square =
                    numbers.len() > 1 && at > self.start && !self.is_called(at, &["queen"]);
            }
        }
        numbers
    }

    fn is_aside(&self, at: usize) -> bool {
        let is_size = |at| {
            let number = |at| self.text.number(*self.tokens.get(at)?);
            self.is(at + 1, &["x", "by"])
                && number(at) == number(at + 2)
                && !self.is_called(at, &ROWS)
        };
        self.is_called(at, LABELS)
            || self.is(at + 1, UNITS)
            || self.tokens.get(at + 1).is_some_and(|&next| is_effort(self.text, next))
            || is_size(at)
            || at.checked_sub(2).is_some_and(is_size)
    }

    /// The names of squares. A list after one is the board.
    fn squares(&self) -> impl Iterator<Item = Token> {
        let from_first = self.tokens.iter().skip_while(|token| token.kind != Kind::Square);
        let before_list = from_first.take_while(|token| token.kind != Kind::Open);
        before_list.copied().filter(|token| token.kind == Kind::Square)
    }

    /// Whether the square that its `numbers` give is only the first of a list.
    fn is_board(&self, numbers: &[(usize, i64)]) -> bool {
        let Some(&(last, _)) = numbers.last() else { return self.squares().count() >= LIST };
        let rows = numbers.iter().filter(|&&(at, _)| self.is_called(at, &ROWS));
        let next_pair = [Kind::Close, Kind::Open, Kind::Number, Kind::Number];
        let kinds = self.tokens[last + 1..].iter().map(|token| token.kind);
        let kinds = kinds.filter(|kind| matches!(kind, Kind::Open | Kind::Close | Kind::Number));
        let length = next_pair.len() * (LIST - 1);
        kinds.take(length).eq(next_pair.into_iter().cycle().take(length))
            || numbers.len() >= 2 * LIST && rows.count() >= LIST
            || numbers.len() < 2 && self.squares().count() >= LIST
    }

    fn entry(&self, line: u32, mut numbers: Vec<(usize, i64)>) -> Option<Entry> {
        let Self { verb, start, .. } = *self;
        let is_denied = verb != Verb::Backtrack && (0..start).any(|at| self.is(at, DENIALS));
        if verb == Verb::Backtrack && self.is(start + 1, &["to"]) || is_denied && !self.is_reason()
        {
            return None;
        }
        let mut take = |names: &[&str]| {
            let found = numbers.iter().position(|&(at, _)| self.is_called(at, names))?;
            Some(numbers.remove(found).1)
        };
        let (row, column) = (take(&ROWS), take(&COLUMNS));
        let wanted = usize::from(row.is_none()) + usize::from(column.is_none());
        if wanted == 2 && numbers.len() < 2 {
            let square = self.squares().filter_map(|it| self.text.square(it)?.ok()).last()?;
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
