//! Export and import.

use queens_engine::puzzle::Date;
use queens_saves::{Backup, Merged, Refusal, Unreadable};
use queens_ui::words::count;

pub const ABOUT: &str = "Your streak, results and games are saved in this browser alone. Export them as \
    one file, and import that on another device: it adds to what is there.";

pub fn file_name(today: Date) -> String {
    format!("eight-queens-{today}.json")
}

pub fn exported(name: &str) -> String {
    format!("Exported as `{name}`.")
}

pub fn imported(Merged { results, puzzles, disputed, has_game, boards, drafts }: Merged) -> String {
    let [results, puzzles, disputed, boards, drafts] =
        [results, puzzles, disputed, boards, drafts].map(|it| it as u64);
    let sentences = [
        (true, format!("Imported, with {}.", count(results, "new result"))),
        (puzzles > 0, format!("It brought moves in {}.", count(puzzles, "unfinished puzzle"))),
        (
            disputed > 0,
            format!(
                "For {} begun on both devices, the further copy stands.",
                count(disputed, "puzzle")
            ),
        ),
        (drafts > 0, format!("It brought {} to the editor.", count(drafts, "draft"))),
        (has_game, "Its game is in Play, or set aside there behind yours.".into()),
        (
            boards > 0,
            format!("{} went to Earlier boards, under More in Play.", count(boards, "board")),
        ),
    ];
    let true_ones: Vec<_> =
        sentences.into_iter().filter_map(|(is_true, it)| is_true.then_some(it)).collect();
    true_ones.join(" ")
}

pub fn refused(name: &str, refusal: Refusal) -> String {
    let why = match refusal {
        Refusal::TooLarge => format!("is over the limit of {} MB", Backup::MOST_BYTES / 1_000_000),
        Refusal::TooMany => {
            format!("has a list of over {}", count(Backup::MOST_GAMES as u64, "game"))
        }
        Refusal::CannotSave => {
            "could not be saved: this browser’s storage is blocked or full".into()
        }
        Refusal::Foreign => "is not an export of Eight Queens".into(),
        Refusal::Unreadable(Unreadable::Damaged) => "is damaged".into(),
        Refusal::Unreadable(Unreadable::Newer) => {
            "is from a newer version: reload, then try again".into()
        }
    };
    format!("“{name}” {why}. Nothing has changed.")
}
