//! What a puzzle is called, in links and in saves.

use queens_engine::{
    board::Size,
    journey,
    puzzle::{self, CLASSICS, Date},
    regions::{self, Grade},
};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Regions,
    Blocks,
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::Regions, Self::Blocks];

    /// As links write it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Regions => "regions",
            Self::Blocks => "blocks",
        }
    }

    /// Every level of this kind, by size and then by grade.
    pub fn levels(self) -> impl Iterator<Item = Level> {
        Size::all().flat_map(move |size| {
            Grade::all().filter_map(move |grade| Level::new(self, size, grade))
        })
    }
}

/// A kind of puzzle, with a size and a grade that it comes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Blocks(puzzle::Level),
    Regions(regions::Level),
}

/// The grades of blocks go by the names of the first three of regions.
const BLOCKS_GRADES: [(puzzle::Grade, Grade); 3] = [
    (puzzle::Grade::Easy, Grade::Easy),
    (puzzle::Grade::Medium, Grade::Medium),
    (puzzle::Grade::Hard, Grade::Hard),
];

impl Level {
    pub fn new(kind: Kind, size: Size, grade: Grade) -> Option<Self> {
        match kind {
            Kind::Regions => regions::Level::new(size, grade).ok().map(Self::Regions),
            Kind::Blocks => {
                let (grade, _) = BLOCKS_GRADES.into_iter().find(|&(_, named)| named == grade)?;
                puzzle::Level::new(size, grade).ok().map(Self::Blocks)
            }
        }
    }

    /// The level of `kind` that is most like the one wanted.
    pub fn near(kind: Kind, size: Size, grade: Grade) -> Self {
        let distance = |level: &Self| {
            (level.size().get().abs_diff(size.get()), (level.grade() as u8).abs_diff(grade as u8))
        };
        kind.levels().min_by_key(distance).expect("each kind has levels")
    }

    pub const fn kind(self) -> Kind {
        match self {
            Self::Blocks(_) => Kind::Blocks,
            Self::Regions(_) => Kind::Regions,
        }
    }

    pub const fn size(self) -> Size {
        match self {
            Self::Blocks(level) => level.size(),
            Self::Regions(level) => level.size(),
        }
    }

    pub const fn grade(self) -> Grade {
        match self {
            Self::Blocks(level) => BLOCKS_GRADES[level.grade() as usize].1,
            Self::Regions(level) => level.grade(),
        }
    }
}

/// Which puzzle this is. A list keeps one attempt for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    Graded(puzzle::Level),
    /// An index into [`CLASSICS`], stored as that classic's id.
    #[serde(serialize_with = "write_classic", deserialize_with = "read_classic")]
    Classic(usize),
    Daily(Date),
    GradedRegions(regions::Level),
    DailyRegions(Date),
    /// A level's number, stored as its id.
    #[serde(serialize_with = "write_stage", deserialize_with = "read_stage")]
    Journey(u8),
    /// A board from a link, by its [id](crate::Attempt::id). No release knows it, so it has keys of its own.
    Shared(u32),
}

impl Origin {
    pub const fn daily(kind: Kind, date: Date) -> Self {
        match kind {
            Kind::Blocks => Self::Daily(date),
            Kind::Regions => Self::DailyRegions(date),
        }
    }

    /// The day of a daily.
    pub const fn date(self) -> Option<Date> {
        if let Self::Daily(date) | Self::DailyRegions(date) = self { Some(date) } else { None }
    }

    /// Whether it stands for one puzzle after another.
    pub const fn is_graded(self) -> bool {
        matches!(self, Self::Graded(_) | Self::GradedRegions(_))
    }

    pub const fn is_shared(self) -> bool {
        matches!(self, Self::Shared(_))
    }

    /// Classics, the journey and shared boards have no grade.
    pub fn level(self) -> Option<Level> {
        Some(match self {
            Self::Graded(level) => Level::Blocks(level),
            Self::Daily(date) => Level::Blocks(date.daily_level()),
            Self::GradedRegions(level) => Level::Regions(level),
            Self::DailyRegions(date) => Level::Regions(regions::daily_level(date)),
            Self::Classic(_) | Self::Journey(_) | Self::Shared(_) => return None,
        })
    }

    pub fn stage(self) -> Option<journey::Level> {
        if let Self::Journey(number) = self { journey::level(number) } else { None }
    }
}

impl From<Level> for Origin {
    fn from(level: Level) -> Self {
        match level {
            Level::Blocks(level) => Self::Graded(level),
            Level::Regions(level) => Self::GradedRegions(level),
        }
    }
}

fn write_classic<S: Serializer>(index: &usize, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(CLASSICS[*index].id)
}

fn read_classic<'de, D: Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    let id = String::deserialize(deserializer)?;
    CLASSICS
        .iter()
        .position(|classic| classic.id == id)
        .ok_or_else(|| Error::custom("no such classic"))
}

fn write_stage<S: Serializer>(number: &u8, serializer: S) -> Result<S::Ok, S::Error> {
    journey::level(*number).map(journey::Level::id).serialize(serializer)
}

fn read_stage<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    let id = String::deserialize(deserializer)?;
    let level = journey::levels().find(|level| level.id() == id);
    level.map(journey::Level::number).ok_or_else(|| Error::custom("no such level"))
}
