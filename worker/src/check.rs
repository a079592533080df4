//! The verdict on a program's output.

use std::rc::Rc;

use queens_engine::{
    check::{self, Judgement, Options, Role},
    notation::ReadError,
};
use serde::{Deserialize, Serialize};

use crate::task::{Progress, Task};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckOutput {
    /// Shared, so that copying and comparing the task does not touch megabytes.
    pub text: Rc<String>,
    pub options: Options,
    pub roles: Vec<(u32, Role)>,
}

impl Task for CheckOutput {
    const NAME: &str = "check";
    type Answer = Result<Judgement, ReadError>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Self::Answer {
        check::judge(&self.text, &self.options, &self.roles)
    }
}
