use std::{borrow::Cow, num::IntErrorKind, str::FromStr};

use queens_engine::{
    board::{Position, Regions, Size, SquareSet},
    notation::MAX_TEXT_BYTES,
};

use super::error::{LinkError, ValueError};

/// The part of a link after `?`. Unknown names are ignored, and an empty value counts as none.
pub struct Parameters<'a>(Vec<(Cow<'a, str>, Cow<'a, str>)>);

impl<'a> Parameters<'a> {
    pub fn new(query: &'a str) -> Result<Self, LinkError> {
        if query.len() > MAX_TEXT_BYTES {
            return Err(LinkError::TooLong);
        }
        Ok(Self(form_urlencoded::parse(query.as_bytes()).collect()))
    }

    pub fn text(&self, name: &'static str) -> Result<Option<&str>, LinkError> {
        let mut named = self.0.iter().filter(|(key, _)| key.eq_ignore_ascii_case(name));
        let value = named.next().map(|(_, value)| value.trim());
        match named.next() {
            Some(_) => Err(LinkError::Repeated(name)),
            None => Ok(value.filter(|value| !value.is_empty())),
        }
    }

    pub fn get<T: FromStr<Err: Into<ValueError>>>(
        &self,
        name: &'static str,
    ) -> Result<Option<T>, LinkError> {
        let Some(text) = self.text(name)? else { return Ok(None) };
        text.parse().map(Some).map_err(|cause| refusal(name, text, cause))
    }

    /// A step too large to count is as far out of reach as the largest that can be counted.
    pub fn step(&self) -> Result<u64, LinkError> {
        let text = self.text("step")?.unwrap_or("0");
        match text.parse::<u64>() {
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(u64::MAX),
            step => step.map_err(|_| LinkError::Step(text.into())),
        }
    }

    /// `None` if the link says nothing about a position.
    pub fn position(&self) -> Result<Option<Position>, LinkError> {
        self.position_of(self.get("n")?)
    }

    /// The same, with any regions. They give the size where the link does not.
    pub fn position_with_regions(&self) -> Result<Option<Position>, LinkError> {
        let Some(letters) = self.text("regions")? else { return self.position() };
        let regions = match self.get("n")? {
            Some(size) => Regions::parse(size, letters),
            None => letters.parse(),
        };
        let regions = regions.map_err(LinkError::Regions)?;
        let plain = self.position_of(Some(regions.size()))?;
        plain.map(|plain| plain.with_regions(regions)).transpose().map_err(LinkError::Position)
    }

    fn position_of(&self, size: Option<Size>) -> Result<Option<Position>, LinkError> {
        let sets: [Option<SquareSet>; 3] =
            [self.get("queens")?, self.get("given")?, self.get("blocked")?];
        if size.is_none() && sets.iter().all(Option::is_none) {
            return Ok(None);
        }
        let [queens, given, blocked] = sets.map(Option::unwrap_or_default);
        let board = Position::new(size.unwrap_or(Size::CLASSIC), given, blocked);
        board.and_then(|board| board.with_queens(queens)).map(Some).map_err(LinkError::Position)
    }
}

pub fn refusal(name: &'static str, value: &str, cause: impl Into<ValueError>) -> LinkError {
    LinkError::Value { name, value: value.into(), cause: cause.into() }
}

/// The parameters that hold `position`.
pub fn of(position: &Position) -> String {
    let mut query = format!("n={}", position.size().get());
    let sets = [
        ("queens", position.queens()),
        ("given", position.given()),
        ("blocked", position.blocked()),
    ];
    for (name, squares) in sets {
        if !squares.is_empty() {
            query += &format!("&{name}={squares}");
        }
    }
    query.extend(position.regions().map(|regions| format!("&regions={regions}")));
    query
}
