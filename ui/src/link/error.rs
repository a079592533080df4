use std::fmt::{self, Display};

/// So many characters of a link are quoted.
const LONGEST_QUOTE: usize = 24;

/// Why a link cannot be opened. It may quote the link, so backticks mean nothing in it.
#[derive(Clone, Debug, PartialEq)]
pub struct LinkError(String);

impl LinkError {
    pub fn new(cause: impl Display) -> Self {
        Self(cause.to_string())
    }

    pub fn cause(&self) -> &str {
        &self.0
    }

    /// A parameter has a value that it cannot take.
    pub fn value(name: &str, value: &str, cause: impl Display) -> Self {
        Self(format!("{name}={}: {cause}", quoted(value)))
    }

    /// There is no `kind` of thing, such as a screen, by that name.
    pub fn unknown(kind: &str, name: &str) -> Self {
        Self(format!("there is no {kind} called “{}”", quoted(name)))
    }
}

impl Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "This link cannot be opened ({}). Your game is as you left it.", self.0)
    }
}

fn quoted(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_QUOTE).collect();
    if start.len() < text.len() { start + "…" } else { start }
}
