/// What a table's status says.
#[derive(Clone, Default, PartialEq)]
pub struct Message {
    pub headline: String,
    pub detail: String,
    /// What the eye gets from the board and the tray, for a screen reader.
    pub spoken: String,
}

impl Message {
    pub fn new(headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { headline: headline.into(), detail: detail.into(), spoken: String::new() }
    }
}
