//! Noting when each move of a puzzle was made, and counting its hints.

use std::rc::Rc;

use queens_engine::review::{Cause, Log};
use queens_saves::{Attempt, Help, Notes};

use super::{actions::Action, mode::Mode, session::Session};

/// Who an action's changes to the board are due to.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Player,
    Hint,
    Lesson,
    Solver,
}

impl Source {
    pub const fn of(action: &Action, mode: &Mode) -> Self {
        match (action, mode) {
            (Action::ApplyHint, _) => Self::Hint,
            (
                Action::Watch
                | Action::Solve
                | Action::Planned(_)
                | Action::TakeOver { searched: true, .. },
                _,
            ) => Self::Solver,
            (_, Mode::Teaching(_)) => Self::Lesson,
            _ => Self::Player,
        }
    }
}

impl Session {
    /// Notes what has happened since `before`, which has left the table in `mode`.
    pub(super) fn note_since(&mut self, before: &Self, source: Source, mode: &Mode) {
        let (
            Self::Puzzle { attempt: was, pencil: had_pencil, .. },
            Self::Puzzle { attempt, pencil, notes },
        ) = (before, self)
        else {
            return;
        };
        if was.won {
            return;
        }
        let has_moved = attempt.game.board() != was.game.board();
        let cause = match (
            had_pencil.is_some(),
            pencil.is_some() && !attempt.game.position().is_solved(),
        ) {
            _ if matches!(mode, Mode::Asking(_)) => {
                Some(Cause::Asked).filter(|_| !has_just_asked(notes, was))
            }
            (_, true) if has_moved => Some(Cause::Trial),
            (false, true) => Some(Cause::Own),
            (true, false) => Some(Cause::TrialEnded),

            _ => has_moved.then_some(if source == Source::Player {
                Cause::Own
            } else {
                Cause::Helped
            }),
        };
        if cause.is_none() && source != Source::Solver {
            return;
        }
        let Notes { log, help, .. } = catch_up(Rc::make_mut(notes), was);
        help.hints = help.hints.saturating_add((cause == Some(Cause::Asked)).into());
        help.applied = help.applied.saturating_add((source == Source::Hint && has_moved).into());
        help.has_more |= source == Source::Solver;
        cause.into_iter().for_each(|cause| record(log, cause, attempt));
    }
}

/// The same hint again, or more of it, is not another hint.
fn has_just_asked(notes: &Notes, attempt: &Attempt) -> bool {
    notes.log.entries().last().is_some_and(|last| last.cause == Cause::Asked)
        && is_up_to_date(&notes.log, attempt)
}

fn is_up_to_date(log: &Log, attempt: &Attempt) -> bool {
    log.board() == (attempt.game.position().queens(), attempt.game.crosses())
}

/// A tab of an earlier release plays on, gives help and starts afresh without a note.
fn catch_up<'a>(notes: &'a mut Notes, attempt: &Attempt) -> &'a mut Notes {
    if attempt.milliseconds < notes.log.milliseconds() {
        notes.log = Log::default();
    }
    if !attempt.assisted {
        notes.help = Help::default();
    }
    notes.help.has_more |= attempt.assisted && notes.help.hints == 0;
    if !is_up_to_date(&notes.log, attempt) {
        record(&mut notes.log, Cause::Untimed, attempt);
    }
    notes
}

fn record(log: &mut Log, cause: Cause, attempt: &Attempt) {
    log.record(
        attempt.milliseconds,
        cause,
        attempt.game.position().queens(),
        attempt.game.crosses(),
    );
}
