use queens_ui::link::{LinkError, Parameters};

/// A win in this browser, by its puzzle's id and its seconds. With none, it is the latest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReviewLink(pub Option<(u32, u32)>);

impl ReviewLink {
    pub fn read(parameters: &Parameters) -> Result<Self, LinkError> {
        Ok(Self(parameters.get("id")?.zip(parameters.get("seconds")?)))
    }
}
