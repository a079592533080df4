//! The status line's account of a game.

use queens_engine::{
    board::{Position, Size, Square},
    game::{Collection, Find, Move, Novelty},
    published,
    search::Insight,
    trace::Order,
};
use queens_ui::{
    board::model::exhausted,
    words::{Message, UnitNames, capitalised, count, names, number, plural},
};
use queens_worker::Run;

use super::{hints, lesson, moves, search};
use crate::table::model::{LastEvent, Look, Mode, Solving, Table};

pub fn rule(position: &Position) -> Message {
    let lines = "a row, a column or a diagonal";
    let detail = match position.regions() {
        Some(_) => "One in each row, column and colour, and no two on a diagonal. Diagonals run the whole way.".into(),
        None if !position.blocked().is_empty() => {
            format!("No two may share {lines}. A hole holds no queen, but attacks pass over it.")
        }
        None => format!("No two may share {lines}."),
    };
    Message::new(format!("Place {}", count(position.size().get().into(), "queen")), detail)
}

/// What is going on, or else the screen's `intro`.
pub fn message(table: &Table, intro: Message, look: Look, collection: &Collection) -> Message {
    let position = table.position();
    let units = || UnitNames::new(position, look.lettered);
    match table.mode() {
        Mode::Asking(_) => Message::new("Hint", search::SEARCHING),
        Mode::Hinting(advice) => hints::message(advice, table.game(), &units()),
        Mode::Teaching(lesson) => lesson::message(lesson, &units()),
        Mode::Paused => Message::new("Paused", "The clock is stopped."),
        Mode::Planning => Message::new("Solving…", search::SEARCHING),
        Mode::Solving(solving) => {
            Message::new(if solving.paused { "Paused" } else { "Solving…" }, method(solving))
        }
        Mode::Playing(_) if !position.size().is_solvable() => {
            Message::new("Too small", search::no_solution(position))
        }
        Mode::Playing(_) if position.is_solved() && !table.session().is_free() => intro,
        Mode::Playing(LastEvent::Found(find, novelty)) => found(*find, *novelty, collection),
        Mode::Playing(event) if position.is_solved() => {
            let why = "No two queens share a row, a column or a diagonal.";
            let mut detail = report(event, table).unwrap_or_else(|| why.into());
            if matches!(event, LastEvent::Made(_)) && table.game().own_solution().is_none() {
                detail += " This is the solution that you were given, so it is not added to your collection.";
            }
            Message::new("Solved", detail)
        }
        Mode::Playing(event) => {
            let mut message =
                conflict(event, table, look).unwrap_or_else(|| progress(event, table, intro, look));
            message.detail.extend(table.insight().map(insight));
            message
        }
    }
}

fn progress(event: &LastEvent, table: &Table, intro: Message, look: Look) -> Message {
    let (position, shade) = (table.position(), look.threats);
    let has_pencil = table.session().pencilled().is_some();
    let Message { headline, detail, .. } = match intro {
        _ if has_pencil => Message::new("In pencil", "Try an idea, then keep it or wipe it all."),
        intro if position.queens().is_empty() => intro,
        intro => Message { headline: tally(position), ..intro },
    };
    let mut detail = report(event, table).unwrap_or(detail);
    let is_first = matches!(event, LastEvent::Made(Move::Place(_)))
        && position.queens().len() == 1
        && !has_pencil;
    let is_first_cross = matches!(event, LastEvent::Made(Move::Cross(_)))
        && table.is_between_taps()
        && position.queens().is_empty();
    match exhausted(position, table.game().crosses()).first().filter(|_| shade) {
        Some(&dead) => {
            detail += &format!(
                " {} has no safe square left.",
                capitalised(UnitNames::new(position, look.lettered).unit(dead))
            )
        }
        None if is_first_cross => detail += " Once more makes it a queen.",

        None if shade && is_first => {
            detail += " She shades what she attacks; the lit squares are safe."
        }
        None => {}
    }
    Message::new(headline, detail)
}

/// The conflict that the last move made, or else the first, with the rule that it breaks.
fn conflict(event: &LastEvent, table: &Table, look: Look) -> Option<Message> {
    let (position, report) = (table.position(), report(event, table).unwrap_or_default());
    let conflicts = position.conflicts();
    let moved = match event {
        LastEvent::Made(Move::Place(square) | Move::Slide(_, square)) => Some(square),
        _ => None,
    };
    let &[a, b] = conflicts
        .iter()
        .find(|pair| moved.is_some_and(|square| pair.contains(square)))
        .or(conflicts.first())?;
    let rule = match a.attacks(b) {
        true => {
            "A queen attacks along her whole row, column and diagonals. Move or lift one of them."
        }
        false => "Each colour holds just one queen. Move or lift one of them.",
    };
    let tally = format!("{} · {}.", tally(position), count(conflicts.len() as u64, "conflict"));
    let (detail, spoken) = match moved {
        Some(_) => (rule.into(), format!("{report} {tally}")),
        None => (format!("{report} {rule}"), tally),
    };
    Some(Message {
        headline: format!(
            "`{a}` and `{b}` share {}",
            UnitNames::new(position, look.lettered).shared(a, b)
        ),
        detail,
        spoken,
    })
}

