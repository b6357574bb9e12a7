//! Running any program on cases, and deciding each verdict.
//!
//! Get a problem's rules from [`Settings::for_problem`], then call [`judge`] for a list of cases
//! or [`judge_files`] for one input. A whole test run is a list of [`Plan`]s, and ends in a [`Tally`].

pub mod compare;
mod crash;
pub mod diagnosis;
pub mod excerpt;
mod plan;
mod queue;
mod referee;
mod settings;
mod slip;
mod tally;
mod trial;

pub use self::crash::Crash;
pub(crate) use self::crash::ran_out_of_memory;
pub use self::plan::{Plan, choose, judge_plans};
pub use self::queue::{Task, default_jobs, judge, judge_tasks};
pub use self::referee::Ruling;
pub use self::settings::Settings;
pub use self::slip::Slip;
pub use self::tally::Tally;
pub(crate) use self::trial::tail;
pub use self::trial::{judge_case, judge_files};
use crate::judging::excerpt::Excerpt;
use crate::run::{Exit, Transcript, Usage};
use crate::workspace::cases::Case;

/// What a judge says of one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    /// The right tokens in the wrong layout, where layout counts.
    PresentationError,
    TimeLimitExceeded,
    MemoryLimitExceeded,
    OutputLimitExceeded,
    RuntimeError,
    CompileError,
    /// The checker or the interactor failed, which says nothing about the solution.
    JudgeError,
    /// The program ran well, but there is no expected output.
    Unchecked,
}

impl Verdict {
    /// The short name, such as `AC`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::PresentationError => "PE",
            Self::TimeLimitExceeded => "TLE",
            Self::MemoryLimitExceeded => "MLE",
            Self::OutputLimitExceeded => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
            Self::JudgeError => "JE",
            Self::Unchecked => "UNCHECKED",
        }
    }

    /// Whether the case failed, through the solution's fault or, for `JudgeError`, the set-up's.
    /// `Unchecked` is neither a failure nor a pass.
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Accepted | Self::Unchecked)
    }
}

/// The result of one case.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub case: Case,
    pub verdict: Verdict,
    pub exit: Exit,
    pub usage: Usage,
    /// Without the input and the outputs, for an accepted case.
    pub evidence: Evidence,
}

/// Enough of a run to show what went wrong; small, however large the case.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    pub input: Excerpt,
    /// The lines around the first difference, if the outputs were compared and differ.
    pub expected: Option<Excerpt>,
    /// The lines around the first difference, or else the first lines.
    pub actual: Excerpt,
    /// The small way in which a wrong answer is wrong, if it is no more than that.
    pub slip: Option<Slip>,
    /// The size of the main thread's stack, unless the executable chose its own.
    pub stack_bytes: Option<u64>,
    /// The end of standard error.
    pub stderr: String,
    /// What the checker or the interactor said, if that decided the verdict.
    pub ruling: Option<Ruling>,
    /// What was said in an interactive run.
    pub dialogue: Option<Transcript>,
    /// The solution and the interactor each waited for the other.
    pub deadlocked: bool,
    /// A busy machine took the first run over the limit by the clock; this is the second.
    pub machine_was_busy: bool,
    /// The first line of an accepted output where only the tolerance let an integer pass.
    pub unequal_integers: Option<u64>,
}
