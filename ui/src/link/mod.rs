//! Reading and writing links. All of an app's state there is in the fragment, as in `#/play?n=8`.

mod caption;
mod error;
mod parameters;

pub use caption::Caption;
pub use error::LinkError;
pub use parameters::{Named, Parameters, escaped, position_parameters};

/// The name of a link's screen, in lower case, and its parameters.
pub fn split(fragment: &str) -> (String, Result<Parameters<'_>, LinkError>) {
    // A link that is copied from a sentence often takes the sentence's punctuation along.
    let fragment = fragment.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', ']', '\'']);
    let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
    (path.trim_matches(['#', '/']).to_ascii_lowercase(), Parameters::new(query))
}

/// What an app reads its links as.
pub trait FromLink: Default {
    fn read(screen: &str, parameters: &Parameters) -> Result<Self, LinkError>;

    fn parse(fragment: &str) -> Result<Self, LinkError> {
        let (screen, parameters) = split(fragment);
        Self::read(&screen, &parameters?)
    }

    /// A link that cannot be read leads to its screen, as if it had no parameters.
    fn follow(fragment: &str) -> (Self, Option<LinkError>) {
        match Self::parse(fragment) {
            Ok(route) => (route, None),
            Err(error) => (Self::parse(&split(fragment).0).unwrap_or_default(), Some(error)),
        }
    }
}
