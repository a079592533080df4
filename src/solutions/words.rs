//! The collection, the gallery and the counter.

use queens_engine::{
    board::{Size, Symmetry},
    count::{LARGEST, Tally},
};
use queens_ui::{
    tasks::model::PoolProgress,
    words::{count, number},
};

pub const FAMILY: &str =
    "A family is one solution together with all that turning or mirroring the board makes of it.";
pub const FINDING: &str = "Finding the families…";
pub const NONE_FOUND: &str = "You have not found a solution of this size yet.";
pub const NOT_FOUND: &str = "Not found yet";
pub const CREDIT: &str = "From the On-Line Encyclopedia of Integer Sequences:";
pub const CANCELLED: &str = "Cancelled before the end, so there is no total.";
pub const UNFINISHED: &str = "The count did not finish.";

pub fn about_the_collection(size: Size) -> String {
    match size.is_solvable() {
        true => "Each solution that you find on a board without regions is kept here.".into(),
        false => format!("A {size} board has no solution, so there is nothing to collect."),
    }
}

pub fn family(index: usize, is_found: bool) -> String {
    format!("{} {}", if is_found { "Your family" } else { "Family" }, number(index as u64 + 1))
}

pub fn members_found(found: usize, members: usize) -> String {
    format!(
        "{}{found} of {members} found",
        if members < Symmetry::ALL.len() { "Symmetric · " } else { "" }
    )
}

pub fn page(first: u64, last: u64, total: u64) -> String {
    let [first, last, total] = [first, last, total].map(number);
    format!("Families {first} to {last} of {total}")
}

pub const fn symmetry(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::Identity => "Original",
        Symmetry::QuarterTurn => "Turned right",
        Symmetry::HalfTurn => "Half turn",
        Symmetry::ThreeQuarterTurn => "Turned left",
        Symmetry::MirrorLeftRight => "Mirrored",
        Symmetry::MirrorTopBottom => "Flipped",
        Symmetry::MirrorRising => "Mirrored in /",
        Symmetry::MirrorFalling => "Mirrored in \\",
    }
}

pub fn member(indices: &str, place: usize, members: usize, how: Symmetry) -> String {
    format!("`{indices}`\nMember {} of {members}: {}", place + 1, symmetry(how))
}

pub fn published_only() -> String {
    format!("These are published figures, not computed here: the counter goes up to {LARGEST}.")
}

pub fn invitation(size: Size) -> String {
    if !size.is_solvable() {
        return format!("A {size} board has no solution. The counter can confirm it.");
    }
    let invitation = format!("Work out every solution of {size} on this device.");
    let wait = match size.get() {
        ..=18 => return invitation,
        19 => "up to half a minute on a computer, and longer on a phone",
        _ => "up to a few minutes on a computer, and longer on a phone",
    };
    format!("{invitation} It keeps every core busy for {wait}. You can cancel at any time.")
}

pub fn counting(size: Size) -> String {
    format!("Counting {size}… Leaving this screen stops the count.")
}

pub fn left(size: Size) -> String {
    format!("The count of {size} stopped when you left it. ")
}

fn rate(solutions: u64, milliseconds: u64) -> String {
    match solutions * 1000 / milliseconds {
        rate @ 2_000_000.. => format!("{} million solutions a second", number(rate / 1_000_000)),
        rate => format!("{} a second", count(rate, "solution")),
    }
}

pub fn progress(progress: &PoolProgress<Tally>) -> String {
    let PoolProgress { done, tasks, milliseconds, .. } = *progress;
    let Some(left) = (milliseconds * (tasks - done)).checked_div(done) else {
        return "Starting the workers…".into();
    };
    let rate = rate(progress.gathered.solutions(), milliseconds);
    let left = match left.div_ceil(1000) {
        seconds @ ..100 => format!("{seconds} s"),
        seconds => format!("{} min", (seconds + 30) / 60),
    };
    format!("{}% · about {left} left · {rate}", done * 100 / tasks)
}

pub fn counted(size: Size, progress: &PoolProgress<Tally>) -> String {
    let time = match progress.milliseconds {
        milliseconds @ ..1000 => format!("{milliseconds} ms"),
        milliseconds @ ..60_000 => format!("{}.{} s", milliseconds / 1000, milliseconds / 100 % 10),
        milliseconds => format!("{} min {} s", milliseconds / 60_000, milliseconds / 1000 % 60),
    };
    let outcome = match progress.gathered.solutions() {
        0 => "it has no solution".into(),
        // One task is over too soon for its rate to mean anything.
        found if progress.tasks == 1 => count(found, "solution"),
        found => format!("{}, at {}", count(found, "solution"), rate(found, progress.milliseconds)),
    };
    format!("Counted {size} here in {time} on {}: {outcome}.", count(progress.workers, "worker"))
}
