//! One judged case: its verdict, and what the user needs in order to mend a failure.

use std::io::{self, Write};

use bonsai::judging::diagnosis::Overflow;
use bonsai::judging::{Crash, Evidence, Outcome, Ruling, Settings, Slip, Verdict};
use bonsai::run::Exit;
use bonsai::workspace::problem::Protocol;

use super::listing::{self, INDENT};
use super::number::milliseconds;
use super::text::printable;
use super::{BAD, FAINT, GOOD, NOTICE, STRONG, dialogue, shown};

/// How many of the last lines of standard error are shown.
const STDERR_LINES: usize = 12;

/// A verdict's code in its colour, padded to line up with the others.
pub fn badge(verdict: Verdict) -> String {
    let style = match verdict {
        Verdict::Accepted => GOOD,
        Verdict::Unchecked => NOTICE,
        _ => BAD,
    };
    format!("{style}{:3}{style:#}", verdict.code())
}

/// The case in one line: verdict, name, time, memory and reason.
pub fn headline(outcome: &Outcome, settings: &Settings) -> String {
    let (name, time) = (
        printable(&outcome.case.name),
        milliseconds(outcome.usage.wall),
    );
    // The long `UNCHECKED` takes its room from the name, which keeps the times in line.
    let width = 15 - outcome.verdict.code().len().max(3);
    let line = format!(
        "  {} {name:width$} {FAINT}{time:>7} {:>4} MiB{FAINT:#}",
        badge(outcome.verdict),
        outcome.usage.memory_kb.div_ceil(1024)
    );
    match reason(outcome, settings) {
        Some(reason) => format!("{line}  {reason}"),
        None => line,
    }
}

/// Writes the [`headline`] of a case that was not accepted, then its input and outputs.
pub fn write(out: &mut impl Write, outcome: &Outcome, settings: &Settings) -> io::Result<()> {
    let Evidence {
        input,
        expected,
        actual,
        ruling,
        dialogue,
        deadlocked,
        ..
    } = &outcome.evidence;
    writeln!(out, "{}\n", headline(outcome, settings))?;
    writeln!(
        out,
        "{INDENT}{STRONG}input{STRONG:#}  {FAINT}{}{FAINT:#}",
        shown(&outcome.case.input)
    )?;
    listing::write(out, input)?;
    if let Some(dialogue) = dialogue {
        dialogue::write(out, dialogue)?;
    } else if let Some(expected) = expected {
        writeln!(out)?;
        listing::write_side_by_side(
            out,
            expected,
            actual,
            outcome.verdict == Verdict::PresentationError,
        )?;
    } else if !actual.lines.is_empty() || outcome.verdict == Verdict::Unchecked {
        writeln!(out, "\n{INDENT}{STRONG}output{STRONG:#}")?;
        listing::write(out, actual)?;
    }
    // A message of one short line is all in the headline.
    if let Some(ruling) = ruling.as_ref().filter(|ruling| summary(ruling).is_none()) {
        write_last_lines(
            out,
            &format!("the {}'s message", ruling.by),
            &ruling.message,
        )?;
    }
    write_stderr(out, outcome)?;
    if *deadlocked {
        dialogue::write_deadlock_advice(out)?;
    }
    writeln!(out)
}

/// Warns of a case that is accepted only because the tolerance also applies to integers.
pub fn warn_of_unequal_integers(id: &str, outcome: &Outcome) {
    if let Some(line) = outcome.evidence.unequal_integers {
        super::warning(format!(
            "{id}, {}: integers differ on line {line}, and pass only by the tolerance; the judge may want them equal",
            printable(&outcome.case.name)
        ));
    }
}

/// Explains why a case was run twice, and may have passed in more than its time.
pub fn warn_of_busy_machine(id: &str, outcome: &Outcome) {
    if outcome.evidence.machine_was_busy {
        super::warning(format!(
            "{id}, {}: the machine was busy, so the case was run again; it took {}, not counting {} of waiting",
            printable(&outcome.case.name),
            milliseconds(outcome.usage.time()),
            milliseconds(outcome.usage.delay)
        ));
    }
}

