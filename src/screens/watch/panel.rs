//! The tabbed panel, and its first tab: the call stack.

use queens_engine::{
    board::Line,
    trace::{Call, Event, Order, Outcome, Trace},
};
use yew::prelude::*;

use super::{Msg, Watch, found::FoundList, tree};
use crate::{
    components::{
        controls::{pressable, send, truth},
        markup::{all, attributes, element, group, plain, tag, text},
    },
    platform::page,
    route::Search,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Stack,
    Tree,
    Solutions,
}

const TABS: [(Tab, &str); 3] =
    [(Tab::Stack, "Stack"), (Tab::Tree, "Tree"), (Tab::Solutions, "Solutions")];

impl Watch {
    pub(super) fn panel(&self, ctx: &Context<Self>) -> Html {
        let (playback, chosen) = (&self.run.playback, self.tab as usize);
        let trace = playback.trace();
        let tab = |(tab, name): (Tab, &'static str)| {
            let (selected, tabindex) =
                (truth(tab == self.tab), if tab == self.tab { "0" } else { "-1" });
            let attributes = attributes! {
                "role": "tab",
                "id": name,
                "aria-selected": selected,
                "tabindex": tabindex,
            };
            pressable(attributes, plain(name), send(ctx, Msg::Tab(tab)))
        };
        let onkeydown = ctx.link().batch_callback(move |event: KeyboardEvent| {
            let (tab, name) = TABS[match event.key().as_str() {
                "ArrowRight" => (chosen + 1) % TABS.len(),
                "ArrowLeft" => (chosen + TABS.len() - 1) % TABS.len(),
                _ => return None,
            }];
            event.prevent_default();
            page::focus(&format!("#{name}"));
            Some(Msg::Tab(tab))
        });
        let content = match self.tab {
            Tab::Stack => stack(&self.run.search, trace),
            Tab::Tree => tree::view(trace, self.run.tree.as_deref()),
            Tab::Solutions => {
                let step = (trace.event() == Event::Solution).then(|| trace.step());
                html! { <FoundList found={playback.solutions().to_vec()} {step} on_jump={&self.on_jump} /> }
            }
        };
        group(
            "tabs",
            [
                html! { <div role="tablist" aria-label="Details" {onkeydown}>{for TABS.map(tab)}</div> },
                element(
                    "div",
                    attributes! {
                        "role": "tabpanel",
                        "aria-labelledby": TABS[chosen].1,
                        "tabindex": "0",
                    },
                    content,
                ),
            ],
        )
    }
}

fn stack(search: &Search, trace: &Trace) -> Html {
    let n = search.start.size().get();
    let call_of = |index: u8| {
        if search.order == Order::Fewest { "solve()".into() } else { format!("solve({index})") }
    };
    let mut frames: Vec<[String; 3]> = Vec::new();
    for call in trace.calls() {
        let index = match call.line {
            Line::Row(rank) => n - 1 - rank,
            Line::Column(file) => file,
        };
        frames.push([call_of(index), call.line.to_string(), choice(&call)]);
    }
    if trace.event() == Event::Solution {
        frames.push([call_of(n), "none left".into(), "success".into()]);
    }
    if frames.is_empty() {
        return text(
            "p",
            "muted",
            "Each call of solve that has not yet returned appears here, the newest last.",
        );
    }
    let frame = |(index, [call, line, choice]): (usize, &[String; 3])| {
        let parts = [text("code", "", call), text("span", "", line), text("b", "", choice)];
        tag("li", if index + 1 == frames.len() { "current" } else { "" }, all(parts))
    };
    tag("ol", "stack", frames.iter().enumerate().map(frame).collect())
}

fn choice(call: &Call) -> String {
    match call.options.iter().find(|(square, _)| Some(*square) == call.choice) {
        None => "dead end".into(),
        Some((square, Outcome::Placed)) => format!("queen on {square}"),
        Some((square, Outcome::Explored)) => format!("lifted {square}"),
        Some((square, _)) => format!("testing {square}"),
    }
}
