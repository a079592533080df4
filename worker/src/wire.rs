//! Tasks and replies as the bytes that pass between the page and a worker.

use postcard::Error;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::{
    large::SolveLarge,
    task::{Progress, Task},
    tasks::{
        ChartGrowth, CheckBoard, CheckOutput, CompareOrders, CountShare, CountWays, FindHint,
        JudgeDrawing, ListFamilies, MakeExercise, MakePuzzle, PlanSolve, ReadText, Repaint,
        ReviewSolve, RunTrials, SuggestPractice, WarmUp, WorkStep,
    },
};

/// A task is followed by any number of reports, and then by its answer.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply<A> {
    Progress(Progress),
    Answer(A),
}

pub fn request<T: Task>(task: &T) -> Result<Vec<u8>, Error> {
    postcard::to_allocvec(&(T::NAME, task))
}

pub fn reply<T: Task>(bytes: &[u8]) -> Result<Reply<T::Answer>, Error> {
    postcard::from_bytes(bytes)
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(reply: Vec<u8>);
}

/// Runs an encoded task, and hands each of its encoded replies to the callback.
pub type Handler = fn(&[u8], &mut dyn FnMut(Vec<u8>)) -> Result<(), Error>;

/// The tasks of the solver's module, by name.
pub fn solver(name: &str) -> Option<Handler> {
    Some(match name {
        WarmUp::NAME => run::<WarmUp>,
        FindHint::NAME => run::<FindHint>,
        CountWays::NAME => run::<CountWays>,
        ReviewSolve::NAME => run::<ReviewSolve>,
        SuggestPractice::NAME => run::<SuggestPractice>,
        MakeExercise::NAME => run::<MakeExercise>,
        CheckBoard::NAME => run::<CheckBoard>,
        JudgeDrawing::NAME => run::<JudgeDrawing>,
        Repaint::NAME => run::<Repaint>,
        PlanSolve::NAME => run::<PlanSolve>,
        CompareOrders::NAME => run::<CompareOrders>,
        ChartGrowth::NAME => run::<ChartGrowth>,
        RunTrials::NAME => run::<RunTrials>,

        ReadText::NAME => run::<ReadText>,
        CheckOutput::NAME => run::<CheckOutput>,
        ListFamilies::NAME => run::<ListFamilies>,
        SolveLarge::NAME => run::<SolveLarge>,
        CountShare::NAME => run::<CountShare>,
        _ => return None,
    })
}

/// The tasks of the generator's module, by name.
pub fn generator(name: &str) -> Option<Handler> {
    Some(match name {
        MakePuzzle::NAME => run::<MakePuzzle>,
        WorkStep::NAME => run::<WorkStep>,
        _ => return None,
    })
}

/// Runs a request with the tasks of a `module`, and posts the replies to the page.
pub fn answer(request: &[u8], module: fn(&str) -> Option<Handler>) -> Result<(), JsError> {
    serve(request, module, &mut post_message).map_err(|error| JsError::new(&error.to_string()))
}

fn serve(
    request: &[u8],
    module: fn(&str) -> Option<Handler>,
    send: &mut dyn FnMut(Vec<u8>),
) -> Result<(), Error> {
    let (name, task) = postcard::take_from_bytes(request)?;
    module(name).ok_or(Error::DeserializeBadEnum)?(task, send)
}

fn run<T: Task>(task: &[u8], send: &mut dyn FnMut(Vec<u8>)) -> Result<(), Error> {
    let mut tell = |reply: Reply<T::Answer>| postcard::to_allocvec(&reply).map(&mut *send);
    // A lost report costs nothing: the answer still comes.
    let mut report = |progress| tell(Reply::Progress(progress)).unwrap_or_default();
    let answer = postcard::from_bytes::<T>(task)?.run(&mut report);
    tell(Reply::Answer(answer))
}

#[cfg(test)]
mod tests {
    use std::fmt::Debug;

    use queens_engine::{
        board::{Position, Size},
        count,
        local::{Method, Setting, Settings},
        reason::Technique,
        review::Log,
        trace::Goal,
    };

    use super::*;

    /// The replies that come over the wire, having checked them against the task run in place.
    fn replies<T: Task<Answer: Debug + PartialEq>>(task: T) -> usize {
        let (mut expected, mut replies) = (vec![], vec![]);
        let answer = task.clone().run(&mut |progress| expected.push(Reply::Progress(progress)));
        expected.push(Reply::Answer(answer));
        let request = request(&task).unwrap();
        let module = if T::MODULE == "solver" { solver } else { generator };
        serve(&request, module, &mut |bytes| replies.push(reply::<T>(&bytes).unwrap())).unwrap();
        assert_eq!(replies, expected);
        replies.len()
    }

    #[test]
    fn every_task_and_its_answer_survive_the_trip() {
        let size = Size::CLASSIC;
        let position = Position::empty(size).with_queens("b4 d5".parse().unwrap()).unwrap();
        let date = "2026-12-25".parse().unwrap();
        replies(WarmUp);
        replies(ReadText { text: "[0, 2, 1]\n[1, 1, 0]".into(), size, way: None });
        replies(ReadText { text: "b4 b4".into(), size, way: None });
        for text in ["[0, 1, 2, 3]", "n = 8: 46 solutions", "n = 4\nplace 0 1\nremove 0 1", ""] {
            replies(CheckOutput {
                text: String::from(text).into(),
                options: Default::default(),
                roles: vec![],
            });
        }
        replies(FindHint { position, crosses: "h1".parse().unwrap(), is_puzzle: true });
        replies(CountWays(position));
        replies(PlanSolve(position));
        replies(MakePuzzle::DailyRegions(date));
        replies(WorkStep(30));
        let log: Log = "9/m/a1/ 20000/m/a1/".parse().unwrap();
        let nauck = queens_engine::puzzle::CLASSICS[0].position();
        replies(ReviewSolve(nauck, log.clone()));
        replies(SuggestPractice(vec![(nauck, log); 3]));
        replies(MakeExercise(Technique::WhatIf, 1));
        replies(CheckBoard(nauck));
        replies(SolveLarge { size: 70_000, seed: 1 });
        replies(SolveLarge { size: 0, seed: 1 });
        let settings = Settings::default().with(Setting::Halving, 9).unwrap();
        replies(RunTrials { size, method: Method::Anneal, settings, first_seed: 1, trials: 3 });
        replies(MakePuzzle::Blocks(date.daily_level(), u64::MAX));
        replies(ListFamilies { size, after: queens_engine::search::complete(&position) });
        replies(CountShare::all(count::LARGEST).remove(1));
        assert!(replies(CountWays(Position::empty(Size::MAX))) > 1);
        assert_eq!(replies(CompareOrders { start: position, goal: Goal::All }), 5);
        replies(ChartGrowth(Goal::All));
    }

    #[test]
    fn what_is_no_task_is_refused() {
        let no_such_batch = postcard::to_allocvec(&(CountShare::NAME, vec![(8u8, 1u16)])).unwrap();
        for request in [&[][..], b"\x04none", b"\x04hint", &no_such_batch] {
            assert!(serve(request, solver, &mut |_| panic!("replied to {request:?}")).is_err());
        }
    }
}
