//! A program's own search, on our board and with Watch's transport.

use std::rc::Rc;

use queens_engine::check::{Ending, Replay};
use queens_ui::{
    board::{Board, model::Scene},
    controls::{Button, DataTable, Figures, text},
    hooks::use_leaving,
    playback::{
        SEARCH_JUMPS, Transport,
        model::{Action, Speed, Steps},
        use_playback,
    },
};
use yew::prelude::*;

use super::place;
use crate::check::{
    model::replay::ReplaySteps,
    words::{OutputNames, replay as words},
};

/// There are more solutions than this only where their ticks would merge anyway.
const MOST_TICKS: usize = 2000;

/// Compares by identity, since a replay may have a million steps.
#[derive(Clone)]
pub struct Shared(pub Rc<Replay>);

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub replay: Shared,
    pub names: OutputNames,
    /// Whether its work is set beside ours.
    pub shows_work: bool,
    pub speed: Speed,
    pub on_speed: Callback<Speed>,
    /// Stands beside the board.
    pub children: Html,
}

#[component]
pub fn ReplayView(
    &Props { ref replay, names, shows_work, speed, ref on_speed, ref children }: &Props,
) -> Html {
    let steps = replay.0.steps.len();
    let player = use_playback(
        replay.clone(),
        |replay| (ReplaySteps::new(replay.0.clone()), place::kept_step(steps)),
        speed,
    );
    use_leaving(Callback::from({
        let playback = player.playback.clone();
        move |()| place::keep_step(steps, playback.borrow().steps().step())
    }));
    let work = use_memo(replay.clone(), |replay| words::work(&replay.0));
    let (playback, replay) = (player.playback.borrow(), &replay.0);
    let search = playback.steps();
    // Every step moves a queen, so the shade would flash anywhere but at the end.
    let scene = Scene {
        threats: search.is_finished(),
        hurried: !playback.is_paused() && speed.steps_a_second() > 4,
        ..search.scene()
    };
    let sentence = text(words::sentence(search, names));
    let figures = vec![
        ("Queens placed", search.placed()),
        ("Backtracks", search.backtracks()),
        ("Solutions found", search.solutions()),
    ];
    let stride = replay.solutions.len() / MOST_TICKS + 1;
    html! {
        <div class="replay">
            <Board scene={Rc::new(scene)} />
            // In motion the sentence leaves the live region, so a screen reader hears single steps only.
            <div class="replay-step">
                <p aria-live="polite">if playback.is_paused() { {sentence.clone()} }</p>
                if !playback.is_paused() { <p>{sentence}</p> }
            </div>
            <Transport<ReplaySteps>
                playhead={playback.playhead()}
                ticks={replay.solutions.iter().copied().step_by(stride).collect::<Vec<_>>()}
                jumps={SEARCH_JUMPS}
                {speed}
                {on_speed}
                dispatch={&player.dispatch}
            />
            <div class="beside">
                if matches!(replay.ending, Ending::Mistake { .. }) {
                    <div class="row">
                        <Button label="Show the mistake" class="small" on_press={player.dispatch.reform(|()| Action::Go(ReplaySteps::END))} />
                    </div>
                }
                {children.clone()}
                if let Some((headings, rows)) = (*work).clone().filter(|_| shows_work) {
                    <div class="card"><DataTable {headings} {rows} /><p class="muted">{words::WORK}</p></div>
                }
                <Figures {figures} />
            </div>
        </div>
    }
}
