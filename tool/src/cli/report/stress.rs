//! What `bonsai stress` shows, for a person or as JSON.

use std::io::{self, Cursor, Write};
use std::time::Duration;

use anyhow::{Result, anyhow};
use bonsai::base::files;
use bonsai::base::shell::{self, BONSAI};
use bonsai::judging::diagnosis::{self, Overflow};
use bonsai::judging::excerpt::Excerpt;
use bonsai::judging::{Settings, Verdict};
use bonsai::stress::{Candidate, Fault, Find, Phase, Report, Saved, Timing, Timings};
use bonsai::workspace::Workspace;
use bonsai::workspace::caveats::Caveats;
use bonsai::workspace::problem::Problem;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::{Value, json};

use super::case::{self, badge};
use super::caveats;
use super::listing::{self, INDENT};
use super::number::milliseconds;
use super::text::printable;
use super::{BAD, FAINT, GOOD, NOTICE, STRONG, compiler_errors, count, shown, warning};

/// How many lines of an input or an answer are shown.
const LINES: usize = 30;

/// A line of progress, on a terminal only. It is erased when dropped.
pub fn spinner() -> Result<ProgressBar> {
    let bar = ProgressBar::new_spinner()
        .with_style(ProgressStyle::with_template(
            "{spinner} {elapsed} {wide_msg}",
        )?)
        .with_message("Building")
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(100));
    Ok(bar)
}

pub fn news(progress: Phase, runs: u64) -> String {
    match progress {
        Phase::Round { done, size } => format!("{done}/{runs} inputs, size {size}"),
        Phase::Shrinking { bytes } => format!("Shrinking a failure: {}", count(bytes, "byte")),
    }
}

/// Says which reference is used, if there are several.
pub fn choice(candidates: &[Candidate]) -> io::Result<()> {
    let names: Vec<String> = candidates.iter().map(Candidate::name).collect();
    match &names[..] {
        [] | [_] => Ok(()),
        [used, others @ ..] => {
            let others = others.join(" or ");
            writeln!(io::stderr(), "Using {used} as the reference, not {others}")
        }
    }
}

/// Adds to the error of a failed brute force, generator or checker what it read and said.
pub fn explaining_faults<T>(result: Result<T>) -> Result<T> {
    let fault = match result.map_err(anyhow::Error::downcast::<Fault>) {
        Ok(value) => return Ok(value),
        Err(fault) => fault?,
    };
    let mut details = Vec::new();
    if let Some(input) = &fault.input {
        write_text(&mut details, "input", input)?;
    }
    case::write_last_lines(&mut details, "its message", &fault.stderr)?;
    let details = String::from_utf8_lossy(&details);
    Err(anyhow!("{}", format!("{fault}\n{details}").trim_end()))
}

fn write_text(out: &mut impl Write, title: &str, text: &[u8]) -> io::Result<()> {
    writeln!(out, "\n{INDENT}{STRONG}{title}{STRONG:#}")?;
    listing::write(out, &Excerpt::head(Cursor::new(text), LINES)?)
}

/// Where and how the results of one call go.
pub struct Output<'a> {
    pub workspace: &'a Workspace,
    pub problem: &'a Problem,
    pub seed: u64,
    pub json: bool,
    /// The name of what gives the right answers, if anything does.
    pub reference: Option<String>,
    pub caveats: Caveats,
}

