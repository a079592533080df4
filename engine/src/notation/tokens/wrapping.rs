//! Takes away the brackets, bullets and arrows that only dress a value up.

use super::{
    field,
    token::{Kind, Token},
};

/// What wraps one value in `np.int64(1)` or `Some(1)`.
const WRAPPERS: [&str; 5] = ["np.", "numpy.", "tensor", "some", "optional"];

/// Adds the tokens of one `line` to `all`.
pub fn unwrap(text: &str, mut line: &[Token], all: &mut Vec<Token>) {
    let is_wrapper =
        |name: &Token| WRAPPERS.iter().any(|stem| field::starts_with(&text[name.span()], stem));
    if has_bullet(text, line) {
        line = &line[1..];
    }
    while let [first, rest @ ..] = line {
        let kind = |at: usize| line.get(at).map_or(Kind::Break, |token| token.kind);
        let taken = match [first.kind, kind(1), kind(2), kind(3)] {
            [Kind::Word, Kind::Open, value, Kind::Close]
                if value.is_value() && is_wrapper(first) =>
            {
                all.push(line[2]);
                4
            }
            [Kind::Word, Kind::Number, ..] if &text[first.span()] == "Just" => 1,
            // R labels a matrix with `[,1]` and `[1,]`.
            [Kind::Open, Kind::Separator, Kind::Number, Kind::Close]
            | [Kind::Open, Kind::Number, Kind::Separator, Kind::Close]
                if line[3].span().end - first.span().start <= 10 =>
            {
                all.push(Token::new(Kind::Word, first.span().start..line[3].span().end));
                4
            }
            [Kind::Open, ..] => boxed_row(line, all),
            [Kind::Number, Kind::Link | Kind::Marks, Kind::Number, Kind::Link | Kind::Marks] => {
                chain(text, line, all)
            }
            _ => 0,
        };
        if taken == 0 {
            all.push(*first);
        }
        line = if taken == 0 { rest } else { &line[taken..] };
    }
}

/// Whether the line starts with a dash that is no empty square.
fn has_bullet(text: &str, line: &[Token]) -> bool {
    let is = |token: &Token, spelling| &text[token.span()] == spelling;
    let [bullet, item, rest @ ..] = line else { return false };
    let is_only_dash = || !rest.iter().any(|token| is(token, "-"));
    is(bullet, "-")
        && match (item.kind, rest.last()) {
            (Kind::Open, _) | (Kind::Number, None) => true,
            (Kind::Number, _) => !is(item, "1") && is_only_dash(),
            (_, last) => is(item, "|") && last.is_some_and(|last| is(last, "|")) && is_only_dash(),
        }
}

/// Takes a list such as `1 -> 3 -> 0 -> 2`, and gives the number of its tokens.
fn chain(text: &str, line: &[Token], all: &mut Vec<Token>) -> usize {
    let joint = &text[line[1].span()];
    let is_step = |step: &&[Token]| &text[step[0].span()] == joint && step[1].kind == Kind::Number;
    let steps =
        matches!(joint, "-" | "->").then(|| line[1..].chunks_exact(2).take_while(is_step).count());
    let Some(steps @ 3..) = steps else { return 0 };
    let chain = &line[..=2 * steps];
    let is_row = chain.iter().all(|token| matches!(&text[token.span()], "-" | "1"));
    all.extend(chain.iter().step_by(if is_row { 1 } else { 2 }));
    chain.len()
}

/// Takes a row with each square in brackets, `[ ][Q][ ]`, and gives the number of its tokens.
fn boxed_row(line: &[Token], all: &mut Vec<Token>) -> usize {
    let (start, mut taken) = (all.len(), 0);
    loop {
        let (square, length) = match line[taken..] {
            [open, close, ..] if (open.kind, close.kind) == (Kind::Open, Kind::Close) => {
                let inside = open.span().end;
                (Token::new(Kind::Marks, inside..inside + usize::from(!open.touches(close))), 2)
            }
            [open, value, close, ..]
                if (open.kind, close.kind) == (Kind::Open, Kind::Close)
                    && value.kind.is_value()
                    && (value.span().len() <= 2 || value.kind != Kind::Number) =>
            {
                (value, 3)
            }
            _ => break,
        };
        all.push(square);
        taken += length;
    }
    let row = &all[start..];
    // `b[0][1]` is a subscript, and `[] [] []` are empty lists.
    let shortest = if row.iter().any(|square| square.kind == Kind::Number) { 3 } else { 2 };
    if row.len() < shortest || row.iter().all(|square| square.span().is_empty()) {
        all.truncate(start);
        all.extend(&line[..taken]);
    }
    taken
}
