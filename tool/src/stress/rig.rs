//! One input, put to the reference program and to the solution.

use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use tempfile::NamedTempFile;

use super::{Fault, Reference, with_short_paths};
use crate::base::files;
use crate::build::{self, Flavor};
use crate::judging::diagnosis::Overflow;
use crate::judging::{self, Crash, Outcome, Settings, Verdict};
use crate::run::{self, Program, Quota};
use crate::workspace::Workspace;

/// The reference is stopped after this much CPU time beyond its start, and the input is passed over.
const PATIENCE: Duration = Duration::from_secs(1);

/// A solution, built and ready to be tried on inputs.
pub struct Rig<'a> {
    workspace: &'a Workspace,
    source: &'a Path,
    pub(super) settings: Settings,
    reference: Option<Reference>,
    /// The solution with overflow checks.
    checked: Program,
    /// The solution as a judge builds it, once that has been needed.
    ordinary: Option<Program>,
    input: Scratch,
    answer: Scratch,
    starts: Starts,
}

/// What the programs take whatever the input, as far as their quickest runs tell.
#[derive(Default)]
struct Starts {
    reference_wall: Least,
    reference_cpu: Least,
    solution_cpu: Least,
}

#[derive(Default)]
struct Least(Option<Duration>);

impl Least {
    fn get(&self) -> Duration {
        self.0.unwrap_or_default()
    }

    /// Takes note of a run's time, and says how much of it the input is to blame for.
    fn excess(&mut self, time: Duration) -> Duration {
        let least = self.0.map_or(time, |least| least.min(time));
        self.0 = Some(least);
        // A long start varies by a share of its length.
        time.saturating_sub(least + least / 2)
    }
}

/// An input on which the solution fails.
#[derive(Clone, Debug)]
pub struct Find {
    pub input: Vec<u8>,
    /// What the reference printed.
    pub answer: Option<Vec<u8>>,
    /// What a judge would see; but an overflow that nothing else betrays is a `RuntimeError`.
    pub outcome: Outcome,
    pub overflow: Option<Overflow>,
    /// Whether the ordinary build fails too, so that `bonsai test` does.
    pub fails_when_judged: bool,
}

impl Find {
    /// Whether both have the same verdict, and overflow or panic at the same place if at all.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        (self.outcome.verdict, self.place()) == (other.outcome.verdict, other.place())
    }

    fn place(&self) -> Option<&str> {
        if let Some(overflow) = &self.overflow {
            return Some(&overflow.site);
        }
        Some(match Crash::read(&self.outcome.evidence.stderr)? {
            Crash::Panic { site, .. } => site,
            Crash::StackOverflow | Crash::ThreadOverflow => "the stack",
            Crash::InputRanOut | Crash::Misread { .. } => "the reading",
        })
    }
}

/// What came of one input.
pub(super) enum Trial {
    Passed {
        /// The CPU time of the slower program, without its start.
        cost: Duration,
        /// An overflow in spite of which the ordinary build is right.
        overflow: Option<Overflow>,
        /// Whether the comparison or the checker accepted the output.
        accepted: bool,
    },
    /// The reference ran out of time or memory.
    TooLarge,
    Failed(Box<Find>),
}

impl<'a> Rig<'a> {
    /// Builds the solution in the file `source`; the inner error holds the compiler's messages.
    ///
    /// `reference` gives the right answers. Without it, only a checker can judge an output.
    pub fn new(
        workspace: &'a Workspace,
        source: &'a Path,
        reference: Option<Reference>,
        settings: Settings,
    ) -> Result<Result<Self, Vec<String>>> {
        let checked = match build::file(workspace, source, Flavor::OverflowChecks)? {
            Ok(program) => program,
            Err(errors) => return Ok(Err(errors)),
        };
        Ok(Ok(Self {
            workspace,
            source,
            settings,
            reference,
            checked,
            ordinary: None,
            input: Scratch::new()?,
            answer: Scratch::new()?,
            starts: Starts::default(),
        }))
    }

