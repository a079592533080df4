//! What Import has to show for a text.

use queens_engine::{
    board::Position,
    check::Tally,
    notation::{Preview, ReadError, Way},
};
use queens_ui::{
    link::LinkError,
    words::reading::{one_line, other_way, unreadable_text},
};

use crate::play::words;

#[derive(Default)]
pub struct Outcome {
    /// Those that can be loaded.
    pub positions: Vec<Position>,
    pub how: String,
    /// On all the boards, if there are several.
    pub verdict: Option<String>,
    pub alert: Option<String>,
    /// The other readings, each with its label.
    pub others: Vec<(Way, String)>,
    pub offers_check: bool,
}

impl Outcome {
    pub fn of_links(links: Result<Vec<Position>, LinkError>) -> Self {
        match links {
            Ok(positions) => {
                Self { how: words::read_as_links(positions.len()), positions, ..Self::default() }
            }
            Err(error) => Self::refusal(error.to_string(), false),
        }
    }

    pub fn of_text(
        text: &str,
        answer: &Result<(Preview, Option<Tally>), ReadError>,
        had_link: bool,
    ) -> Self {
        let refusal = |error: &ReadError| {
            let may_be_output = matches!(error, ReadError::TooLong | ReadError::NotAPosition(_))
                || text.trim().contains('\n');
            Self::refusal(unreadable_text(error), may_be_output)
        };
        let (Preview { way, others, positions, faulty, left_out, doubt, .. }, tally) = match answer
        {
            Ok(answer) => answer,
            Err(ReadError::Empty | ReadError::NotAPosition(_)) if had_link => {
                return Self::refusal(words::NO_POSITION_IN_LINK.into(), false);
            }
            Err(error) => return refusal(error),
        };
        let offer = |from: &Way, to: &Way| (*to, other_way(from, to));
        let Some(error) = left_out.as_ref().filter(|_| tally.is_none()).or(doubt.as_ref()) else {
            return Self {
                positions: positions.clone(),
                how: words::read_as(way, positions.len() + faulty),
                verdict: tally.as_ref().map(one_line),
                alert: left_out.as_ref().map(words::left_out),
                others: others.iter().map(|other| offer(way, other)).collect(),
                offers_check: tally.is_some(),
            };
        };
        // A guess is not loaded until it is chosen. Swapping rows and columns mends nothing.
        let rivals = || others.iter().filter(|other| other.by_columns == way.by_columns);
        let guess = rivals().next().filter(|_| left_out.is_none()).map(|rival| offer(rival, way));
        let others = guess.into_iter().chain(rivals().map(|rival| offer(way, rival))).collect();
        Self { others, ..refusal(error) }
    }

    fn refusal(alert: String, offers_check: bool) -> Self {
        Self { alert: Some(alert), offers_check, ..Self::default() }
    }
}
