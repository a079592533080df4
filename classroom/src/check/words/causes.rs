//! A likely cause: its name, its evidence, how to mend it, and what Watch shows of it.

use queens_engine::check::{Cause, Evidence, Slope, Suspect};
use queens_ui::words::{capitalised, count};

use super::names::{OutputNames, edge};
use crate::check::model::idea::Idea;

pub const SHARED: &str =
    "These causes share their evidence. A replay of your search can tell them apart.";
pub const SHARED_IN_REPLAY: &str = "This search fits each of these causes.";

pub fn heading(suspects: &[Suspect]) -> &'static str {
    match suspects {
        [Suspect { cause: Cause::Symmetry, .. }] => "Likely reason",
        [_] => "Likely cause",
        _ => "Likely causes",
    }
}

/// For a screen reader, which hears only the status.
pub(super) fn spoken(suspects: &[Suspect]) -> String {
    let names: Vec<_> = suspects.iter().map(|suspect| name(suspect.cause)).collect();
    if names.is_empty() {
        String::new()
    } else {
        format!("{}: {}.", heading(suspects), names.join(". "))
    }
}

const fn arrow(slope: Slope) -> &'static str {
    // The selector keeps a phone from drawing an emoji.
    match slope {
        Slope::Falling => "falling (↘\u{fe0e})",
        Slope::Rising => "rising (↗\u{fe0e})",
    }
}

pub fn name(cause: Cause) -> String {
    match cause {
        Cause::OneDiagonal(slope) => {
            return format!("The test of one diagonal is missing: the {} one", arrow(slope));
        }
        Cause::BothDiagonals => "The test of both diagonals is missing",
        Cause::Columns => "The test of columns is missing",
        Cause::Rows => "The test of rows is missing",
        Cause::PreviousOnly => "Only the previous queen is tested",
        Cause::NoCopy => "The board was stored without a copy",
        Cause::NeverTakenBack => "A queen is never taken back",
        Cause::LoopStopsShort => "A loop stops short",
        Cause::OffByOne => "A loop’s bound is off by one",
        Cause::BaseCase => "The base case is one off",
        Cause::SuccessLost => "Success is not passed up",
        Cause::CountOverwritten => "The count is overwritten",
        Cause::CountFromOne => "The count starts at 1",
        Cause::DoesNotAdvance => "The call does not advance",
        Cause::ReturnsInLoop => "A return inside the loop",
        Cause::NotRestored => "State is not restored",
        _ => "Symmetry: fine, if it was meant",
    }
    .into()
}

fn faults(cause: Cause) -> String {
    match cause {
        Cause::OneDiagonal(slope) => format!("Every fault lies on a {} diagonal.", arrow(slope)),
        Cause::BothDiagonals => "Every fault lies on a diagonal.".into(),
        Cause::Columns => "Every fault lies in a column.".into(),
        Cause::Rows => "Every fault lies in a row.".into(),
        _ => "No fault is between neighbouring rows.".into(),
    }
}

