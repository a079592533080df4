//! Boards that a program prints at each step of its search, and the moves between them.

use super::{Role, SearchBlock, boards::Titled, title::Meaning};
use crate::{
    board::Size,
    check::replay::{Move, Wording},
    notation::{Cell, ReadError, Shape, Text, Way},
};

/// Takes the search out of `boards` of one shape, and leaves the answers.
pub fn take(
    text: &Text,
    mut boards: Vec<Titled>,
    label: Option<Size>,
) -> (Option<SearchBlock>, Vec<Titled>) {
    let (first, cells) = (&boards[0].board, || boards.iter().flat_map(|it| &it.board.cells));
    let has_zero =
        cells().any(|cell| cell.column == 0 || first.shape == Shape::Pairs && cell.row == 0);
    let counted_from_one = matches!(first.shape, Shape::Lists | Shape::Pairs) && !has_zero;
    let way = Way {
        counted_from_one,
        by_columns: first.by_columns == Some(true),
        ..Way::new(first.shape, None)
    };
    let count = |it: &Titled| it.board.all_queens(way).count();
    // No board with a solution has two queens, so boards with one and with two are on their way.
    if ![1, 2]
        .iter()
        .all(|&queens| boards.iter().any(|it| it.board.damage.is_none() && count(it) == queens))
    {
        return (None, boards);
    }
    let entries = boards.iter().map(|it| it.board.entries).max().unwrap_or(0);
    let is_fixed = boards.iter().all(|it| it.board.entries == entries);
    let reach =
        cells().map(|cell| cell.column + 1 - i32::from(counted_from_one)).max().unwrap_or(0);
    let side = label.filter(|_| !is_fixed).map_or(entries.max(reach as usize), usize::from);
    let way = Way { size: ReadError::size(side).ok(), ..way };

    // One empty board ends a search, but more are what it has stored.
    let stored = boards.iter().rev().take_while(|it| count(it) == 0).count();
    let end = boards.len() - if stored > 1 { stored } else { 0 };
    let (moves, steps) = moves(text, &boards[..end], way);
    let is_full = |it: &Titled| count(it) >= side || it.board.damage.is_some();
    // What follows a search is its answers. If more unfinished boards do, it does not go depth first.
    let size = way.size.filter(|_| boards[steps..end].iter().all(is_full) && moves.len() > 1);
    let search = size.map(|size| SearchBlock {
        id: boards[0].board.tokens.start as u32,
        steps: boards[..steps].iter().map(|it| text.lines(&it.board.tokens)).collect(),
        moves,
        size,
        bases: Some([counted_from_one.into(); 2]),
        is_assumed: !is_fixed && label.is_none(),
        wording: Wording::Loose,
        is_stuck: false,
        role: Role::Working,
    });
    if search.is_some() {
        let rest = boards.split_off(steps);
        boards.retain(|it| is_full(it) && it.title.meaning == Meaning::Answer && !it.inherits);
        boards.extend(rest);
    } else {
        boards
            .iter_mut()
            .for_each(|it| (it.is_among_steps, it.is_unfinished) = (true, !is_full(it)));
    }
    (search, boards)
}

/// The moves for as long as each board has at most one new queen, and the number of those boards.
fn moves(text: &Text, boards: &[Titled], way: Way) -> (Vec<Move>, usize) {
    let (mut standing, mut moves) = (Vec::<Cell>::new(), vec![]);
    for (index, Titled { board, .. }) in boards.iter().enumerate() {
        let queens: Vec<_> = board.all_queens(way).take(2 * usize::from(Size::MAX)).collect();
        let new: Vec<_> =
            queens.iter().copied().filter(|queen| !standing.contains(queen)).collect();
        if new.len() > 1 || board.damage.is_some() {
            return (moves, index);
        }
        let line = text.line(board.tokens.start) as u32;
        let near = |index: i32| index.clamp(-1, i8::MAX.into()) as i8;
        let to_move = |removes| {
            move |cell: &Cell| Move {
                line,
                removes,
                row: near(cell.row),
                column: near(cell.column),
            }
        };
        moves.extend(
            standing.iter().rev().filter(|queen| !queens.contains(queen)).map(to_move(true)),
        );
        moves.extend(new.iter().map(to_move(false)));
        standing.retain(|queen| queens.contains(queen));
        standing.extend(new);
    }
    (moves, boards.len())
}
