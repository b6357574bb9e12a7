//! Running any program on cases, and deciding each verdict.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{RwLock, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::Result;

use crate::cases::{self, Case};
use crate::compare::{Comparison, Difference, Mode};
use crate::excerpt::Excerpt;
use crate::judges::Profile;
use crate::problem::Spec;
use crate::run::{self, Exit, Limits, Program, Run, Usage};

const MIB: u64 = 1 << 20;
/// How many lines of an input or an output an [`Evidence`] keeps.
const HEAD_LINES: usize = 12;
/// How much of the end of standard error it keeps.
const STDERR_BYTES: u64 = 8192;

/// The rules that a problem's cases are judged by.
#[derive(Clone, Debug)]
pub struct Settings {
    pub time_limit: Duration,
    pub output_limit_bytes: u64,
    pub stack_bytes: u64,
    pub comparison: Comparison,
}

impl Settings {
    /// What `problem.toml` says, and the judge's rules for the rest.
    pub fn new(spec: &Spec, judge: &Profile) -> Self {
        let mode = spec.compare.unwrap_or(judge.compare);
        Self {
            time_limit: Duration::from_millis(
                spec.time_limit_ms.map_or(2000, |ms| ms.get().into()),
            ),
            output_limit_bytes: 256 * MIB,
            stack_bytes: u64::from(judge.stack_mb) * MIB,
            comparison: Comparison {
                mode,
                ignore_case: judge.ignore_case && mode != Mode::Exact,
                ..Comparison::default()
            },
        }
    }

    /// A run may go a quarter over the time limit, which tells a near miss from a hopeless one.
    pub fn limits(&self) -> Limits {
        Limits {
            cpu: self.time_limit + self.time_limit / 4,
            wall: self.time_limit + self.time_limit / 4,
            memory_bytes: u64::MAX,
            output_bytes: self.output_limit_bytes,
            stack_bytes: self.stack_bytes,
        }
    }
}

/// What a judge says of one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    /// The right tokens in the wrong layout, where layout counts.
    PresentationError,
    TimeLimitExceeded,
    OutputLimitExceeded,
    RuntimeError,
    CompileError,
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
            Self::OutputLimitExceeded => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
            Self::Unchecked => "UNCHECKED",
        }
    }

    /// Whether the solution is shown to be at fault. `Unchecked` is neither a failure nor a pass.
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
    /// Empty for an accepted case.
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
    /// The end of standard error.
    pub stderr: String,
}

/// One program on one case.
#[derive(Clone, Copy, Debug)]
pub struct Task<'a> {
    pub program: &'a Program,
    pub case: &'a Case,
    pub settings: &'a Settings,
}

/// As many jobs as there are cores.
pub fn default_jobs() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Judges a program on each case, `jobs` at a time. The outcomes are in the cases' order.
pub fn judge(
    program: &Program,
    cases: &[Case],
    settings: &Settings,
    jobs: usize,
) -> Result<Vec<Outcome>> {
    let tasks: Vec<Task> = cases
        .iter()
        .map(|case| Task {
            program,
            case,
            settings,
        })
        .collect();
    judge_tasks(&tasks, jobs, |outcomes| outcomes.collect())
}

/// Judges `jobs` tasks at a time, while `consume` takes their outcomes in order.
///
/// Once `consume` returns, no further task is started.
pub fn judge_tasks<T>(
    tasks: &[Task],
    jobs: usize,
    consume: impl FnOnce(&mut dyn Iterator<Item = Result<Outcome>>) -> T,
) -> T {
    let workers = jobs.clamp(1, run::MAX_RUNNING).min(tasks.len());
    let next = AtomicUsize::new(0);
    let machine = RwLock::new(());
    let judge_fairly = |task: &Task| {
        let shared = machine.read();
        let outcome = judge_case(task.program, task.case, task.settings)?;
        drop(shared);
        // Late by the clock but not in CPU time: it may only have waited for its neighbours.
        let late = outcome.verdict == Verdict::TimeLimitExceeded;
        if workers > 1 && late && outcome.usage.cpu <= task.settings.time_limit {
            let _alone = machine.write();
            return judge_case(task.program, task.case, task.settings);
        }
        Ok(outcome)
    };
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for _ in 0..workers {
            let (sender, next, judge_fairly) = (sender.clone(), &next, &judge_fairly);
            scope.spawn(move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    if index >= tasks.len()
                        || sender.send((index, judge_fairly(&tasks[index]))).is_err()
                    {
                        break;
                    }
                }
            });
        }
        drop(sender);
        let mut early = BTreeMap::new();
        consume(&mut (0..tasks.len()).map_while(move |index| {
            while !early.contains_key(&index) {
                let (finished, outcome) = receiver.recv().ok()?;
                early.insert(finished, outcome);
            }
            early.remove(&index)
        }))
    })
}

/// Judges a program on one case. An error is a fault of the set-up, never of the program.
pub fn judge_case(program: &Program, case: &Case, settings: &Settings) -> Result<Outcome> {
    let input = cases::open(&case.input)?;
    let expected = case.expected.as_deref().map(cases::open).transpose()?;
    let Run {
        exit,
        usage,
        stdout,
        stderr,
    } = run::run(program, input.try_clone()?, &settings.limits())?;

    let (verdict, difference) = match (exit, &expected) {
        (Exit::TooMuchOutput, _) => (Verdict::OutputLimitExceeded, None),
        _ if usage.wall.max(usage.cpu) > settings.time_limit => (Verdict::TimeLimitExceeded, None),
        (Exit::Code(0), Some(expected)) => check(expected, &stdout, settings.comparison)?,
        (Exit::Code(0), None) => (Verdict::Unchecked, None),
        (Exit::TimedOut, _) => (Verdict::TimeLimitExceeded, None),
        (Exit::Code(_) | Exit::Signal(_) | Exit::TooMuchMemory, _) => (Verdict::RuntimeError, None),
    };

    let mut evidence = Evidence::default();
    if verdict != Verdict::Accepted {
        evidence.input = Excerpt::head(input, HEAD_LINES)?;
        evidence.stderr = tail(stderr)?;
        if let Some((expected, at)) = expected.zip(difference) {
            evidence.expected = Some(Excerpt::around(expected, at.expected)?);
            evidence.actual = Excerpt::around(stdout, at.actual)?;
        } else {
            evidence.actual = Excerpt::head(stdout, HEAD_LINES)?;
        }
    }
    Ok(Outcome {
        case: case.clone(),
        verdict,
        exit,
        usage,
        evidence,
    })
}

fn check(
    mut expected: &File,
    mut actual: &File,
    comparison: Comparison,
) -> io::Result<(Verdict, Option<Difference>)> {
    let mut compare = |comparison: Comparison| {
        expected.rewind()?;
        actual.rewind()?;
        comparison.first_difference(BufReader::new(expected), BufReader::new(actual))
    };
    let Some(difference) = compare(comparison)? else {
        return Ok((Verdict::Accepted, None));
    };
    if matches!(comparison.mode, Mode::Tokens | Mode::Float) {
        return Ok((Verdict::WrongAnswer, Some(difference)));
    }
    Ok(
        match compare(Comparison {
            mode: Mode::Tokens,
            ..comparison
        })? {
            Some(_) => (Verdict::WrongAnswer, Some(difference)),
            None => (Verdict::PresentationError, Some(difference)),
        },
    )
}

fn tail(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(
        file.metadata()?.len().saturating_sub(STDERR_BYTES),
    ))?;
    file.take(STDERR_BYTES).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
