//! The results of `bonsai test`, problem by problem, for a person or as JSON.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;
use bonsai::base::shell::{self, BONSAI};
use bonsai::judging::diagnosis::{self, CloseCall, Overflow};
use bonsai::judging::{Outcome, Plan, Settings, Tally, Verdict};
use serde::Serialize;

use super::case::{self, badge};
use super::number::milliseconds;
use super::text::printable;
use super::{BAD, FAINT, GOOD, NOTICE, STRONG, compiler_errors, count};

/// How many failed cases are shown in full when one problem is tested. Among several, one each is.
const FAILURES_SHOWN: usize = 3;

#[derive(Clone, Copy)]
pub enum Layout {
    /// A line for every case.
    ByCase,
    /// A line for every problem, and for each case that is not accepted.
    ByProblem {
        id_width: usize,
    },
    Json,
}

/// Prints results as they come.
pub struct Results {
    layout: Layout,
    /// Whether standard error is shown for every case, and not only with a failure.
    show_stderr: bool,
    /// A broken library fails every solution alike, which is shown once.
    last_errors: Vec<String>,
}

#[derive(Serialize)]
struct JsonLine<'a> {
    problem: &'a str,
    case: Option<&'a str>,
    verdict: &'a str,
    wall_ms: f64,
    cpu_ms: f64,
    memory_kb: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stderr: Option<&'a str>,
}

impl Results {
    pub fn new(layout: Layout, show_stderr: bool) -> Self {
        Self {
            layout,
            show_stderr,
            last_errors: Vec::new(),
        }
    }

    /// Prints a problem's outcomes as they come, and hands them back.
    pub fn follow(
        &mut self,
        plan: &Plan,
        outcomes: impl Iterator<Item = Result<Outcome>>,
    ) -> Result<Vec<Outcome>> {
        let id = &plan.problem.id;
        match &plan.program {
            Ok(_) => self.judged(id, &plan.settings, outcomes),
            Err(errors) => Ok(self.not_compiled(id, errors).map(|()| Vec::new())?),
        }
    }

    fn not_compiled(&mut self, id: &str, errors: &[String]) -> io::Result<()> {
        let verdict = Verdict::CompileError;
        let id_width = match self.layout {
            Layout::ByCase => 0,
            Layout::ByProblem { id_width } => id_width,
            Layout::Json => {
                let (verdict, message) = (verdict.code(), Some(errors.concat()));
                return print_json(&JsonLine {
                    problem: id,
                    case: None,
                    verdict,
                    wall_ms: 0.0,
                    cpu_ms: 0.0,
                    memory_kb: 0,
                    message,
                    stderr: None,
                });
            }
        };
        let out = &mut anstream::stdout();
        write!(out, "{} {id:id_width$}  does not compile", badge(verdict))?;
        if self.last_errors == errors {
            return writeln!(out, ", for the same reason");
        }
        self.last_errors = errors.to_vec();
        writeln!(out)?;
        compiler_errors(out, errors)
    }

    fn judged(
        &self,
        id: &str,
        settings: &Settings,
        outcomes: impl Iterator<Item = Result<Outcome>>,
    ) -> Result<Vec<Outcome>> {
        let out = &mut anstream::stdout();
        if let Layout::ByCase = self.layout {
            writeln!(out, "{STRONG}{id}{STRONG:#}")?;
        }
        let mut all = Vec::new();
        let (mut failures, mut unchecked) = (0, 0);
        for outcome in outcomes {
            let outcome = outcome?;
            failures += usize::from(outcome.verdict.is_failure());
            unchecked += usize::from(outcome.verdict == Verdict::Unchecked);
            let of_its_kind = if outcome.verdict.is_failure() {
                failures
            } else {
                unchecked
            };
            match self.layout {
                Layout::Json => print_json(&json_line(id, &outcome, settings, self.show_stderr))?,
                Layout::ByCase
                    if outcome.verdict != Verdict::Accepted && of_its_kind <= FAILURES_SHOWN =>
                {
                    case::write(out, &outcome, settings)?;
                }
                Layout::ByCase => write_briefly(out, &outcome, settings, self.show_stderr)?,
                Layout::ByProblem { .. } => {}
            }
            case::warn_of_unequal_integers(id, &outcome);
            case::warn_of_busy_machine(id, &outcome);
            all.push(outcome);
        }
        if let Layout::ByProblem { id_width } = self.layout {
            write_problem(
                out,
                &format!("{id:id_width$}"),
                &all,
                settings,
                self.show_stderr,
            )?;
        }
        for CloseCall { case, limit, share } in diagnosis::close_calls(&all, settings) {
            super::warning(format!(
                "{id} passes {} with {:.0}% of the {limit} limit, which may not do on the judge",
                printable(case),
                share * 100.0
            ));
        }
        if unchecked > 0
            && unchecked == all.len()
            && all.iter().all(|it| it.case.expected.is_none())
            && settings.unattached.is_none()
        {
            super::warning(format!(
                "{id} has no expected output; add a NAME.out beside each NAME.in"
            ));
        }
        Ok(all)
    }

    pub fn overflowed(&self, id: &str, overflow: &Overflow) -> io::Result<()> {
        let note = case::overflow_note(&format!("{id} on {}", printable(&overflow.case)), overflow);
        match self.layout {
            Layout::Json => writeln!(anstream::stderr(), "{note}"),
            _ => writeln!(anstream::stdout(), "{note}"),
        }
    }

