//! The link to Check, and those by which it shows a step of Watch.

use queens_engine::board::Size;
use queens_shell::links::CHECK;

use super::model::idea::Example;

pub fn to_check(size: Option<Size>) -> String {
    size.map_or(CHECK.into(), |size| format!("{CHECK}?n={}", size.get()))
}

pub fn to_watch(Example { size, order, goal, panel, step }: Example) -> String {
    let (n, panel) = (size.get(), panel.map(|name| format!("&panel={name}")).unwrap_or_default());
    format!("#/watch?n={n}&order={order}&goal={goal}&labels=index{panel}&step={step}")
}
