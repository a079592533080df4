//! Cost against steps, as far as the run has been played. It stretches to any box.

use std::fmt::Write;

use queens_ui::{
    controls::{text, verbatim},
    playback::model::Steps,
};
use yew::prelude::*;

use crate::local::{model::timeline::RunTimeline, words::panels};

/// A longer run is drawn as the highest and lowest cost of so many stretches.
const MOST_STRETCHES: usize = 300;
/// A short run keeps this scale, so that its line grows rather than shrinks.
const FEWEST_STEPS: u64 = 8;

pub fn chart(timeline: &RunTimeline) -> Html {
    let costs = timeline.costs();
    let (width, stride) =
        (timeline.explored().max(FEWEST_STEPS), costs.len().div_ceil(MOST_STRETCHES));
    let (mut line, mut lowest, mut top) = (String::new(), u16::MAX, 1);
    for (index, stretch) in costs.chunks(stride).enumerate() {
        let (low, high) = stretch
            .iter()
            .fold((u16::MAX, 0), |(low, high), &cost| (cost.min(low), cost.max(high)));
        (lowest, top) = (lowest.min(low), top.max(high));
        let _ = write!(line, "{x},-{high} {x},-{low} ", x = index * stride);
    }
    let last = (costs.len() - 1) / stride * stride;
    let now = format!(
        "left:calc({}%/10);bottom:{}%",
        timeline.step() * 1000 / width,
        u32::from(timeline.run().board().cost()) * 100 / u32::from(top),
    );
    html! {
        <div class="costs" role="img" aria-label={panels::chart(costs, lowest)}>
            <p class="title">{panels::COST_OVER_TIME}</p>
            <p class="top">{verbatim(top)}</p>
            <p class="zero">{"0"}</p>
            <p class="steps">{text(panels::steps(width))}</p>
            <div class="plot">
                <svg viewBox={format!("0 -{top} {width} {top}")} preserveAspectRatio="none">
                    <polygon points={format!("0,0 {line}{last},0")} />
                    <polyline points={line} />
                </svg>
                <i style={now} />
            </div>
        </div>
    }
}