fn tally(position: &Position) -> String {
    format!("{} of {}", position.all_queens().len(), count(position.size().get().into(), "queen"))
}

fn report(event: &LastEvent, table: &Table) -> Option<String> {
    let game = table.game();
    Some(match event {
        LastEvent::Nothing | LastEvent::Found(..) => return None,
        LastEvent::Made(change) => {
            moves::made(change, game, table.session().pencilled().is_some())?
        }
        LastEvent::Refused(change) => moves::refused(change, table.position())?,
        LastEvent::Undone(change) => moves::undone(change, game),
        LastEvent::Redone(change) => moves::redone(change, game),
        LastEvent::Stopped => "Stopped. The board is as you left it.".into(),
        LastEvent::NoSolution => search::no_solution(game.position()),
        LastEvent::NoHintToApply => "There is no hint to apply yet: H asks for one.".into(),
        LastEvent::SolverArrived(run) => arrival(run),
        LastEvent::Kept => "The pencil is put down, and all that you tried stays.".into(),
        LastEvent::Wiped { base, .. } => match game.crosses() - base.crosses() {
            crossed if crossed.is_empty() => {
                "Wiped. The board is as it was before the pencil. Undo brings the trial back."
                    .into()
            }
            crossed => format!(
                "Wiped, and {} is crossed out. Undo brings the trial back.",
                names(crossed, "and")
            ),
        },
        LastEvent::TrialIsBack => "The trial is back, in pencil.".into(),
        LastEvent::WentBack(moves) => {
            format!("Went back {}. Everything on the board is right.", count(*moves as u64, "move"))
        }
        LastEvent::Learned => "That’s it. Now finish the board.".into(),
        LastEvent::Returned => returned(table),
    })
}

fn returned(table: &Table) -> String {
    let game = table.game();
    let was_given =
        game.current_try().boards().take(1).any(|(start, _)| !start.queens().is_empty());
    let (whose, source) = if was_given { ("the", " that you were given") } else { ("your", "") };
    let more = if table.session().my_game().is_some() {
        " An earlier game is still set aside."
    } else {
        ""
    };
    format!("This is {whose} {} board{source}, as you left it.{more}", game.position().size())
}

fn found(find: Find, novelty: Novelty, collection: &Collection) -> Message {
    let size = find.solution.size();
    let share =
        format!("{} of {}", collection.finds(size).count(), number(published::solutions(size)));
    let verdict = match novelty {
        Novelty::New => "A new solution, and the first of its family",
        Novelty::Relative => "A turn or mirror of one that you found earlier",
        Novelty::Repeat => {
            return Message::new("Solved again", format!("A repeat: this is one of your {share}."));
        }
    };
    let help = if find.helped { ", found with help" } else { "" };
    Message::new(format!("Solved, and new: {share}"), format!("{verdict}{help}."))
}

fn insight(insight: &Insight) -> String {
    let solutions = count(insight.solutions, "solution");
    match (insight.exact, insight.solutions) {
        (true, 0) => " Insight: 0 solutions remain from here.".into(),
        (true, 1) => " Insight: 1 solution remains from here.".into(),
        (true, _) => {
            format!(" Insight: {solutions} remain from here; each square shows how many use it.")
        }
        (false, 0) => " Insight: this board is too hard to count quickly.".into(),
        (false, _) => format!(" Insight: more than {solutions} from here, too many to map."),
    }
}

/// It does not change from step to step, so a screen reader is not flooded.
fn method(solving: &Solving) -> String {
    match (solving.in_the_way(), solving.plan().run.order) {
        (lift, _) if !lift.is_empty() => {
            format!(
                "Your position cannot be finished, so the solver first lifts {}.",
                names(lift, "and")
            )
        }
        (_, Order::Fewest) => {
            "Trying the line with the fewest options first, and backing up when stuck.".into()
        }
        _ => "Trying each row’s squares in turn, and backing up when stuck.".into(),
    }
}

pub fn tried(solving: &Solving) -> String {
    format!("{} tried", number(solving.tested()))
}

fn arrival(Run { counters, finished, .. }: &Run) -> String {
    let work = format!(
        "{} and {}",
        count(counters.tested, "test"),
        count(counters.backtracks, "backtrack")
    );
    let how = match finished {
        true => format!("The solver got there in {work}."),
        false => format!(
            "After {work} there was too much left to show, so a faster search finished the job."
        ),
    };
    how + " Undo takes it back."
}

/// `17 of 92, 5 of 12 families`.
pub fn collected(collection: &Collection, size: Size) -> String {
    let (found, found_families) = (collection.finds(size).count(), collection.families(size).len());
    let (all, families) = (published::solutions(size), published::families(size));
    let noun = plural(families, "family", "families");
    format!("{found} of {}, {found_families} of {} {noun}", number(all), number(families))
}

pub fn refute(queen: Square) -> String {
    format!("Wipe, and cross out `{queen}`")
}
