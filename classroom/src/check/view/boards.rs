//! The wrong boards and the missing ones, a page at a time.

use queens_engine::{
    board::{Position, Square, SquareSet},
    check::{Boards, LARGEST_LISTED, Options, Printed},
    notation::Way,
};
use queens_ui::{
    board::Thumbnail,
    controls::{Button, text, verbatim},
};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::check::words::{OutputNames, boards as words};

const PAGE: usize = 12;
/// The worker sends ten pages at a time, so most turns need no new reading of the text.
const BATCH: usize = 10 * PAGE;

/// How many wrong and missing boards come before those on show.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Pages {
    wrong: u64,
    missing: u64,
}

impl Pages {
    pub fn ask(self, options: &mut Options) {
        options.batch = BATCH;
        let batch = |first: u64| first - first % BATCH as u64;
        (options.wrong_from, options.missing_from) = (batch(self.wrong), batch(self.missing));
    }
}

/// `boards` is the answer to `options`, which may lag behind `pages`.
pub fn board_lists(
    boards: &Boards,
    options: &Options,
    (way, names): (Option<Way>, OutputNames),
    pages: Pages,
    on_turn: &Callback<Pages>,
) -> Html {
    let position = |queens: SquareSet| {
        let empty = Position::empty(names.size);
        empty.with_queens(queens).unwrap_or(empty)
    };
    let wrong = |board: &Printed| {
        let (position, attack) = (position(board.queens), first_attack(&position(board.queens)));
        html! {
            <li>
                <Thumbnail {position} {attack} />
                <b>{text(words::line(board.line))}</b>
                {text(words::fault(board, attack, names))}
            </li>
        }
    };
    let missing = |&queens: &SquareSet| {
        let position = position(queens);
        html! { <li><Thumbnail {position} />{verbatim(words::index_list(&position, way))}</li> }
    };
    let tally = boards.tally;
    html! {
        <>
            if tally.wrong > 0 {
                <BoardList
                    title={words::WRONG}
                    buttons={["Earlier wrong boards", "Later wrong boards"]}
                    first={pages.wrong}
                    total={tally.wrong}
                    on_turn={on_turn.reform(move |wrong| Pages { wrong, ..pages })}
                >
                    {for page(&boards.wrong, options.wrong_from, pages.wrong).map(wrong)}
                </BoardList>
            }
            if tally.missing > 0 && tally.size.get() > LARGEST_LISTED {
                <p class="muted">{words::unlisted()}</p>
            } else if tally.missing > 0 {
                <BoardList
                    title={if tally.read == 1 && tally.correct == 1 { words::OTHERS } else { words::MISSING }}
                    buttons={["Earlier solutions", "Later solutions"]}
                    first={pages.missing}
                    total={tally.missing}
                    on_turn={on_turn.reform(move |missing| Pages { missing, ..pages })}
                >
                    {for page(&boards.missing, options.missing_from, pages.missing).map(missing)}
                </BoardList>
            }
        </>
    }
}

/// The page that starts at `first`, if it is in the batch that starts at `from`.
fn page<T>(batch: &[T], from: u64, first: u64) -> impl Iterator<Item = &T> {
    batch.iter().skip(first.checked_sub(from).map_or(BATCH, |skipped| skipped as usize)).take(PAGE)
}

/// The attack that a search from the top should have noticed first, the upper queen before the lower.
fn first_attack(position: &Position) -> Option<[Square; 2]> {
    let place = |queen: &Square| (position.size().row_of(*queen), queen.file());
    let ordered = |[a, b]: [Square; 2]| if place(&a) < place(&b) { [a, b] } else { [b, a] };
    position.conflicts().into_iter().map(ordered).min_by_key(|pair| place(&pair[1]))
}

#[derive(PartialEq, Properties)]
struct Props {
    title: &'static str,
    buttons: [&'static str; 2],
    first: u64,
    total: u64,
    on_turn: Callback<u64>,
    children: Html,
}

#[component]
fn BoardList(&Props { title, buttons, first, total, ref on_turn, ref children }: &Props) -> Html {
    let (earlier, later) = (first.saturating_sub(PAGE as u64), first + PAGE as u64);
    html! {
        <section class="board-list">
            <div class="row">
                <h2>{text(title)}</h2>
                if total > PAGE as u64 {
                    <p class="muted" aria-live="polite">{text(words::page(first + 1, later.min(total), total))}</p>
                    <Button label={buttons[0]} icon="back" class="round" enabled={first > 0} on_press={on_turn.reform(move |()| earlier)} />
                    <Button label={buttons[1]} icon="step" class="round" enabled={later < total} on_press={on_turn.reform(move |()| later)} />
                }
            </div>
            <ul>{children.clone()}</ul>
        </section>
    }
}
