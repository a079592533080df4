use std::{
    borrow::Cow,
    fmt::Display,
    num::{IntErrorKind, NonZero},
    str::FromStr,
};

use queens_engine::{
    board::{Position, Regions, Size, SquareSet},
    notation::MAX_TEXT_BYTES,
    reason::Technique,
};

use super::LinkError;

/// One of a few choices, each with its name in a link.
pub trait Named: Copy + PartialEq + 'static {
    const NAMES: &[(Self, &str)];

    fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.iter().map(|&(choice, _)| choice)
    }

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(choice, _)| *choice == self).map_or("", |(_, name)| name)
    }
}

impl Named for Technique {
    const NAMES: &[(Self, &str)] = &[
        (Self::OnlySquare, "only-square"),
        (Self::RegionInLine, "region-in-line"),
        (Self::LineInRegion, "line-in-region"),
        (Self::Starves, "squeeze"),
        (Self::RegionsInLines, "regions-in-lines"),
        (Self::LinesInRegions, "lines-in-regions"),
        (Self::WhatIf, "what-if"),
    ];
}

/// The part of a link after `?`. Unknown names are ignored, and an empty value counts as none.
pub struct Parameters<'a>(Vec<(Cow<'a, str>, Cow<'a, str>)>);

impl<'a> Parameters<'a> {
    pub(super) fn new(query: &'a str) -> Result<Self, LinkError> {
        if query.len() > MAX_TEXT_BYTES {
            return Err(LinkError::new("it is longer than the limit of 64 KB"));
        }
        Ok(Self(form_urlencoded::parse(query.as_bytes()).collect()))
    }

    pub fn text(&self, name: &'static str) -> Result<Option<&str>, LinkError> {
        let mut named = self.0.iter().filter(|(key, _)| key.eq_ignore_ascii_case(name));
        let value = named.next().map(|(_, value)| value.trim());
        match named.next() {
            Some(_) => Err(LinkError::new(format!("it has “{name}” twice"))),
            None => Ok(value.filter(|value| !value.is_empty())),
        }
    }

    pub fn get<T: FromStr<Err: Display>>(
        &self,
        name: &'static str,
    ) -> Result<Option<T>, LinkError> {
        let Some(text) = self.text(name)? else { return Ok(None) };
        text.parse().map(Some).map_err(|cause| LinkError::value(name, text, cause))
    }

    pub fn choice<T: Named>(&self, name: &'static str) -> Result<Option<T>, LinkError> {
        let Some(text) = self.text(name)? else { return Ok(None) };
        let choice = T::all().find(|choice| choice.name().eq_ignore_ascii_case(text));
        let choices = T::all().map(T::name).collect::<Vec<_>>().join(", ");
        choice.map(Some).ok_or(LinkError::value(name, text, format!("it must be one of {choices}")))
    }

    pub fn positive(&self, name: &'static str) -> Result<Option<NonZero<u32>>, LinkError> {
        let Some(text) = self.text(name)? else { return Ok(None) };
        text.parse()
            .map(Some)
            .map_err(|_| LinkError::value(name, text, "it must be a whole number from 1"))
    }

    /// A step too large to count is as far out of reach as the largest that can be counted.
    pub fn step(&self) -> Result<u64, LinkError> {
        let text = self.text("step")?.unwrap_or("0");
        match text.parse::<u64>() {
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(u64::MAX),
            step => {
                step.map_err(|_| LinkError::value("step", text, "a step is a whole number from 0"))
            }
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
        let regions = regions.map_err(LinkError::new)?;
        let plain = self.position_of(Some(regions.size()))?;
        plain.map(|plain| plain.with_regions(regions)).transpose().map_err(LinkError::new)
    }

    fn position_of(&self, size: Option<Size>) -> Result<Option<Position>, LinkError> {
        let sets: [Option<SquareSet>; 3] =
            [self.get("queens")?, self.get("given")?, self.get("blocked")?];
        if size.is_none() && sets.iter().all(Option::is_none) {
            return Ok(None);
        }
        let [queens, given, blocked] = sets.map(Option::unwrap_or_default);
        let board = Position::new(size.unwrap_or(Size::CLASSIC), given, blocked);
        board.and_then(|board| board.with_queens(queens)).map(Some).map_err(LinkError::new)
    }
}

/// The parameters that hold `position`.
pub fn position_parameters(position: &Position) -> String {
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

/// Any text as the value of a parameter.
pub fn escaped(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}