    /// Writes nothing unless a case timed out.
    pub fn point_to_profile(&self, id: &str, outcomes: &[Outcome]) -> io::Result<()> {
        let slow = (outcomes.iter()).find(|it| it.verdict == Verdict::TimeLimitExceeded);
        let Some(slow) = slow.filter(|_| !matches!(self.layout, Layout::Json)) else {
            return Ok(());
        };
        let case = printable(&shell::quote(&slow.case.name));
        writeln!(
            anstream::stdout(),
            "{NOTICE}note:{NOTICE:#} to see which lines take the time, run `{BONSAI} profile {id} --case {case}`"
        )
    }

    /// The closing lines: the totals, and which problems to look at.
    pub fn summarise(&self, tally: &Tally) -> io::Result<()> {
        let Tally {
            verdicts,
            passed,
            failed,
            unchecked,
        } = tally;
        if matches!(self.layout, Layout::Json) || verdicts.is_empty() {
            return Ok(());
        }
        let out = &mut anstream::stdout();
        let total = |(verdict, cases): (&Verdict, _)| format!("{cases} {}", verdict.code());
        let totals = Vec::from_iter(verdicts.iter().map(total)).join(", ");
        let (style, word) = match (failed.len(), passed.len()) {
            (1.., _) => (BAD, "Failed"),
            (0, 1..) => (GOOD, "Passed"),
            (0, 0) => (NOTICE, "Not checked"),
        };
        write!(out, "\n{style}{word}:{style:#} ")?;
        if let Layout::ByCase = self.layout {
            return writeln!(out, "{totals}");
        }
        let problems = count(passed.len() + failed.len() + unchecked.len(), "problem");
        match failed.len() {
            0 => writeln!(out, "{} of {problems} ({totals})", passed.len())?,
            n => writeln!(out, "{n} of {problems} ({totals}): {}", failed.join(" "))?,
        }
        if !unchecked.is_empty() {
            writeln!(
                out,
                "{NOTICE}Not checked:{NOTICE:#} {}",
                unchecked.join(" ")
            )?;
        }
        Ok(())
    }
}

fn write_briefly(
    out: &mut impl Write,
    outcome: &Outcome,
    settings: &Settings,
    show_stderr: bool,
) -> io::Result<()> {
    writeln!(out, "{}", case::headline(outcome, settings))?;
    if show_stderr && !outcome.evidence.stderr.is_empty() {
        case::write_stderr(out, outcome)?;
        writeln!(out)?;
    }
    Ok(())
}

fn write_problem(
    out: &mut impl Write,
    id: &str,
    outcomes: &[Outcome],
    settings: &Settings,
    show_stderr: bool,
) -> io::Result<()> {
    let Some(slowest) = outcomes.iter().map(|outcome| outcome.usage.wall).max() else {
        return writeln!(out, "{NOTICE}--{NOTICE:#}  {id}  no cases");
    };
    let first_failure = outcomes.iter().find(|outcome| outcome.verdict.is_failure());
    let accepted = outcomes
        .iter()
        .filter(|outcome| outcome.verdict == Verdict::Accepted)
        .count();
    let badge = match first_failure {
        Some(failure) => badge(failure.verdict),
        None if accepted > 0 => badge(Verdict::Accepted),
        None => format!("{NOTICE}--{NOTICE:#} "),
    };
    let score = format!("{accepted}/{}", outcomes.len());
    writeln!(
        out,
        "{badge} {id}  {score:>5}  {FAINT}{:>7}{FAINT:#}",
        milliseconds(slowest)
    )?;
    for outcome in outcomes.iter().filter(|outcome| {
        outcome.verdict != Verdict::Accepted || (show_stderr && !outcome.evidence.stderr.is_empty())
    }) {
        if first_failure.is_some_and(|first| first.case == outcome.case) {
            case::write(out, outcome, settings)?;
        } else {
            write_briefly(out, outcome, settings, show_stderr)?;
        }
    }
    Ok(())
}

fn json_line<'a>(
    problem: &'a str,
    outcome: &'a Outcome,
    settings: &Settings,
    show_stderr: bool,
) -> JsonLine<'a> {
    let evidence = &outcome.evidence;
    let said = evidence
        .ruling
        .as_ref()
        .map(|ruling| ruling.message.clone());
    let unchecked = (outcome.verdict == Verdict::Unchecked
        && settings.has_several_answers
        && evidence.expected.is_some())
    .then(|| case::SEVERAL_ANSWERS.to_owned());
    let ms = |time: Duration| time.as_micros() as f64 / 1000.0;
    JsonLine {
        problem,
        case: Some(&outcome.case.name),
        verdict: outcome.verdict.code(),
        wall_ms: ms(outcome.usage.wall),
        cpu_ms: ms(outcome.usage.cpu),
        memory_kb: outcome.usage.memory_kb,
        message: said
            .filter(|said| !said.is_empty())
            .or(unchecked)
            .or_else(|| {
                evidence
                    .deadlocked
                    .then(|| format!("deadlock; {}", super::dialogue::DEADLOCK_FIX))
            }),
        stderr: show_stderr.then_some(&evidence.stderr),
    }
}

fn print_json(line: &JsonLine) -> io::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::to_string(line)?)
}
