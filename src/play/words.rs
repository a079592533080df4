//! What Play says besides the table: Import, and the boards that have made way.

use queens_engine::{
    board::{Position, Size},
    game::{Collection, Game},
    notation::{ReadError, Way},
};
use queens_saves::EarlierBoards;
use queens_ui::words::{UnitNames, count, names, plural, reading};

use crate::table::words::collected;

pub const EXAMPLES: &str = "Paste a link, squares (`b4 d5`), a FEN, an index list \
    (`[1, 3, 0, 2]`), pairs or a grid of `Q` and `.`, such as a program’s whole output.";

pub const CHECK: &str = "Check my program";

pub fn one_of(number: usize, total: usize) -> String {
    format!("{number} of {total}")
}

pub const NO_POSITION_IN_LINK: &str =
    "That link holds no position. To follow it, paste it into the address bar.";

pub fn read_as(way: &Way, boards: usize) -> String {
    format!("Read as {}.", reading::description(way, boards))
}

pub fn read_as_links(links: usize) -> String {
    format!("Read from {}.", if links == 1 { "a link".into() } else { count(links as u64, "link") })
}

pub fn left_out(error: &ReadError) -> String {
    format!("Some of the text is left out: {error}.")
}

/// What stands on one board, and whether it is a solution.
pub fn summary(position: &Position, is_one_of_several: bool) -> String {
    let (queens, size) = (position.all_queens(), position.size());
    let mut text = format!("{size}, {}", count(queens.len() as u64, "queen"));
    if !queens.is_empty() && !is_one_of_several {
        text += &format!(" ({})", names(queens, "and"));
    }
    if !position.given().is_empty() {
        text += &format!(", {} given", position.given().len());
    }
    if !position.blocked().is_empty() {
        text += &format!(", {}", count(position.blocked().len() as u64, "blocked square"));
    }
    if position.regions().is_some() {
        text += ", with regions";
    }
    let this = if is_one_of_several { "This one is" } else { "It is" };
    text + &match (position.conflicts().first(), usize::from(size).saturating_sub(queens.len())) {
        (Some(&[a, b]), _) => {
            format!(
                ". Not a solution: `{a}` and `{b}` share {}.",
                UnitNames::new(position, true).shared(a, b)
            )
        }
        (None, 0) => format!(". {this} a correct solution."),
        _ if position.queens().is_empty() => ".".into(),
        (None, 1) => ". No conflicts, but it is one queen short.".into(),
        (None, short) => format!(". No conflicts, but it is {short} queens short."),
    }
}

pub const fn set_aside(was_replaced: bool) -> &'static str {
    if was_replaced { "This board replaced your game." } else { "Another game is set aside." }
}

pub fn about_earlier_boards(boards: usize) -> String {
    format!(
        "{}When a link, an import or a new size replaces a board with your moves, it is kept here. \
         There is room for {}, and after that each new one replaces the oldest.",
        if boards == 0 { "None yet. " } else { "" },
        EarlierBoards::MOST.max(boards)
    )
}

/// `8×8, 3 queens`, or its crosses if it has no queen.
pub fn earlier_board(game: &Game) -> String {
    let what = match [game.position().queens(), game.crosses()].map(|set| set.len() as u64) {
        [0, crosses] => format!("{crosses} {}", plural(crosses, "cross", "crosses")),
        [queens, _] => count(queens, "queen"),
    };
    format!("{}, {what}", game.position().size())
}

pub fn your_collection(collection: &Collection, size: Size) -> String {
    format!("Your collection: {}", collected(collection, size))
}
