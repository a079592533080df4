//! Export and import.

use queens_engine::puzzle::Date;
use queens_saves::{Backup, Refusal, Unreadable};
use queens_ui::words::count;

pub const ABOUT: &str = "Your streak, results and games are saved in this browser alone. Export them as \
    one file, and import that on another device: it adds to what is there.";

pub fn file_name(today: Date) -> String {
    format!("eight-queens-{today}.json")
}

pub fn exported(name: &str) -> String {
    format!("Exported as `{name}`.")
}

pub fn imported(new_wins: usize) -> String {
    format!("Imported, with {}.", count(new_wins as u64, "new result"))
}

pub fn refused(name: &str, refusal: Refusal) -> String {
    let why = match refusal {
        Refusal::TooLarge => format!("is over the limit of {} MB", Backup::MOST_BYTES / 1_000_000),
        Refusal::Foreign => "is not an export of Eight Queens".into(),
        Refusal::Unreadable(Unreadable::Damaged) => "is damaged".into(),
        Refusal::Unreadable(Unreadable::Newer) => {
            "is from a newer version: reload, then try again".into()
        }
    };
    format!("“{name}” {why}. Nothing has changed.")
}