impl Output<'_> {
    fn brute(&self) -> &str {
        self.reference.as_deref().unwrap_or("the reference")
    }

    /// Gives the seed first, so that even an interrupted run can be repeated.
    pub fn announce(&self) -> io::Result<()> {
        let (id, seed) = (&self.problem.id, self.seed);
        writeln!(io::stderr(), "Stressing {id} with --seed {seed}")
    }

    pub fn not_compiled(&self, errors: &[String]) -> io::Result<()> {
        let verdict = Verdict::CompileError;
        if self.json {
            let message = errors.concat();
            return self
                .print(json!({"found": true, "verdict": verdict.code(), "message": message}));
        }
        let out = &mut anstream::stdout();
        writeln!(
            out,
            "{} {}  does not compile",
            badge(verdict),
            self.problem.id
        )?;
        compiler_errors(out, errors)
    }

    pub fn nothing_found(&self, report: &Report) -> io::Result<()> {
        let has_brute_force = self.reference.is_some();
        if let Some(generator) = &report.ignores_seed {
            let same = match report.different {
                1 => "the inputs were all the same",
                _ => "the inputs of each size were all the same",
            };
            warning(format!(
                "{same}, so little was tested\n\
                 Have {generator} start its random numbers from its first argument, the seed."
            ));
        }
        if let Some(Overflow { site, message, .. }) = &report.harmless_overflow {
            warning(format!(
                "{} overflows ({message}), though no output was wrong for it; \
                 if it is meant to wrap, say so with a wrapping_ method",
                printable(site)
            ));
        }
        if !has_brute_force {
            let judged = match report.accepted {
                0 => "Only crashes, overflows and limits were looked for",
                _ => "The checker judged what it could without them",
            };
            warning(format!(
                "answers were not compared, since there is no brute force\n{judged}.\n\
                 Write {} (or .py, .cpp) or a `fn brute()` beside `main`, or use --against.",
                shown(&self.problem.cases_dir.join("brute.rs"))
            ));
        }
        let unchecked = if has_brute_force {
            report.runs - report.accepted
        } else {
            0
        };
        if unchecked > 0 {
            warning(format!(
                "{} not that of {}, and several answers are right; only a checker can judge those",
                if unchecked == 1 {
                    "1 output was".to_owned()
                } else {
                    format!("{unchecked} outputs were")
                },
                self.brute()
            ));
        }
        if self.json {
            return self.print(json!({
                "found": false,
                "runs": report.runs,
                "unchecked": unchecked,
                "compared": has_brute_force,
                "skipped": report.skipped,
                "different": report.different,
                "longest_bytes": report.longest_bytes,
            }));
        }
        let out = &mut anstream::stdout();
        let inputs = count(report.runs as usize, "input");
        if has_brute_force && unchecked == 0 {
            write!(
                out,
                "{GOOD}No failure:{GOOD:#} it agrees with {}",
                self.brute()
            )?;
        } else {
            write!(out, "{NOTICE}No failure:{NOTICE:#} it runs cleanly")?;
        }
        writeln!(
            out,
            " on {inputs} ({} different, up to {})",
            report.different,
            count(report.longest_bytes, "byte")
        )?;
        if report.small_numbers {
            writeln!(
                out,
                "Even tiny inputs took too long, so numbers were kept small."
            )?;
        }
        if let Some(cap) = report.cap {
            write!(
                out,
                "Larger inputs took too long, so the size was capped at {cap}"
            )?;
            match report.skipped {
                0 => writeln!(out, ".")?,
                skipped => writeln!(out, "; {} did not finish {skipped} of them.", self.brute())?,
            }
        }
        Ok(())
    }

    pub fn found(
        &self,
        report: &Report,
        find: &Find,
        saved: Option<&Saved>,
        settings: &Settings,
    ) -> io::Result<()> {
        let path = saved.map(|saved| match saved {
            Saved::New(path) => path,
            Saved::Already(case) => &case.input,
        });
        if self.json {
            let saved = path.map(|path| {
                let path = self.workspace.relative(path).to_string_lossy();
                path.replace(std::path::MAIN_SEPARATOR, "/")
            });
            return self.print(json!({
                "found": true,
                "verdict": find.outcome.verdict.code(),
                "input": String::from_utf8_lossy(&find.input),
                "expected": find.answer.as_deref().map(String::from_utf8_lossy),
                "overflow": find.overflow.as_ref().map(|overflow| &overflow.site),
                "saved": saved,
                "runs": report.runs,
            }));
        }
        let mut outcome = find.outcome.clone();
        outcome.case.input = path.cloned().unwrap_or_default();
        outcome.case.name = files::stem(&outcome.case.input);
        outcome.evidence.input = Excerpt::head(Cursor::new(&find.input), LINES)?;

        let out = &mut anstream::stdout();
        let id = &self.problem.id;
        write!(out, "{STRONG}{id}{STRONG:#} fails on input {}", report.runs)?;
        let (before, after) = (report.bytes_before, find.input.len());
        if after < before {
            write!(out, ", shrunk from {before} bytes to {after}")?;
        }
        writeln!(out)?;
        case::write(out, &outcome, settings)?;
        if let (Some(answer), None) = (&find.answer, &outcome.evidence.expected) {
            let mut listing = Vec::new();
            write_text(&mut listing, &format!("{} prints", self.brute()), answer)?;
            writeln!(
                out,
                "{}",
                String::from_utf8_lossy(&listing).trim_start_matches('\n')
            )?;
        }
        if let Some(overflow) = &find.overflow {
            writeln!(out, "{}", case::overflow_note("it", overflow))?;
        }
        caveats::write(out, &self.caveats)?;
        write!(out, "{BAD}Found:{BAD:#} ")?;
        match saved {
            None => writeln!(out, "it could not be saved"),
            Some(Saved::Already(case)) => {
                writeln!(out, "{} has this input already", shown(&case.input))?;
                if find.answer.is_some() {
                    writeln!(
                        out,
                        "If the solution passes that case, suspect {}.",
                        self.brute()
                    )?;
                }
                Ok(())
            }
            Some(Saved::New(path)) => {
                write!(out, "saved as {}", shown(path))?;
                match (&find.answer, find.fails_when_judged) {
                    (Some(_), _) => writeln!(out, ", with the answer of {}", self.brute()),
                    (None, true) => {
                        writeln!(out, ", with no answer, since there is no brute force")
                    }
                    (None, false) => writeln!(
                        out,
                        "\nThere is no brute force; for `{BONSAI} test` to fail on it, put the answer in {}.",
                        shown(&path.with_extension("out"))
                    ),
                }
            }
        }
    }

    pub fn announce_largest(&self, settings: &Settings) -> io::Result<()> {
        if self.json {
            return Ok(());
        }
        writeln!(
            anstream::stdout(),
            "{STRONG}{}{STRONG:#} on its largest inputs, with --seed {}; the limits are {} and {} MiB",
            self.problem.id,
            self.seed,
            milliseconds(settings.time_limit),
            settings.memory_limit_bytes >> 20
        )
    }

    pub fn timing(&self, timing: &Timing, settings: &Settings) -> io::Result<()> {
        if self.json {
            return self.print(self.timing_json(timing));
        }
        writeln!(anstream::stdout(), "{}", row(timing, settings))
    }

    pub fn timed(&self, timings: &Timings) -> io::Result<()> {
        let (out, runs) = (&mut anstream::stdout(), timings.0.len());
        if let Some((timing, overflow)) = timings.first_overflow() {
            let subject = format!("on `{}`, it", self.command(timing));
            writeln!(
                anstream::stderr(),
                "{}",
                case::overflow_note(&subject, overflow)
            )?;
        }
        let id = &self.problem.id;
        match timings.first_failure() {
            Some(timing) if self.json => self.print(json!({
                "found": true,
                "verdict": timing.outcome.verdict.code(),
                "command": self.command(timing),
                "runs": runs,
            })),
            None if self.json => self.print(json!({"found": false, "runs": runs})),
            Some(timing) => {
                case::write_stderr(out, &timing.outcome)?;
                caveats::write(out, &self.caveats)?;
                let command = self.command(timing);
                if timing.outcome.verdict == Verdict::TimeLimitExceeded {
                    writeln!(
                        out,
                        "\nTo see which lines take the time, run `{BONSAI} profile {id}`"
                    )?;
                }
                writeln!(
                    out,
                    "\n{BAD}Failed:{BAD:#} to print that input, run `{command}`"
                )
            }
            None => writeln!(
                out,
                "\n{GOOD}Within the limits;{GOOD:#} answers were not checked\n\
                 These are fixed shapes; to search for a slower input, run `{BONSAI} profile {id}`"
            ),
        }
    }

    fn timing_json(&self, timing: &Timing) -> Value {
        let usage = timing.outcome.usage;
        json!({
            "shape": timing.shape,
            "verdict": timing.outcome.verdict.code(),
            "wall_ms": usage.wall.as_micros() as f64 / 1000.0,
            "cpu_ms": usage.cpu.as_micros() as f64 / 1000.0,
            "memory_kb": usage.memory_kb,
            "input_bytes": timing.input_bytes,
            "overflow": timing.overflow.as_ref().map(|overflow| &overflow.site),
            "command": self.command(timing),
        })
    }

    /// The command that prints a timing's input.
    fn command(&self, Timing { shape, seed, .. }: &Timing) -> String {
        let shape = shell::quote(shape);
        format!(
            "{BONSAI} gen {} --max --shape {shape} --seed {seed}",
            self.problem.id
        )
    }

    fn print(&self, mut line: Value) -> io::Result<()> {
        line["problem"] = json!(self.problem.id);
        line["seed"] = json!(self.seed);
        caveats::add(&mut line, &self.caveats);
        writeln!(io::stdout(), "{line}")
    }
}

fn row(Timing { shape, outcome, .. }: &Timing, settings: &Settings) -> String {
    let usage = outcome.usage;
    let time = usage.time();
    let share = |share: f64| {
        let style = if share >= diagnosis::CLOSE {
            NOTICE
        } else {
            FAINT
        };
        format!("{style}{:>4.0}%{style:#}", share * 100.0)
    };
    let (badge, reason) = match outcome.verdict {
        Verdict::Unchecked => (format!("{GOOD}ok {GOOD:#}"), None),
        verdict => (badge(verdict), case::reason(outcome, settings)),
    };
    format!(
        "  {badge} {shape:12} {:>8} {} {:>5} MiB {}{}",
        milliseconds(time),
        share(time.div_duration_f64(settings.time_limit)),
        usage.memory_kb.div_ceil(1024),
        share((usage.memory_kb * 1024) as f64 / settings.memory_limit_bytes as f64),
        reason
            .map(|reason| format!("  {reason}"))
            .unwrap_or_default()
    )
}
