/// What a table's status says.
#[derive(Clone, Default, PartialEq)]
pub struct Saying {
    pub headline: String,
    pub message: String,
    /// What the eye gets from the board and the tray, for a screen reader.
    pub spoken: String,
}

impl Saying {
    pub fn new(headline: impl Into<String>, message: impl Into<String>) -> Self {
        Self { headline: headline.into(), message: message.into(), spoken: String::new() }
    }
}
