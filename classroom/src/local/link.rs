//! Links to local search: a run and a step of it, or a very large board.

use std::fmt;

use queens_engine::{
    board::Size,
    local::{Columns, Method, Plan, Setting, SettingError, large},
};
use queens_ui::{
    controls::typed,
    link::{LinkError, Named, Parameters},
};

const SIZES: &str = "local search takes a whole number from 4 to 3,000,000";
const SEEDS: &str = "a seed is a whole number from 0, of up to 19 digits";
const ONLY_CONFLICTS: &str =
    "above 26×26 the only method is conflicts, from a greedy start of its own";

/// The size decides which of the two screens a link leads to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LocalLink {
    Run(Experiment),
    Large(LargeBoard),
}

impl LocalLink {
    pub fn read(parameters: &Parameters) -> Result<Self, LinkError> {
        match LargeBoard::read(parameters)? {
            Some(board) => Ok(Self::Large(board)),
            None => Experiment::read(parameters).map(Self::Run),
        }
    }
}

/// A run, paused at a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Experiment {
    pub plan: Plan,
    pub step: u64,
    /// Without one, the method decides.
    pub panel: Option<LocalPanel>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LocalPanel {
    Code,
    Population,
    Settings,
    Trials,
}

impl Named for LocalPanel {
    const NAMES: &[(Self, &str)] = &[
        (Self::Code, "code"),
        (Self::Population, "population"),
        (Self::Settings, "settings"),
        (Self::Trials, "trials"),
    ];
}

/// Min-conflicts on a board that has more columns than there are letters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LargeBoard {
    pub queens: u32,
    pub seed: u64,
}

impl LargeBoard {
    /// The smallest board that has a solution to search for.
    pub const FEWEST_QUEENS: u32 = 4;
    pub const MOST_QUEENS: u32 = *large::SIZES.end();

    /// `None` if the link is to an ordinary board.
    fn read(parameters: &Parameters) -> Result<Option<Self>, LinkError> {
        let Some(text) = parameters.text("n")? else { return Ok(None) };
        let queens = typed::whole_number(text).and_then(|queens| queens.try_into().ok());
        let queens = queens.filter(|queens| (1..=Self::MOST_QUEENS).contains(queens));
        match queens.ok_or_else(|| LinkError::value("n", text, SIZES))? {
            queens if queens <= Size::MAX.get().into() => Ok(None),
            queens => match (parameters.get("method")?, parameters.text("queens")?) {
                (None | Some(Method::Conflicts), None) => {
                    Ok(Some(Self { queens, seed: seed(parameters)? }))
                }
                _ => Err(LinkError::new(ONLY_CONFLICTS)),
            },
        }
    }
}

fn seed(parameters: &Parameters) -> Result<u64, LinkError> {
    let text = parameters.text("seed")?.unwrap_or("1");
    text.parse().map_err(|_| LinkError::value("seed", text, SEEDS))
}

/// Whether its start was made by hand, and is not the one that its seed gives.
pub fn has_own_start(plan: &Plan) -> bool {
    *plan != plan.seeded(plan.seed)
}

impl From<Plan> for Experiment {
    fn from(plan: Plan) -> Self {
        Self { plan, step: 0, panel: None }
    }
}

impl Experiment {
    fn read(parameters: &Parameters) -> Result<Self, LinkError> {
        let size = parameters.get("n")?.unwrap_or(Size::CLASSIC);
        let method = parameters.get("method")?.unwrap_or(Method::Climb);
        let mut plan = Plan::new(size, method, seed(parameters)?).map_err(LinkError::new)?;
        if let Some(queens) = parameters.get("queens")? {
            plan.start = Columns::new(size, queens).map_err(LinkError::new)?;
        }
        for &setting in Setting::ALL {
            let Some(text) = parameters.text(setting.name())? else { continue };
            let value = text.parse().map_err(|_| SettingError(setting));
            plan = (value.and_then(|value| plan.tuned(setting, value)))
                .map_err(|cause| LinkError::value(setting.name(), text, cause))?;
        }
        Ok(Self { plan, step: parameters.step()?, panel: parameters.choice("panel")? })
    }

    pub fn panels(&self) -> impl Iterator<Item = LocalPanel> + use<> {
        let breeds = self.plan.method == Method::Genetic;
        LocalPanel::all().filter(move |&panel| panel != LocalPanel::Population || breeds)
    }

    pub fn shown_panel(&self) -> LocalPanel {
        match self.panel {
            None | Some(LocalPanel::Population) if self.plan.method == Method::Genetic => {
                LocalPanel::Population
            }
            None | Some(LocalPanel::Population) => LocalPanel::Code,
            Some(panel) => panel,
        }
    }
}

/// Leaves out a start that the seed gives, and settings that are as usual.
impl fmt::Display for Experiment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Plan { start, method, settings, seed, .. } = self.plan;
        write!(f, "#/local?n={}&method={method}&seed={seed}", start.size().get())?;
        if has_own_start(&self.plan) {
            write!(f, "&queens={}", start.queens())?;
        }
        for (setting, value) in settings.changed() {
            write!(f, "&{}={value}", setting.name())?;
        }
        if let Some(panel) = self.panel {
            write!(f, "&panel={}", panel.name())?;
        }
        write!(f, "&step={}", self.step)
    }
}

impl fmt::Display for LargeBoard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#/local?n={}&method={}&seed={}", self.queens, Method::Conflicts, self.seed)
    }
}
