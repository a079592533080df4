use queens_saves::{Trouble, Unreadable};

pub const GAME: &str = "Eight Queens";

pub const FRAMED: &str = "Inside another site, Safari may forget your saves when it closes.";

pub fn title(screen: &str) -> String {
    format!("{GAME} · {screen}")
}

pub const fn storage(trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::CannotSave => {
            "The game cannot save: storage is blocked or full. A reload will lose your new moves."
        }
        Trouble::KeptAside(Unreadable::Damaged) => {
            "A save is damaged, so that part of the game starts afresh. \
             The save has been kept aside, not erased."
        }
        Trouble::KeptAside(Unreadable::Newer) => {
            "A save is from a newer version, so that part of the game starts afresh. \
             The save has been kept aside, not erased."
        }
        Trouble::Outdated => {
            "Another tab has saved in a form that this one cannot read. Reload to keep saving."
        }
    }
}
