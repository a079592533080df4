//! What a player has to show for their wins.

use queens_engine::puzzle::{Date, Grade, Level};
use yew::prelude::*;

use crate::{
    components::{
        controls::{figures, table},
        markup::{group, text},
    },
    store::{Attempt, Origin, Records},
    words,
};

/// `8×8 hard`.
pub fn level_name(level: Level) -> String {
    format!("{} {}", level.size(), level.grade())
}

/// `2:31, unassisted`.
pub fn of_attempt(attempt: &Attempt) -> String {
    format!(
        "{}, {}",
        words::clock(attempt.milliseconds / 1000),
        if attempt.assisted { "assisted" } else { "unassisted" }
    )
}

/// For sharing: it names no square.
pub fn of_daily(attempt: &Attempt, date: Date, streak: u32) -> String {
    let level = level_name(date.daily_level());
    format!(
        "Eight Queens daily {date} ({level}): {}. Streak: {}.",
        of_attempt(attempt),
        words::count(streak.into(), "day")
    )
}

pub fn view(records: &Records, today: Date) -> Html {
    let wins = records.wins();
    let totals = figures(&[
        ("Daily streak", records.streak(today).to_string()),
        ("Puzzles solved", wins.len().to_string()),
        ("Assisted", wins.iter().filter(|win| win.assisted).count().to_string()),
    ]);
    let mut rows = vec![["Best unassisted", "Easy", "Medium", "Hard"].map(String::from).to_vec()];
    for size in Level::sizes() {
        let times = Grade::ALL.map(|grade| records.best(Level::new(size, grade).ok()?));
        if times.iter().any(Option::is_some) {
            let mut row = vec![size.to_string()];
            row.extend(times.map(|time| time.map_or("–".into(), words::clock)));
            rows.push(row);
        }
    }
    let best = if rows.len() > 1 {
        table(rows)
    } else {
        text("p", "muted", "Your best unassisted times will appear here.")
    };
    group("records", [text("h2", "", "Your results"), totals, best])
}

pub fn has_won(records: &Records, origin: Origin) -> bool {
    records.wins().iter().any(|win| win.origin == origin)
}
