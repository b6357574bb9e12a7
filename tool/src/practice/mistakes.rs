//! Known mistakes: wrong solutions in `testcases/ID/mistakes/`, each with a lesson.

use std::io::Read;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::exam::Exam;
use super::papers::Paper;
use crate::base::files;
use crate::build;
use crate::judging::{self, Crash, Outcome, Settings, Verdict};
use crate::run::{self, Program};
use crate::stress::Schedule;
use crate::workspace::cases::{self, Case};
use crate::workspace::problem::Problem;

/// Beside the cases, a mistake must fail as the attempt does on this many small inputs.
const PROBES: u64 = 40;
/// The sizes of the exam's first rounds grow slowly, so only one round in this many is a probe.
const STRIDE: u64 = 4;
/// No run on a probe takes longer than this, and no probe starts after that long.
const PROBE_LIMIT: Duration = Duration::from_millis(200);
const PATIENCE: Duration = Duration::from_secs(3);
/// A program that takes this many times as long as another is not slow for the same reason.
const FAR_SLOWER: u32 = 10;
/// A slow mistake must keep up on this many of the large inputs that the attempt passed.
const LARGE_PROBES: usize = 3;

#[derive(Clone, Debug)]
pub struct Mistake {
    pub source: PathBuf,
    /// The first paragraph of its `//!` header, which may be missing.
    pub question: String,
}

impl Mistake {
    pub fn all(problem: &Problem) -> Result<Vec<Self>> {
        let mut sources = files::list(&problem.cases_dir.join("mistakes"))?;
        sources.retain(|path| files::extension(path) == "rs" && path.is_file());
        sources.retain(|path| !files::name(path).starts_with('.'));
        sources.sort();
        let read = |source: PathBuf| {
            let question = question(&files::read_text(&source)?);
            Ok(Self { source, question })
        };
        sources.into_iter().map(read).collect()
    }
}

fn question(source: &str) -> String {
    let lines = source.trim_start().lines();
    let header = lines.map_while(|line| Some(line.trim().strip_prefix("//!")?.trim()));
    Vec::from_iter(header.take_while(|line| !line.is_empty())).join(" ")
}

/// What a program did on one input, as far as that is the same for all with the same fault.
#[derive(PartialEq, Eq)]
enum Behaviour {
    Right,
    /// The tokens of a wrong output.
    Printed(Vec<Vec<u8>>),
    /// A panic's message without its numbers.
    Panicked(String),
    Broke(Verdict),
}

impl Behaviour {
    fn of(program: &Program, outcome: &Outcome, settings: &Settings) -> Result<Self> {
        Ok(
            match (outcome.verdict, Crash::read(&outcome.evidence.stderr)) {
                (verdict, _) if !verdict.is_failure() => Self::Right,
                (Verdict::WrongAnswer, _) if settings.interactor.is_none() => {
                    let input = cases::open(&outcome.case.input)?;
                    let (mut run, mut output) =
                        (run::run(program, input, &settings.quota())?, vec![]);
                    run.stdout.read_to_end(&mut output)?;
                    let tokens = output.split(u8::is_ascii_whitespace);
                    Self::Printed(tokens.filter(|it| !it.is_empty()).map(Vec::from).collect())
                }
                (Verdict::RuntimeError, Some(Crash::Panic { message, .. })) => {
                    Self::Panicked(message.replace(|c: char| c.is_ascii_digit(), ""))
                }
                (verdict, _) => Self::Broke(verdict),
            },
        )
    }

    fn on(program: &Program, case: &Case, settings: &Settings) -> Result<Self> {
        Self::of(
            program,
            &judging::judge_case(program, case, settings)?,
            settings,
        )
    }
}

/// The questions of the mistakes that fail as `attempt` did in `failure`, and wherever else it
/// does. They are built only now, and Cargo keeps them for the next failure. `large` has the
/// largest inputs that the attempt passed, with its time on each.
pub(super) fn lessons(
    exam: &mut Exam,
    problem: &Problem,
    attempt: &Program,
    failure: &Outcome,
    large: &[(Paper, Duration)],
) -> Result<Vec<String>> {
    let mut mistakes = Mistake::all(problem)?;
    mistakes.retain(|mistake| !mistake.question.is_empty());
    if mistakes.is_empty() {
        return Ok(Vec::new());
    }
    let sources = Vec::from_iter(mistakes.iter().map(|it| it.source.as_path()));
    let built = build::files(exam.workspace, &problem.cases_dir, &sources)?;
    let own = Behaviour::of(attempt, failure, &exam.settings)?;
    let mut alike = Vec::new();
    for (mistake, built) in mistakes.into_iter().zip(built) {
        if let Ok(program) = built
            && Behaviour::on(&program, &failure.case, &exam.settings)? == own
        {
            alike.push((mistake.question, program));
        }
    }

    // All slow programs look alike where they are stopped, but not where one of them is quick.
    let unfinished = Behaviour::Broke(Verdict::TimeLimitExceeded);
    for (paper, cpu) in (large.iter().filter(|_| own == unfinished)).take(LARGE_PROBES) {
        let settings = Settings {
            time_limit: (exam.settings.time_limit).min(PROBE_LIMIT.max(FAR_SLOWER * *cpu)),
            ..exam.settings.clone()
        };
        for (question, program) in std::mem::take(&mut alike) {
            if Behaviour::on(&program, &paper.case, &settings)? == Behaviour::Right {
                alike.push((question, program));
            }
        }
    }

    // One equal output, such as a 0, may be chance.
    let settings = Settings {
        time_limit: exam.settings.time_limit.min(PROBE_LIMIT),
        ..exam.settings.clone()
    };
    let start = Instant::now();
    for probe in 0..exam.cases.len() as u64 + PROBES {
        if alike.is_empty() || start.elapsed() > PATIENCE {
            break;
        }
        let Some(Paper { case, .. }) = paper(exam, probe)? else {
            continue;
        };
        let try_on = |program: &Program| -> Result<_> {
            let outcome = judging::judge_case(program, &case, &settings)?;
            let is_quick = FAR_SLOWER * outcome.usage.cpu < settings.time_limit;
            Ok((Behaviour::of(program, &outcome, &settings)?, is_quick))
        };
        let (own, is_quick) = try_on(attempt)?;
        for (question, program) in std::mem::take(&mut alike) {
            let (other, is_other_quick) = try_on(&program)?;
            if own == other
                || own == unfinished && !is_other_quick
                || other == unfinished && !is_quick
            {
                alike.push((question, program));
            }
        }
    }
    Ok(alike.into_iter().map(|(question, _)| question).collect())
}

/// The cases, and then small inputs.
fn paper(exam: &mut Exam, probe: u64) -> Result<Option<Paper>> {
    let (Some(step), Some(inputs)) = (probe.checked_sub(exam.cases.len() as u64), &exam.inputs)
    else {
        return Ok(exam.cases.get(probe as usize).cloned());
    };
    let schedule = Schedule::new(exam.seed);
    let (seed, size) = schedule.round(step * STRIDE);
    Ok((exam.papers.generate(inputs, seed, schedule.request(size))?).paper)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_question_is_the_first_paragraph_of_the_header() {
        let source = "//! Which cell\n//! comes last?\n//!\n//! The fix.\n\nfn main() {}";
        assert_eq!(question(source), "Which cell comes last?");
        assert_eq!(question(&source.replace('\n', "\r\n")), question(source));
        assert_eq!(question("fn main() {}\n//! Late?"), "");
    }
}
