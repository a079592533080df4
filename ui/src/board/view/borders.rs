//! The thick borders between regions, and the faint grid within them.

use queens_engine::board::{Regions, Size, SquareSet};
use yew::prelude::*;

use super::geometry::{outline, path};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub regions: Regions,
}

#[component]
pub fn Borders(Props { regions }: &Props) -> Html {
    borders(regions.size(), &mut regions.iter().map(|region| regions.squares(region)))
}

pub fn borders(size: Size, regions: &mut dyn Iterator<Item = SquareSet>) -> Html {
    let side = usize::from(size) * 100;
    let rules = (100..side).step_by(100).map(|at| format!("M{at} 0v-{side}M0 -{at}h{side}"));
    html! {
        <>
            {path("rules", rules.collect())}
            {path("borders", regions.map(outline).collect())}
            <rect class="rim" y="-100%" width="100%" height="100%" rx="16" />
        </>
    }
}