/// Says where `subject` overflows, and what to do about it.
pub fn overflow_note(subject: &str, Overflow { site, message, .. }: &Overflow) -> String {
    format!(
        "{NOTICE}note:{NOTICE:#} {subject} overflows at {STRONG}{}{STRONG:#}: {message}\n      \
        Use a wider or signed type; if it is meant to wrap, say so with a wrapping_ method.",
        printable(site)
    )
}

/// Writes the end of the solution's standard error, if it wrote any.
pub fn write_stderr(out: &mut impl Write, outcome: &Outcome) -> io::Result<()> {
    write_last_lines(out, "standard error", &outcome.evidence.stderr)
}

/// Writes the end of `text` under a title, unless it is empty.
pub fn write_last_lines(out: &mut impl Write, title: &str, text: &str) -> io::Result<()> {
    let is_noise =
        |line: &str| line.is_empty() || line.starts_with("note: run with `RUST_BACKTRACE");
    let lines: Vec<&str> = text.lines().filter(|line| !is_noise(line)).collect();
    if !lines.is_empty() {
        let skipped = lines.len().saturating_sub(STDERR_LINES);
        let part = if skipped > 0 { ", last lines" } else { "" };
        writeln!(out, "\n{INDENT}{STRONG}{title}{part}{STRONG:#}")?;
        for line in &lines[skipped..] {
            writeln!(out, "{INDENT}  {}", printable(line))?;
        }
    }
    Ok(())
}

/// A ruling's message, if it is one line that fits in a headline.
fn summary(ruling: &Ruling) -> Option<String> {
    let message = &ruling.message;
    ((1..=100).contains(&message.len()) && !message.contains('\n')).then(|| printable(message))
}

fn ruling_reason(ruling: &Ruling, outcome: &Outcome, settings: &Settings) -> String {
    let Ruling { by, exit, .. } = ruling;
    let said = summary(ruling);
    if ruling.verdict != Verdict::JudgeError {
        return said.map_or_else(
            || format!("the {by} rejects it"),
            |said| format!("{by}: {said}"),
        );
    }
    let hint = match (settings.protocol, exit) {
        (Protocol::Testlib, Exit::Code(42 | 43)) => {
            "; if it is Kattis's kind, set protocol = \"kattis\""
        }
        (Protocol::Kattis, Exit::Code(0 | 1)) => "; Kattis's protocol wants 42 or 43",
        (_, Exit::Code(_))
            if outcome.case.expected.is_none() && outcome.evidence.dialogue.is_none() =>
        {
            "; it may need an expected output, which this case lacks"
        }
        _ => "",
    };
    let said = said.map(|said| format!(": {said}")).unwrap_or_default();
    format!("the {by} failed ({exit}){said}{hint}")
}

pub const SEVERAL_ANSWERS: &str = "several answers are right, and there is no checker";

