//! What an author adds to a board: a title, and the colours of its regions.

use std::fmt;

use super::{LinkError, Parameters, escaped};
use crate::board::model::Colour;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Caption {
    /// Empty if there is none.
    pub title: String,
    /// Those of region A, B and so on.
    pub colours: Vec<Colour>,
}

impl Caption {
    /// In characters.
    pub const LONGEST_TITLE: usize = 40;

    pub fn read(parameters: &Parameters) -> Result<Self, LinkError> {
        let title = parameters.text("title")?.unwrap_or_default();
        if title.chars().count() > Self::LONGEST_TITLE {
            return Err(LinkError::value("title", title, "a title has at most 40 characters"));
        }
        let mut colours = vec![];
        for name in parameters.text("colours")?.unwrap_or_default().split_terminator(',') {
            let colour = Colour::named(name).ok_or_else(|| LinkError::unknown("colour", name))?;
            if colours.contains(&colour) {
                return Err(LinkError::new(format!("two regions are {}", colour.name())));
            }
            colours.push(colour);
        }
        Ok(Self {
            title: title.chars().map(|c| if c.is_control() { ' ' } else { c }).collect(),
            colours,
        })
    }

    /// Reads back what was written, or else gives none.
    pub fn from_written(text: &str) -> Self {
        Parameters::new(text).and_then(|parameters| Self::read(&parameters)).unwrap_or_default()
    }
}

/// As parameters to add to a link.
impl fmt::Display for Caption {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, colour) in self.colours.iter().enumerate() {
            write!(f, "{}{}", if index == 0 { "&colours=" } else { "," }, colour.name())?;
        }
        // A full stop that ends a link is taken for that of the sentence around it.
        match escaped(self.title.trim()).replace('.', "%2E") {
            title if title.is_empty() => Ok(()),
            title => write!(f, "&title={title}"),
        }
    }
}
