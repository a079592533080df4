use crate::table::model::Action;

/// Only free play has a key for the solver: on a puzzle, a stray press would give it all away.
pub fn meaning(key: &str, is_free: bool) -> Option<Action> {
    Some(match key {
        "h" => Action::Hint,
        "a" => Action::ApplyHint,
        "s" if is_free => Action::Solve,
        "p" => Action::PauseOrResume,
        "u" | "ctrl+z" => Action::Undo,
        "r" | "ctrl+y" | "ctrl+shift+z" => Action::Redo,
        "escape" => Action::Stop,
        _ => return None,
    })
}