/// Why the case has its verdict, in a few words.
pub fn reason(outcome: &Outcome, settings: &Settings) -> Option<String> {
    let evidence = &outcome.evidence;
    Some(match outcome.verdict {
        Verdict::Accepted | Verdict::CompileError => return None,
        Verdict::Unchecked if settings.unattached.is_some() => {
            let lack = format!("the {} is not attached", settings.unattached?);
            match evidence.expected {
                Some(_) => format!("{lack}; {}", difference(evidence)),
                None => lack,
            }
        }
        Verdict::Unchecked if evidence.expected.is_some() => {
            format!("{SEVERAL_ANSWERS}; {}", difference(evidence))
        }
        _ if evidence.deadlocked => {
            "deadlock: the solution and the interactor each wait for the other".to_owned()
        }
        Verdict::JudgeError => ruling_reason(evidence.ruling.as_ref()?, outcome, settings),
        _ if evidence.ruling.is_some() => {
            ruling_reason(evidence.ruling.as_ref()?, outcome, settings)
        }
        Verdict::WrongAnswer => {
            let slip = match evidence.slip {
                Some(Slip::LetterCase) => "only the letter case is wrong: ",
                Some(Slip::Rounding) => "only the rounding is wrong: ",
                None => "",
            };
            format!("{slip}{}", difference(evidence))
        }
        Verdict::PresentationError => {
            format!("only the spacing is wrong: {}", difference(evidence))
        }
        Verdict::TimeLimitExceeded => {
            let stopped = if outcome.exit == Exit::TimedOut {
                "stopped; "
            } else {
                ""
            };
            format!(
                "{stopped}the limit is {}",
                milliseconds(settings.time_limit)
            )
        }
        Verdict::MemoryLimitExceeded => {
            let failed = match outcome.exit {
                Exit::TooMuchMemory => "",
                _ => "an allocation failed; ",
            };
            format!(
                "{failed}the limit is {} MiB",
                settings.memory_limit_bytes >> 20
            )
        }
        Verdict::OutputLimitExceeded => format!(
            "printed more than {} MiB",
            settings.output_limit_bytes >> 20
        ),
        Verdict::RuntimeError => match Crash::read(&evidence.stderr) {
            Some(Crash::StackOverflow) => {
                stack_overflow(evidence.stack_bytes, settings.stack_bytes)
            }
            Some(Crash::ThreadOverflow) => "a spawned thread overflowed its own stack, 2 MiB by \
                default; give it more with thread::Builder's stack_size"
                .to_owned(),
            Some(Crash::InputRanOut) => {
                "the input ran out: the solution reads more than the case holds".to_owned()
            }
            Some(Crash::Misread { token, kind }) => {
                format!(
                    "`{}` in the input is no {}",
                    printable(token),
                    printable(kind)
                )
            }
            Some(Crash::Panic { site, .. }) => {
                let site = printable(&super::shown(site.as_ref()));
                format!("panicked at {STRONG}{site}{STRONG:#}")
            }
            None => outcome.exit.to_string(),
        },
        Verdict::Unchecked => format!(
            "there is no {}.out to compare with",
            printable(&outcome.case.name)
        ),
    })
}

/// Names the stack that the main thread really had, where the judge gives `wanted`.
fn stack_overflow(had: Option<u64>, wanted: u64) -> String {
    let size = |bytes: u64| match bytes >> 20 {
        mib if mib << 20 == bytes => format!("{mib} MiB"),
        _ => format!("{} KiB", bytes >> 10),
    };
    let judges = size(wanted);
    let limit = if cfg!(target_os = "linux") {
        "the hard `ulimit -s` allows here"
    } else {
        "this system allows"
    };
    match had {
        Some(had) if had < wanted => format!(
            "overflowed a stack of {}, all that {limit}; the judge gives more",
            size(had)
        ),
        Some(_) => format!(
            "overflowed a stack of {judges}; if the judge has more, set its stack_mb in bonsai.toml"
        ),
        None => format!(
            "overflowed the stack that it was linked with, 1 MiB by default; the judge gives {judges}"
        ),
    }
}

fn difference(evidence: &Evidence) -> String {
    let expected = evidence
        .expected
        .as_ref()
        .and_then(|expected| expected.marked());
    match (expected, evidence.actual.marked()) {
        (Some(wanted), Some(line)) => {
            let cause = listing::unseen_cause(wanted, line).unwrap_or_default();
            format!("line {} differs{cause}", line.number)
        }
        (None, Some(line)) => format!("extra output on line {}", line.number),
        (_, None) if evidence.actual.lines.is_empty() => "printed nothing".to_owned(),
        (_, None) => "the output ends early".to_owned(),
    }
}
