//! Asks a worker about the text, and shows all that it says.

use std::rc::Rc;

use queens_engine::{
    board::Size,
    check::{Count, Finding, Options, Reading, Report, Tally},
    notation::ReadError,
    published,
};
use queens_ui::{
    controls::{Alert, Button, DataTable, Figures, Status, text},
    playback::model::Speed,
    tasks::{WorkerFailure, use_query},
    words::{Message, number, reading::unreadable_text},
};
use queens_worker::tasks::CheckOutput;
use yew::prelude::*;

use super::{
    boards::{Pages, board_lists},
    causes::Causes,
    replay::{ReplayView, Shared},
};
use crate::check::words::{OutputNames, verdict};

type Answered = Rc<(CheckOutput, Result<Report, ReadError>)>;

/// What is asked, apart from the pages. Equal texts are nearly always the same `Rc`.
#[derive(Clone, PartialEq)]
pub struct Question {
    pub text: Rc<String>,
    pub size: Option<Size>,
    pub reading: Option<Reading>,
}

impl Question {
    fn task(&self, pages: Pages) -> CheckOutput {
        let mut options = Options::default();
        (options.size, options.reading) = (self.size, self.reading);
        pages.ask(&mut options);
        CheckOutput { text: self.text.clone(), options }
    }

    fn is_of(&self, CheckOutput { text, options }: &CheckOutput) -> bool {
        (&self.text, self.size, self.reading) == (text, options.size, options.reading)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub question: Option<Question>,
    pub speed: Speed,
    pub on_speed: Callback<Speed>,
    pub on_size: Callback<Option<Size>>,
    pub on_reading: Callback<Reading>,
    /// Hears of each new answer: whether it is only a request for the size.
    pub on_answer: Callback<bool>,
}

#[component]
pub fn Verdict(props: &Props) -> Html {
    let question = &props.question;
    let turned = use_state(|| (None, Pages::default()));
    let pages = if turned.0 == *question { turned.1 } else { Pages::default() };
    let on_turn = Callback::from({
        let (turned, question) = (turned.setter(), question.clone());
        move |pages| turned.set((question.clone(), pages))
    });
    let query = use_query(question.as_ref().map(|question| question.task(pages)));
    // The verdict stays on show while another batch of its boards is on its way.
    let last = use_mut_ref(|| None::<Answered>);
    let is_current =
        |it: &Answered| question.as_ref().is_some_and(|question| question.is_of(&it.0));
    let answered = query.answered().or(last.take().filter(is_current));
    last.replace(answered.clone());

    let report = answered.as_deref().and_then(|(task, report)| Some((task, report.as_ref().ok()?)));
    let needs_size =
        report.is_some_and(|(_, report)| matches!(report.finding, Finding::NeedsSize(_)));
    use_effect_with(answered.is_some().then_some(needs_size), {
        let on_answer = props.on_answer.clone();
        move |needs_size| needs_size.iter().for_each(|&needs_size| on_answer.emit(needs_size))
    });
    let replay = use_memo(answered.as_ref().map(|it| it.0.clone()), |_| match report {
        Some((_, Report { finding: Finding::Search(replay), .. })) => {
            Some(Shared(replay.clone().into()))
        }
        _ => None,
    });
    let Message { headline, detail, spoken } = match report {
        Some((_, report)) => verdict::message(report),
        None if query.is_running() => verdict::checking(),
        None if question.is_some() => Message::default(),
        None => verdict::invitation(),
    };
    html! {
        <>
            <Status busy={query.is_running()}>
                if !headline.is_empty() { <h2>{text(headline)}</h2> }
                <p>{text(detail)}</p>
                <p class="unseen">{text(spoken)}</p>
            </Status>
            if query.has_failed() { <WorkerFailure on_retry={query.retry()} /> }
            if let Some((_, Err(error))) = answered.as_deref() {
                <Alert message={unreadable_text(error)} />
            }
            if let Some((task, report)) = report {
                {readings(report, props)}
                {findings(report, task, replay.as_ref().clone(), (pages, &on_turn), props)}
            }
        </>
    }
}

fn readings(report: &Report, Props { on_reading, on_size, .. }: &Props) -> Html {
    html! {
        <div class="readings">
            if let Finding::NeedsSize(Some(size)) = report.finding {
                <Button label={verdict::use_size(size)} class="primary fresh" on_press={on_size.reform(move |()| Some(size))} />
            }
            <p class="muted">{text(verdict::how_read(report))}</p>
            for &other in &report.others {
                <Button label={verdict::other_reading(report.reading, other)} class="small" on_press={on_reading.reform(move |()| other)} />
            }
            if let Some(crash) = &report.crash { <Alert message={verdict::crash(crash)} /> }
            if let Some(unread) = &report.unread { <Alert message={verdict::unread(unread)} /> }
        </div>
    }
}

fn findings(
    report: &Report,
    task: &CheckOutput,
    replay: Option<Shared>,
    (pages, on_turn): (Pages, &Callback<Pages>),
    Props { speed, on_speed, .. }: &Props,
) -> Html {
    let names = OutputNames::of(report);
    let causes = html! { <Causes suspects={report.suspects.clone()} {names} is_replay={replay.is_some()} /> };
    match (&report.finding, replay) {
        (_, Some(replay)) => {
            html! { <ReplayView {replay} {names} speed={*speed} {on_speed}>{causes}</ReplayView> }
        }
        (Finding::Boards(boards), _) => html! {
            <>
                <Figures class="tallies"  figures={figures(boards.tally)} />
                {causes}
                {board_lists(boards, &task.options, (report.reading, names), pages, on_turn)}
            </>
        },
        (Finding::Counts(counts), _) if counts.len() > 1 => html! { <>{causes}{table(counts)}</> },
        _ => causes,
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

fn table(counts: &[Count]) -> Html {
    let row = |&Count { size, claimed, .. }: &Count| {
        vec![size.to_string(), number(claimed), number(published::solutions(size))]
    };
    let headings = Vec::from(["Board", "Yours", "Published"].map(String::from));
    html! { <div class="counts scroller"><DataTable {headings} rows={counts.iter().map(row).collect::<Vec<_>>()} /></div> }
}