pub fn evidence(Suspect { cause, evidence, .. }: Suspect, names: OutputNames) -> String {
    match evidence {
        Evidence::Faults => faults(cause),
        Evidence::FaultsAndBoards => {
            faults(cause) + " A program with this mistake finds just what yours did."
        }
        Evidence::Count => "A program with this mistake arrives at exactly this count.".into(),
        Evidence::CountOf(size) => format!("This is the count for {size}."),
        Evidence::FaultsOnEdge(line) => {
            format!("Every fault involves the queen in {}.", edge(line))
        }
        Evidence::FaultsOnRim => "Every fault involves a queen on the edge of the board.".into(),
        Evidence::FaultsBetweenNeighbours => {
            "Every fault is between one queen and the next.".into()
        }
        Evidence::AllEmpty => "The number of boards is right, but they are all empty.".into(),
        Evidence::AllAlike => "The number of boards is right, but they are all alike.".into(),
        Evidence::NothingFound => "No solution was found, where solutions exist.".into(),
        Evidence::TooManyQueens => "There are boards with more queens than rows.".into(),
        Evidence::OneShort => "Every board ends one queen short.".into(),
        Evidence::UnusedEdge(line) => {
            format!("{} is never used: a loop stops short of it.", capitalised(edge(line).into()))
        }
        Evidence::UnusedCorner(square) => {
            format!(
                "The missing solutions are exactly those with a queen on {}.",
                names.square(square)
            )
        }
        Evidence::BeyondEdge => "A queen stands one square beyond the edge.".into(),
        Evidence::MirrorPairs => "That is one solution of each mirror pair.".into(),
        Evidence::MiddleSquare => {
            "That is what a search of half the first line gives, if it skips \
            or doubles the middle square, which is its own mirror image."
                .into()
        }
        Evidence::Families => "That is one solution of each family of turns and mirrors.".into(),
        Evidence::ShunsOldLines => {
            "The search keeps off the lines of queens that it has left.".into()
        }
        Evidence::NoSecondTry => "The search never tries a second square for any queen.".into(),
        Evidence::Skipped(square) => {
            format!(
                "{} was safe, but the loop missed it or the test refused it.",
                names.square(square)
            )
        }
        Evidence::Reached(found) => format!(
            "The program gets as far as {}, and reports otherwise.",
            count(found, "solution")
        ),
        Evidence::SearchOf(size) => {
            format!("If the board is {size}, these moves leave out its last column.")
        }
        Evidence::OneRow => "Every queen goes into the same line.".into(),
        Evidence::CrashOnFullBoard => "The error comes as soon as the board is full.".into(),
        Evidence::TooDeep => "The calls went too deep.".into(),
        Evidence::OutOfRange => "An index was out of range.".into(),
        Evidence::LeavesAtSuccess => "The search gives up the branch just after a solution.".into(),
        Evidence::SameSolutions => {
            "A program with this mistake finds just the solutions that yours did.".into()
        }
        Evidence::FirstBranch => {
            "These are just the solutions with the first queen on her first square.".into()
        }
        Evidence::Gaps => {
            "The solutions come in the order of a search, but some are passed over.".into()
        }
        _ => String::new(),
    }
}

pub const fn advice(cause: Cause) -> &'static str {
    match cause {
        Cause::OneDiagonal(Slope::Falling) => {
            "Two queens share one when `row - col` is the same for both."
        }
        Cause::OneDiagonal(Slope::Rising) => {
            "Two queens share one when `row + col` is the same for both."
        }
        Cause::BothDiagonals => "Two queens share one when `abs(r1 - r2) == abs(c1 - c2)`.",
        Cause::Columns => "A square is not safe if an earlier queen has the same `col`.",
        Cause::Rows => "A square is not safe if an earlier queen has the same `row`.",
        Cause::PreviousOnly => "Test a square against every queen on the board, however far back.",
        Cause::NoCopy => "The search goes on changing the one board that it stored. Store a copy.",
        Cause::NeverTakenBack => "After the recursive call, undo all that placing the queen did.",
        Cause::LoopStopsShort => {
            "Each loop must go on to its last square, even after a failed call."
        }
        Cause::OffByOne => "Look at where each loop starts and ends.",
        Cause::BaseCase => {
            "Counting from 0, the board is full when `row == N`, and the call must end there."
        }
        Cause::SuccessLost => {
            "The base case must return true, and so must each call whose own call did."
        }
        Cause::CountOverwritten => {
            "Add each call’s count to the others with `+=`, and return the sum."
        }
        Cause::CountFromOne => "Start it at 0, and add 1 for each full board.",
        Cause::DoesNotAdvance => "The recursive call must be for the next line: `solve(row + 1)`.",
        Cause::ReturnsInLoop => "To find every solution, the loop must go on after a success.",
        Cause::NotRestored => {
            "Undo all that placing a queen did, also when she has led to a solution."
        }
        _ => "Turning and mirroring these boards gives all the others.",
    }
}

pub const fn link(idea: Idea) -> &'static str {
    match idea {
        Idea::Diagonal(_) => "Watch a diagonal rule a square out",
        Idea::Column => "Watch a column rule a square out",
        Idea::Row => "Watch a row rule a square out",
        Idea::EarlierQueen => "Watch an earlier queen rule a square out",
        Idea::BoardMovesOn => "Watch the board change after a solution",
        Idea::Lift => "Watch a queen being taken back",
        Idea::LastColumn => "Watch the loop reach the last column",
        Idea::LastRow => "Watch the search fill the last row",
        Idea::Returns => "Watch a call return what it has found",
        Idea::NextRow => "Watch the search move on to the next row",
        Idea::Mirror => "Watch the search find a mirror image",
    }
}
