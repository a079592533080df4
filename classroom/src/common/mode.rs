use queens_ui::link::Named;

/// One of the three screens under the Watch tab.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Backtracking,
    Local,
    Check,
}

impl Named for Mode {
    const NAMES: &[(Self, &str)] =
        &[(Self::Backtracking, "watch"), (Self::Local, "local"), (Self::Check, "check")];
}

impl Mode {
    pub const fn title(self) -> &'static str {
        match self {
            Self::Backtracking => "Backtracking",
            Self::Local => "Local search",
            Self::Check => "Check my program",
        }
    }

    /// The link to its first screen.
    pub fn start(self) -> String {
        format!("#/{}", self.name())
    }
}
