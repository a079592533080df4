//! Work against N, on a log scale. It is drawn in per cent, so it fits any box and its type stays sharp.

use queens_engine::board::Size;
use queens_ui::words::number;
use queens_worker::tasks::ChartGrowth;
use yew::prelude::*;

use crate::watch::words::compare;

pub fn chart(sizes: &[(Size, [u64; 3])], title: &'static str) -> Html {
    let most = sizes.iter().flat_map(|(_, checks)| *checks).fold(10, u64::max);
    let top = most.ilog10() + 1;
    let x = |index: usize| index * 1000 / (sizes.len() - 1).max(1);
    let y = |checks: u64| {
        (1000.0 * (f64::from(top) - (checks as f64).log10()) / f64::from(top - 1)) as usize
    };
    let percent = |thousandths: usize| format!("{}.{}%", thousandths / 10, thousandths % 10);
    let points = |series: usize| -> String {
        let point = |(index, (_, checks)): (usize, &(Size, [u64; 3]))| {
            format!("{},{} ", x(index), y(checks[series]))
        };
        sizes.iter().enumerate().map(point).collect()
    };
    html! {
        <div key={title} class="chart">
            <div>
                <svg role="img" aria-label={title} translate="no">
                    for power in (1..=top).rev().step_by(2).map(|exponent| 10u64.pow(exponent)) {
                        <line x2="100%" y1={percent(y(power))} y2={percent(y(power))} />
                        <text class="power" y={percent(y(power))} dx="-6">{number(power)}</text>
                    }
                    for (index, (size, _)) in sizes.iter().enumerate().step_by(sizes.len().div_ceil(10)) {
                        <text x={percent(x(index))} y="100%" dy="1.2em">{size.get()}</text>
                    }
                    <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                        for series in 0..ChartGrowth::ORDERS.len() {
                            <polyline class={ChartGrowth::ORDERS[series].to_string()} points={points(series)} />
                        }
                    </svg>
                </svg>
            </div>
            <p class="key">
                for order in ChartGrowth::ORDERS { <span class={order.to_string()}>{compare::series(order)}</span> }
            </p>
        </div>
    }
}
