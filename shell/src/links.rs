//! The links by which one feature reaches another, so that neither has to import the other.
//!
//! Each is read by the `link.rs` of the feature that it leads to.

use queens_engine::{
    board::{Position, Size},
    make::Drawing,
    puzzle::CLASSICS,
    reason::Technique,
};
use queens_saves::{Origin, Win};
use queens_ui::{
    browser::storage,
    link::{Named, escaped, position_parameters},
};

/// The name of every screen of both apps.
pub const SCREENS: [&str; 14] = [
    "play",
    "today",
    "puzzles",
    "daily",
    "archive",
    "journey",
    "shared",
    "review",
    "practice",
    "make",
    "solutions",
    "watch",
    "local",
    "check",
];

pub const PLAY: &str = "#/play";
pub const PUZZLES: &str = "#/today";
pub const MAKE: &str = "#/make";
pub const CHECK: &str = "#/check";

const CLASSROOM_PLACE: &str = "eight-queens.classroom.place";

pub fn play(position: &Position) -> String {
    format!("{PLAY}?{}", position_parameters(position))
}

pub fn solutions(size: Size) -> String {
    format!("#/solutions?n={}", size.get())
}

pub fn puzzle(origin: Origin) -> String {
    match origin {
        Origin::Graded(level) => {
            format!("#/puzzles?n={}&grade={}", level.size().get(), level.grade())
        }
        Origin::GradedRegions(level) => {
            format!("#/puzzles?kind=regions&n={}&grade={}", level.size().get(), level.grade())
        }
        Origin::Classic(index) => format!("#/puzzles?classic={}", CLASSICS[index].id),
        Origin::Daily(date) => format!("#/archive?kind=blocks&date={date}"),
        Origin::DailyRegions(date) => format!("#/archive?kind=regions&date={date}"),
        Origin::Journey(number) => format!("#/journey?level={number}"),
        Origin::Shared(id) => format!("#/shared?id={id}"),
    }
}

/// Any board as a puzzle, for any device.
pub fn shared(puzzle: &Position) -> String {
    format!("#/shared?{}", position_parameters(puzzle))
}

/// A copy of a puzzle in the editor, if it is one that the editor can hold.
pub fn make(puzzle: &Position) -> Option<String> {
    let is_bare = puzzle.regions().is_some() && (puzzle.given() | puzzle.blocked()).is_empty();
    let fits = is_bare && Drawing::sizes().any(|size| size == puzzle.size());
    fits.then(|| format!("{MAKE}?{}", position_parameters(puzzle)))
}

pub fn review(win: &Win) -> String {
    format!("#/review?id={}&seconds={}", win.id, win.seconds)
}

pub fn practice(technique: Technique) -> String {
    format!("#/practice?technique={}", technique.name())
}

/// The search from `start`, which may be the board of a puzzle.
pub fn watch(start: &Position, origin: Option<Origin>) -> String {
    let puzzle = origin.map(puzzle);
    let (start, puzzle) = (position_parameters(start), puzzle_parameter(puzzle.as_deref()));
    format!("#/watch?{start}&order=columns&goal=first{puzzle}&step=0")
}

/// Hands the game the board that a search from `start` has `reached`. `puzzle` is the link of the
/// puzzle that it came from.
pub fn take_over(
    start: &Position,
    reached: &Position,
    searched: bool,
    puzzle: Option<&str>,
) -> String {
    let (reached, start) = (position_parameters(reached), start.queens());
    let searched = if searched { "&searched=yes" } else { "" };
    format!("#/take-over?{reached}&start={start}{searched}{}", puzzle_parameter(puzzle))
}

/// The link of a puzzle, as a parameter of another link.
pub fn puzzle_parameter(link: Option<&str>) -> String {
    link.map(|link| format!("&puzzle={}", escaped(link.trim_start_matches(['#', '/']))))
        .unwrap_or_default()
}

/// Where the classroom was last left in this tab.
pub fn back_to_classroom() -> String {
    storage::held(CLASSROOM_PLACE).map_or("#/watch".into(), String::from)
}

pub fn note_classroom_place(link: &str) {
    storage::hold(CLASSROOM_PLACE, &link.into());
}