    /// The rules that the solution is judged by.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn reference(&self) -> Option<&Reference> {
        self.reference.as_ref()
    }

    /// How long the reference takes to start, by the clock.
    pub(super) fn start(&self) -> Duration {
        self.starts.reference_wall.get()
    }

    /// See [`Overflow::located`]. It is too slow for every round.
    pub(super) fn locate(&self, overflow: Overflow, input: &[u8]) -> Result<Overflow> {
        self.input.set(input)?;
        let input = self.input.path();
        overflow.located(self.workspace, self.source, input, &self.settings)
    }

    /// An error is a [`Fault`] of the reference or the checker, or else one of the system.
    pub(super) fn try_input(&mut self, input: &[u8]) -> Result<Trial> {
        self.input.set(input)?;
        let (mut answer, mut cost) = (None, Duration::ZERO);
        if let Some(reference) = &self.reference {
            let quota = patient(self.settings.quota(), self.starts.reference_cpu.get());
            let Some(given) = reference.answer(self.workspace, self.input.path(), &quota)? else {
                return Ok(Trial::TooLarge);
            };
            self.answer.set(&given.text)?;
            self.starts.reference_wall.excess(given.wall);
            cost = self.starts.reference_cpu.excess(given.cpu);
            answer = Some(given.text);
        }
        let mut outcome = self.judge(&self.checked.clone())?;
        let overflow = Overflow::of(&outcome, self.workspace);
        let mut fails_when_judged = true;
        // The checks cost time, and stop at a wrap that may do no harm.
        if overflow.is_some() || outcome.verdict == Verdict::TimeLimitExceeded {
            let ordinary = self.ordinary()?;
            let judged = self.judge(&ordinary)?;
            fails_when_judged = overflow.is_none() || judged.verdict != Verdict::Unchecked;
            if fails_when_judged {
                outcome = judged;
            }
        }
        if let Some(fault) = Fault::of_referee(&outcome, Some(input)) {
            bail!(fault);
        }
        if !outcome.verdict.is_failure() {
            return Ok(Trial::Passed {
                cost: cost.max(self.starts.solution_cpu.excess(outcome.usage.cpu)),
                overflow,
                accepted: outcome.verdict == Verdict::Accepted,
            });
        }
        outcome.evidence.stderr = with_short_paths(self.workspace, &outcome.evidence.stderr);
        Ok(Trial::Failed(Box::new(Find {
            input: input.to_vec(),
            answer,
            outcome,
            overflow,
            fails_when_judged,
        })))
    }

    /// Runs the ordinary build with no answer and no checker, then looks for an overflow.
    pub(super) fn time(&mut self, input: &[u8]) -> Result<(Outcome, Option<Overflow>)> {
        self.input.set(input)?;
        let ordinary = self.ordinary()?;
        let settings = Settings {
            checker: None,
            ..self.settings.clone()
        };
        let run = |program| judging::judge_files(program, self.input.path(), None, &settings);
        let mut outcome = run(&ordinary)?;
        outcome.evidence.stderr = with_short_paths(self.workspace, &outcome.evidence.stderr);
        let overflow = match outcome.verdict {
            Verdict::TimeLimitExceeded => None,
            _ => Overflow::of(&run(&self.checked)?, self.workspace),
        };
        let overflow = overflow.map(|it| self.locate(it, input)).transpose()?;
        Ok((outcome, overflow))
    }

    fn judge(&mut self, program: &Program) -> Result<Outcome> {
        let (input, settings) = (self.input.path(), &self.settings);
        let answer = self.reference.as_ref().map(|_| self.answer.path());
        let mut outcome = judging::judge_files(program, input, answer, settings)?;
        if answer.is_some() || outcome.evidence.ruling.is_none() || !outcome.verdict.is_failure() {
            return Ok(outcome);
        }
        // The checker may only miss the answer. If so, it accepts the output as its own answer.
        let mut output = Vec::new();
        let mut run = run::run(program, File::open(input)?, &settings.quota())?;
        run.stdout.read_to_end(&mut output)?;
        self.answer.set(&output)?;
        let again = judging::judge_files(program, input, Some(self.answer.path()), settings)?;
        match again.verdict {
            Verdict::Accepted => outcome.verdict = Verdict::Unchecked,
            Verdict::JudgeError => {}
            _ => outcome = again,
        }
        Ok(outcome)
    }

    fn ordinary(&mut self) -> Result<Program> {
        if let Some(program) = &self.ordinary {
            return Ok(program.clone());
        }
        match build::file(self.workspace, self.source, Flavor::Plain)? {
            Ok(program) => Ok(self.ordinary.insert(program).clone()),
            Err(_) => bail!(
                "{} has changed, and no longer compiles",
                self.source.display()
            ),
        }
    }
}

/// What the reference may use, given what the solution may and its own `start`.
fn patient(rules: Quota, start: Duration) -> Quota {
    Quota {
        cpu: PATIENCE + start,
        // Only CPU time should decide, however busy the machine is.
        wall: 5 * (PATIENCE + start),
        memory_bytes: rules.memory_bytes.max(1 << 30),
        stack_bytes: rules.stack_bytes.max(256 << 20),
        ..rules
    }
}

/// A file that is written again for every input.
struct Scratch(NamedTempFile);

impl Scratch {
    fn new() -> Result<Self> {
        let file = NamedTempFile::new().with_context(files::no_room)?;
        Ok(Self(file))
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    /// Emptying it first would make ext4 write it to the disk each time.
    fn set(&self, contents: &[u8]) -> Result<()> {
        let mut file = self.0.as_file();
        file.rewind()?;
        file.write_all(contents).with_context(files::no_room)?;
        Ok(file.set_len(contents.len() as u64)?)
    }
}
