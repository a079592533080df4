use queens_engine::reason::Technique;
use queens_ui::link::{LinkError, Parameters};

/// A link that names no technique leads to the simplest.
pub fn read(parameters: &Parameters) -> Result<Technique, LinkError> {
    Ok(parameters.choice("technique")?.unwrap_or(Technique::OnlySquare))
}
