//! Asks a worker about the text, and shows all that it says.

use std::rc::Rc;

use queens_engine::{
    board::Size,
    check::{self, Ground, Judgement, Options, Part, Reading, Tally},
    notation::ReadError,
};
use queens_ui::{
    controls::{Alert, Button, Figures, Icon, Status, text, verbatim},
    playback::model::Speed,
    tasks::{WorkerFailure, use_query},
    words::{Message, reading::unreadable_text},
};
use queens_worker::tasks::CheckOutput;
use yew::prelude::*;

use super::{
    boards::board_lists,
    causes::Causes,
    place::Choices,
    reading::reading,
    replay::{ReplayView, Shared},
    sizes::sizes,
    state::Change,
};
use crate::check::words::{OutputNames, boards, verdict};

type Answered = Rc<(CheckOutput, Result<Judgement, ReadError>)>;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Equal texts are nearly always the same `Rc`.
    pub text: Option<Rc<String>>,
    pub size: Option<Size>,
    pub choices: Choices,
    pub speed: Speed,
    pub on_speed: Callback<Speed>,
    pub on_change: Callback<Change>,
    /// Hears of each new answer: whether it is only a request for the size.
    pub on_answer: Callback<bool>,
}

#[component]
pub fn Verdict(props: &Props) -> Html {
    let Props { text: output, size, choices, .. } = props;
    let mut options = Options::default();
    (options.size, options.reading) = (*size, choices.reading);
    choices.pages.ask(&mut options);
    let query = use_query(output.clone().map(|text| CheckOutput {
        text,
        options,
        roles: choices.roles.clone(),
    }));
    // While another role or another batch of boards is on its way, the pressed button must stay.
    let last = use_mut_ref(|| None::<Answered>);
    let is_current = |it: &Answered| {
        (Some(&it.0.text), it.0.options.size, it.0.options.reading)
            == (output.as_ref(), *size, choices.reading)
    };
    let answered = query.answered().or(last.take().filter(is_current));
    last.replace(answered.clone());

    let judged =
        answered.as_deref().and_then(|(task, judgement)| Some((task, judgement.as_ref().ok()?)));
    let shown = judged
        .map(|(_, it)| choices.part.filter(|&part| part < it.parts.len()).unwrap_or(it.lead()));
    let part = judged.zip(shown).map(|((_, judgement), shown)| &judgement.parts[shown]);
    let needs_size = part.is_some_and(|part| {
        !sizes_to_offer(part).is_empty() || matches!(part.ground, Ground::NoSize(_))
    });
    use_effect_with(answered.is_some().then_some(needs_size), {
        let on_answer = props.on_answer.clone();
        move |needs_size| needs_size.iter().for_each(|&needs_size| on_answer.emit(needs_size))
    });
    // Turning a page of boards leaves the replay where it is.
    let question = judged.map(|(task, _)| {
        (task.text.clone(), task.options.size, task.options.reading, task.roles.clone())
    });
    let replay = use_memo((question, shown), |_| {
        part.and_then(|part| Some(Shared(part.search.clone()?.into())))
    });
    let Message { headline, detail, spoken } = match judged {
        Some((_, judgement)) => verdict::message(judgement),
        None if query.is_running() => verdict::checking(),
        None if output.is_some() => Message::default(),
        None => verdict::invitation(),
    };
    html! {
        <>
            <Status busy={query.is_running()}>
                if !headline.is_empty() { <h2>{judged.map(|(_, it)| sign(it.verdict()))}{text(headline)}</h2> }
                <p>{text(detail)}</p>
                <p class="unseen">{text(spoken)}</p>
            </Status>
            if query.has_failed() { <WorkerFailure on_retry={query.retry()} /> }
            if let Some((_, Err(error))) = answered.as_deref() {
                <Alert message={unreadable_text(error)} />
            }
            if let Some(((task, judgement), shown)) = judged.zip(shown) {
                {findings(judgement, shown, task, replay.as_ref().clone(), props)}
            }
        </>
    }
}

fn sign(verdict: check::Verdict) -> Html {
    let (class, name) = match verdict {
        check::Verdict::Right => ("verdict-sign is-right", "check"),
        check::Verdict::Wrong => ("verdict-sign is-wrong", "cross"),
        check::Verdict::CannotTell => ("verdict-sign", "help"),
    };
    html! { <span {class}><Icon {name} /></span> }
}

fn sizes_to_offer(part: &Part) -> Vec<Size> {
    match (part.ground, part.size) {
        (Ground::NoSize(guess), _) => guess.into_iter().collect(),
        (Ground::OtherSize(_), size) => size.into_iter().collect(),
        (Ground::MayStopShort, Some(size)) => {
            Size::all().skip(usize::from(size) - 1).take(2).collect()
        }
        _ => vec![],
    }
}

fn findings(
    judgement: &Judgement,
    shown: usize,
    task: &CheckOutput,
    replay: Option<Shared>,
    props: &Props,
) -> Html {
    let (part, Props { choices, speed, on_speed, on_change, .. }) =
        (&judgement.parts[shown], props);
    let names = OutputNames::of(part);
    let causes = html! { <Causes suspects={verdict::causes_to_show(part).to_vec()} {names} is_replay={replay.is_some()} /> };
    let proof = judgement.lines.iter().find(|line| Some(line.number) == part.line);
    let current = part.way.map_or(Reading::Search, Reading::Output);
    html! {
        <>
            if judgement.parts.len() > 1 {
                {sizes(&judgement.parts, shown, &on_change.reform(Change::Part))}
                if shown != judgement.lead() { <p aria-live="polite">{text(verdict::of_part(part).detail)}</p> }
            }
            <div class="readings">
                if let Some(line) = proof {
                    <p class="quoted-line"><b>{text(boards::line(line.number))}</b><code>{verbatim(line.text.trim())}</code></p>
                }
                for size in sizes_to_offer(part) {
                    <Button label={verdict::use_size(size)} class="primary fresh" on_press={on_change.reform(move |()| Change::Size(Some(size)))} />
                }
                for &other in &judgement.others {
                    <Button label={verdict::other_reading(current, other)} class="small" on_press={on_change.reform(move |()| Change::Reading(other))} />
                }
                if let Some(crash) = judgement.crash.as_ref().filter(|it| Some(it.line as u32) != part.line) {
                    <Alert message={verdict::crash(crash)} />
                }
                if let Some(unread) = &judgement.unread { <Alert message={verdict::unread(unread)} /> }
            </div>
            if let Some(boards) = &part.boards { <Figures class="tallies" figures={figures(boards.tally)} /> }
            if let Some(replay) = replay {
                <ReplayView {replay} {names} shows_work={part.suspects.is_empty()} speed={*speed} {on_speed}>{causes}</ReplayView>
            } else {
                {causes}
            }
            {reading(judgement, part.line, &on_change.reform(|(block, role)| Change::Role(block, role)))}
            if let Some(boards) = &part.boards {
                {board_lists(boards, &task.options, (part.way, names), choices.pages, &on_change.reform(Change::Turn))}
            }
        </>
    }
}

fn figures(
    Tally { read, correct, wrong, repeated, missing, .. }: Tally,
) -> Vec<(&'static str, u64)> {
    vec![
        ("Boards read", read),
        ("Correct", correct),
        ("Wrong", wrong),
        ("Repeated", repeated),
        ("Missing", missing),
    ]
}
