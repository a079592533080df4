//! The wins, which are spread over several keys.

use std::rc::Rc;

use super::{Store, games::fits_first_release};
use crate::{Attempt, Notes, Records, Solve, Win, format::Saved, slot::Slot};

impl Store {
    pub fn records(&self) -> Rc<Records> {
        let (parts, all) = &mut *self.merged.borrow_mut();
        let now = self.record_slots().map(Slot::get);
        if !parts.iter().zip(&now).all(|(then, now)| Rc::ptr_eq(then, now)) {
            *all = now[0].clone();
            now[1..].iter().for_each(|part| _ = Rc::make_mut(all).take_in(part));
            *parts = now;
        }
        all.clone()
    }

    /// Keeps a win that was made at `now`, in seconds since 1970.
    ///
    /// A puzzle's first result stands, since by a replay its solution is known. Only a late one can be
    /// bettered, by an attempt that was begun on its day.
    pub fn record(&self, attempt: &Attempt, notes: &Notes, now: u64) {
        let (win, records) = (Win::of(attempt), self.records());
        let standing = records.standing(&win);
        let is_known = notes.is_replay || records.wins().iter().any(|other| other.id == win.id);
        let counted = match standing {
            Some(standing) => (standing.late && !win.late).then_some(win),
            None if !is_known => Some(win),
            None if win.origin.is_graded() || win.origin.is_shared() => None,
            // A daily that was first met in a link keeps the streak, but sets no best time.
            None => Some(Win { assisted: true, ..win }),
        };
        self.keep(&Records::from_iter(counted));
        if win.assisted && notes.help.hints > 0 {
            self.help_counts.update(|counts| counts.0.push((win.id, win.seconds, notes.help)));
        }
        self.solves.update(|solves| {
            // It is the latest, whatever the device's clock says.
            let won_at =
                solves.0.last().map_or(now, |latest| now.max(latest.won_at.saturating_add(1)));
            let is_replay = is_known || standing.is_some();
            solves.add(
                Solve { win, won_at, is_replay, puzzle: attempt.puzzle(), log: notes.log.clone() }
                    .into(),
            )
        });
    }

    pub(super) fn keep(&self, wins: &Records) {
        let home = |win: &Win| match win.origin {
            origin if origin.is_shared() => &self.shared_records,
            origin if fits_first_release(origin, win.late) => &self.records,
            _ => &self.more_records,
        };
        for slot in self.record_slots() {
            slot.update(|records| records.take_in(&wins.only(|win| std::ptr::eq(home(win), slot))));
        }
    }

    const fn record_slots(&self) -> [&Slot<Records>; 3] {
        [&self.records, &self.more_records, &self.shared_records]
    }
}
