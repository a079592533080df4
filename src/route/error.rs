use queens_engine::{
    board::{PositionError, RegionsError, SizeError, SquareError},
    local::{MethodError, SettingError, StartError},
    puzzle::{DateError, GradeError, LevelError},
    regions,
    trace::{AlgorithmError, GoalError},
};

/// Why a link cannot be opened. Text from the link is cut short.
#[derive(Clone, Debug, PartialEq)]
pub enum LinkError {
    TooLong,
    NoScreen(Excerpt),
    NoClassic(Excerpt),
    NoKind(Excerpt),
    NoLevel(Excerpt),
    Regions(RegionsError),
    Repeated(&'static str),
    Step(Excerpt),
    NotPositive {
        name: &'static str,
        value: Excerpt,
    },
    NoSuchChoice {
        name: &'static str,
        value: Excerpt,
        choices: Vec<&'static str>,
    },
    Value {
        name: &'static str,
        value: Excerpt,
        cause: ValueError,
    },
    Position(PositionError),
    Seed(Excerpt),
    /// No size for a local search.
    Queens(Excerpt),
    /// A very large board with another method, or with a start.
    OnlyConflicts,
    Start(StartError),
}

/// Why the engine refuses a parameter's value.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error(transparent)]
pub enum ValueError {
    Size(#[from] SizeError),
    Square(#[from] SquareError),
    Order(#[from] AlgorithmError),
    Goal(#[from] GoalError),
    Grade(#[from] GradeError),
    Level(#[from] LevelError),
    RegionsGrade(#[from] regions::GradeError),
    RegionsLevel(#[from] regions::LevelError),
    Date(#[from] DateError),
    Method(#[from] MethodError),
    Setting(#[from] SettingError),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Excerpt {
    pub start: String,
    pub is_cut: bool,
}

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        let start: String = text.chars().take(24).collect();
        Self { is_cut: start.len() < text.len(), start }
    }
}
