//! One program on one case: the run, and the verdict that follows from it.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::crash::ran_out_of_memory;
use super::referee::Desk;
use super::slip::slip;
use super::{Evidence, Outcome, Ruling, Settings, Verdict};
use crate::base::files;
use crate::judging::compare::{Comparison, Findings};
use crate::judging::excerpt::Excerpt;
use crate::run::{self, Exit, Program, Run, Side};
use crate::workspace::cases::{self, Case};
use crate::workspace::problem::Mode;

/// How many lines of an input or an output an [`Evidence`] keeps.
const HEAD_LINES: usize = 12;
/// How much of the end of standard error it keeps.
const STDERR_BYTES: u64 = 8192;
/// [`judge_case`] on an input file, and the file of its answer if that is known.
pub fn judge_files(
    program: &Program,
    input: &Path,
    answer: Option<&Path>,
    settings: &Settings,
) -> Result<Outcome> {
    let case = Case {
        name: files::stem(input),
        input: input.to_owned(),
        expected: answer.map(Path::to_owned),
    };
    judge_case(program, &case, settings)
}

/// Judges a program on one case. An error is a fault of the set-up, never of the program.
pub fn judge_case(program: &Program, case: &Case, settings: &Settings) -> Result<Outcome> {
    let outcome = judge_once(program, case, settings)?;
    if !was_held_up(&outcome, settings) {
        return Ok(outcome);
    }
    let mut outcome = judge_once(program, case, settings)?;
    outcome.evidence.machine_was_busy = true;
    Ok(outcome)
}

/// Whether a run that ended by itself is over the limit by the clock, and much of that was waiting.
fn was_held_up(Outcome { exit, usage, .. }: &Outcome, settings: &Settings) -> bool {
    let limit = match settings.interactor {
        Some(_) => settings.quota().wall,
        None => settings.time_limit,
    };
    let waited = usage.own_wall() <= limit || usage.delay > limit / 4;
    *exit != Exit::TimedOut && usage.wall > limit && waited
}

fn judge_once(program: &Program, case: &Case, settings: &Settings) -> Result<Outcome> {
    let mut trial = Trial {
        settings,
        input: cases::open(&case.input)?,
        expected: case.expected.as_deref().map(cases::open).transpose()?,
        evidence: Evidence::default(),
    };
    let (run, verdict) = match &settings.interactor {
        Some(interactor) => trial.interactive(program, interactor)?,
        None => trial.batch(program)?,
    };
    let verdict = settings.upheld(verdict);
    let mut evidence = trial.evidence;
    if verdict != Verdict::Accepted {
        evidence.stack_bytes = program.stack_granted(settings.stack_bytes);
        evidence.input = Excerpt::head(trial.input, HEAD_LINES)?;
        if evidence.expected.is_none() {
            evidence.actual = Excerpt::head(run.stdout, HEAD_LINES)?;
        }
    }
    Ok(Outcome {
        case: case.clone(),
        verdict,
        exit: run.exit,
        usage: run.usage,
        evidence,
    })
}

struct Trial<'a> {
    settings: &'a Settings,
    input: File,
    expected: Option<File>,
    evidence: Evidence,
}

impl<'a> Trial<'a> {
    fn batch(&mut self, program: &Program) -> Result<(Run, Verdict)> {
        let run = run::run(program, self.input.try_clone()?, &self.settings.quota())?;
        let verdict = if let Some(fault) = self.fault(&run, run.usage.time())? {
            fault
        } else if let Some(checker) = &self.settings.checker {
            self.check(checker, &run.stdout)?
        } else {
            self.compare(&run.stdout)?
        };
        Ok((run, verdict))
    }

