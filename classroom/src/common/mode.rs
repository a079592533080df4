use queens_ui::link::Named;
use yew::prelude::*;

/// One of the screens under the Watch tab.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Backtracking,
    Race,
    Local,
    Check,
}

impl Named for Mode {
    const NAMES: &[(Self, &str)] = &[
        (Self::Backtracking, "watch"),
        (Self::Race, "race"),
        (Self::Local, "local"),
        (Self::Check, "check"),
    ];
}

impl Mode {
    pub const fn title(self) -> &'static str {
        match self {
            Self::Backtracking => "Backtracking",
            Self::Race => "Race",
            Self::Local => "Local search",
            Self::Check => "Check my program",
        }
    }

    /// Its title in the switch, where a phone leaves the end of the longest to screen readers.
    pub fn label(self) -> Html {
        match self {
            Self::Check => html! { <span>{"Check"}<span>{" my program"}</span></span> },
            _ => self.title().into(),
        }
    }

    /// The link to its first screen.
    pub fn start(self) -> String {
        match self {
            Self::Race => "#/watch?race=columns,rows,forward,fewest".into(),
            _ => format!("#/{}", self.name()),
        }
    }
}