    fn interactive(&mut self, program: &Program, interactor: &Program) -> Result<(Run, Verdict)> {
        let desk = self.desk()?;
        let (interaction, ruling) = desk.interact(program, interactor)?;
        let run = interaction.solution;
        let fault = self.fault(&run, run.usage.cpu)?;
        let kept_waiting = ruling.exit == Exit::TimedOut
            && run.exit == Exit::TimedOut
            && run.usage.cpu <= self.settings.time_limit;
        // Some interactors rule only at the end of their input. A solution that had the last word
        // and then chose to exit has answered; a panic is 101, and a crash lies above that.
        let answered_wrongly = interaction.last_word == Some(Side::Solution)
            && matches!(run.exit, Exit::Code(1..=100))
            && ruling.verdict == Verdict::WrongAnswer;
        // An interactor rejects a solution that has died, too. That is no ruling on an answer.
        let left_early = interaction.cut_short && run.exit != Exit::Code(0) && !answered_wrongly;
        let solution_is_cause = interaction.deadlocked
            || ruling.verdict == Verdict::Accepted
            || (left_early && !kept_waiting);
        let verdict = match (fault, &self.settings.checker) {
            (Some(fault), _) if solution_is_cause => fault,
            (_, Some(checker)) if ruling.verdict == Verdict::Accepted => {
                self.follow(desk.check(checker, None)?)
            }
            _ => self.follow(ruling),
        };
        self.evidence.deadlocked = interaction.deadlocked;
        self.evidence.dialogue = (verdict != Verdict::Accepted).then_some(interaction.transcript);
        Ok((run, verdict))
    }

    fn check(&mut self, checker: &Program, output: &File) -> Result<Verdict> {
        let ruling = self.desk()?.check(checker, Some(output))?;
        // A checker that follows the answer token by token has nothing to refuse when there is
        // none. It gives itself away by accepting an empty output too.
        if ruling.verdict == Verdict::Accepted
            && self.expected.is_none()
            && self.desk()?.check(checker, None)?.verdict == Verdict::Accepted
        {
            return Ok(Verdict::Unchecked);
        }
        Ok(self.follow(ruling))
    }

    fn desk(&self) -> Result<Desk<'a>> {
        Desk::new(self.settings, &self.input, self.expected.as_ref())
    }

    fn follow(&mut self, ruling: Ruling) -> Verdict {
        self.evidence.ruling.insert(ruling).verdict
    }

    /// Keeps a run's standard error, and gives its verdict if it fails whatever it printed.
    fn fault(&mut self, run: &Run, time: Duration) -> io::Result<Option<Verdict>> {
        self.evidence.stderr = tail(&run.stderr)?;
        Ok(Some(match run.exit {
            Exit::TooMuchOutput => Verdict::OutputLimitExceeded,
            Exit::TooMuchMemory => Verdict::MemoryLimitExceeded,
            Exit::TimedOut => Verdict::TimeLimitExceeded,
            _ if time > self.settings.time_limit => Verdict::TimeLimitExceeded,
            Exit::Code(0) => return Ok(None),
            _ if ran_out_of_memory(&self.evidence.stderr) => Verdict::MemoryLimitExceeded,
            Exit::Code(_) | Exit::Signal(_) => Verdict::RuntimeError,
        }))
    }

    fn compare(&mut self, actual: &File) -> io::Result<Verdict> {
        let Some(expected) = &self.expected else {
            return Ok(Verdict::Unchecked);
        };
        let comparison = self.settings.comparison;
        let found = findings(comparison, expected, actual)?;
        let Some(at) = found.difference else {
            if let Some(at) = found.unequal_integers {
                let line = Excerpt::around(actual, at.actual)?
                    .marked()
                    .map(|line| line.number);
                self.evidence.unequal_integers = line;
            }
            return Ok(Verdict::Accepted);
        };
        let wanted = Excerpt::around(expected, at.expected)?;
        let printed = Excerpt::around(actual, at.actual)?;
        self.evidence.slip = slip(comparison, [expected, actual], [&wanted, &printed])?;
        (self.evidence.expected, self.evidence.actual) = (Some(wanted), printed);
        let tokens = Comparison {
            mode: Mode::Tokens,
            ..comparison
        };
        let layout_counts = matches!(comparison.mode, Mode::Exact | Mode::Lines);
        Ok(
            if layout_counts && findings(tokens, expected, actual)?.difference.is_none() {
                Verdict::PresentationError
            } else {
                Verdict::WrongAnswer
            },
        )
    }
}

fn findings(
    comparison: Comparison,
    mut expected: &File,
    mut actual: &File,
) -> io::Result<Findings> {
    expected.rewind()?;
    actual.rewind()?;
    comparison.compare(expected, actual)
}

/// The end of what a program wrote, as text.
pub fn tail(mut file: &File) -> io::Result<String> {
    let mut bytes = Vec::new();
    let length = file.metadata()?.len();
    if length > 0 {
        file.seek(SeekFrom::Start(length.saturating_sub(STDERR_BYTES)))?;
        file.take(STDERR_BYTES).read_to_end(&mut bytes)?;
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
