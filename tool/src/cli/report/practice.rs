//! What `bonsai practice` shows.

use std::io::{self, Write};

use bonsai::base::shell::{self, BONSAI};
use bonsai::judging::{Settings, Verdict};
use bonsai::practice::attempt::{Assignment, Beginning};
use bonsai::practice::check::{Acceptance, Ending, Failure};
use bonsai::practice::exam::{News, Stage};
use bonsai::practice::ladder::Step;
use bonsai::practice::slowness::Slowness;
use bonsai::practice::{Date, Grade, Progress};
use bonsai::workspace::problem::Problem;
use indicatif::ProgressBar;
use unicode_width::UnicodeWidthStr;

use super::case::{self, badge};
use super::listing::{self, INDENT};
use super::number::{grouped, grouped_count, milliseconds};
use super::text::printable;
use super::{BAD, FAINT, GOOD, NOTICE, STRONG, compiler_errors, count, shown, warning};

const WIDTH: usize = 80;

pub fn task(out: &mut impl Write, id: &str, task: &Assignment) -> io::Result<()> {
    let Assignment {
        spec,
        settings,
        example,
    } = task;
    let title = printable(spec.title.as_deref().unwrap_or_default());
    let (time, memory) = (settings.time_limit, settings.memory_limit_bytes >> 20);
    let heading = format!("{id}  {title}");
    writeln!(out, "{STRONG}{}{STRONG:#}", heading.trim_end())?;
    if let Some(url) = &spec.url {
        writeln!(out, "{FAINT}{}{FAINT:#}", printable(url))?;
    }
    let time = milliseconds(time);
    writeln!(out, "{FAINT}Limits: {time}, {memory} MiB{FAINT:#}\n")?;
    let task = spec.task.as_deref();
    write_wrapped(out, "", task.unwrap_or("Its problem.toml has no `task`."))?;

    for (name, excerpt) in ["input", "output"].iter().zip(example) {
        writeln!(out, "\n{INDENT}{STRONG}example {name}{STRONG:#}")?;
        listing::write(out, excerpt)?;
    }
    writeln!(out)
}

/// Writes `text` after `label`. A line that is too long is broken at spaces.
fn write_wrapped(out: &mut impl Write, label: &str, text: &str) -> io::Result<()> {
    let (room, indent) = (WIDTH - label.len(), " ".repeat(label.len()));
    let mut lines: Vec<String> = Vec::new();
    for line in text.trim().lines() {
        let mut current = String::new();
        for word in line.split_inclusive(' ') {
            if !current.is_empty() && current.width() + word.trim_end().width() > room {
                lines.push(std::mem::take(&mut current));
            }
            current += word;
        }
        lines.push(current);
    }
    for (index, line) in lines.iter().enumerate() {
        let lead = if index == 0 { label } else { &indent };
        writeln!(out, "{lead}{}", printable(line.trim_end()))?;
    }
    Ok(())
}

pub fn begun(out: &mut impl Write, attempt: &Problem, beginning: &Beginning) -> io::Result<()> {
    if let Beginning::Kept(path) = beginning {
        writeln!(out, "Your last attempt is kept as {}", shown(path))?;
    }
    let verb = match beginning {
        Beginning::Resumed => "Go on with",
        _ => "Write",
    };
    writeln!(out, "{verb} {STRONG}{}{STRONG:#}", shown(&attempt.source))?;
    writeln!(
        out,
        "Then run `{BONSAI} practice --check`; if you are stuck, `--hint` or `--give-up`."
    )
}

pub fn nothing_due(out: &mut impl Write, steps: &[Step]) -> io::Result<()> {
    match steps.iter().filter_map(|step| step.progress.due()).min() {
        Some(date) => writeln!(out, "Nothing is due until {date}.")?,
        None => writeln!(out, "No problem here is on the ladder.")?,
    }
    writeln!(out, "`{BONSAI} practice ID` drills any problem.")
}

/// The first `given` hints.
pub fn hints(out: &mut impl Write, hints: &[String], given: usize) -> io::Result<()> {
    for (number, hint) in (1..).zip(&hints[..given]) {
        write_wrapped(out, &format!("Hint {number} of {}: ", hints.len()), hint)?;
    }
    if given == hints.len() {
        let more = if given == 0 { "" } else { " more" };
        writeln!(
            out,
            "{FAINT}There are no{more} hints; `--give-up` leads to the reference solution.{FAINT:#}"
        )?;
    }
    Ok(())
}

fn noun(stage: Stage) -> &'static str {
    match stage {
        Stage::Cases => "case",
        Stage::Small => "small input",
        Stage::Corners => "corner input",
        Stage::Largest => "worst-case input",
        Stage::Slowest => "tailored input",
    }
}

pub fn news(spinner: &ProgressBar, news: News) {
    spinner.suspend(|| match news {
        News::Began(_) | News::Passed(_, 0) => {}
        News::Passed(stage, inputs) => {
            let (badge, inputs) = (badge(Verdict::Accepted), count(inputs, noun(stage)));
            // A closed stream is reported when the verdict is written.
            _ = writeln!(anstream::stdout(), "  {badge} {inputs}");
        }
        News::NoInputs(ref error) => warning(format!("only the cases were tried: {error:#}")),
        News::Skipped(shape) => warning(format!(
            "the worst case `{shape}` was left out, since the reference breaks the limits on it"
        )),
    });
    if let News::Began(stage) = news {
        spinner.set_message(format!("Trying {}s", noun(stage)));
    }
}

pub fn ending(out: &mut impl Write, attempt: &Problem, ending: &Ending) -> io::Result<()> {
    match ending {
        Ending::NotCompiled(errors) => {
            let (badge, path) = (badge(Verdict::CompileError), shown(&attempt.source));
            writeln!(out, "  {badge} {path} does not compile")?;
            compiler_errors(out, errors)
        }
        Ending::Failed(failure) => failed(out, attempt, failure),
        Ending::Accepted(acceptance) => accepted(out, attempt, acceptance),
    }
}

fn failed(out: &mut impl Write, attempt: &Problem, failure: &Failure) -> io::Result<()> {
    case::write(out, &failure.outcome, &failure.settings)?;
    if let Some(overflow) = &failure.overflow {
        writeln!(out, "{}", case::overflow_note("it", overflow))?;
    }
    if let Some(found) = &failure.slowness {
        slowness(out, attempt, found, &failure.settings)?;
    }
    let likeness = match failure.outcome.verdict {
        Verdict::TimeLimitExceeded => "is too slow here as well; yours may be another",
        _ => "fails in just this way",
    };
    for question in &failure.lessons {
        writeln!(
            out,
            "{NOTICE}A common mistake {likeness}.{NOTICE:#} Ask yourself:"
        )?;
        write_wrapped(out, "  ", question)?;
    }
    let (noun, source) = (noun(failure.stage), shown(&attempt.source));
    writeln!(
        out,
        "{BAD}Not yet:{BAD:#} it fails a {noun}. To repeat that:"
    )?;
    let (source, input) = (shell::quote(&source), shown(&failure.outcome.case.input));
    match failure.settings.interactor {
        Some(_) => writeln!(out, "  {BONSAI} test {source}"),
        None => writeln!(
            out,
            "  {}",
            shell::fed(&format!("{BONSAI} run {source}"), &input)
        ),
    }
}

fn slowness(
    out: &mut impl Write,
    attempt: &Problem,
    slowness: &Slowness,
    settings: &Settings,
) -> io::Result<()> {
    if let Some(growth) = &slowness.growth {
        super::growth::write(out, growth, settings.time_limit)?;
    }
    if let Some(hot) = &slowness.hot_line {
        let (path, share) = (shown(&attempt.source), 100.0 * hot.share);
        writeln!(out, "{share:.0}% of the time goes to {path}:{}", hot.line)?;
        write_wrapped(out, "  ", &hot.text)?;
    }
    if let Some(calls) = slowness.calls {
        let over = if calls.has_finished { "" } else { "over " };
        let (own, other) = (
            grouped_count(calls.attempt, "call"),
            grouped(calls.reference),
        );
        writeln!(
            out,
            "Your search makes {over}{own} on that input, the reference's {other}"
        )?;
    }
    Ok(())
}

fn accepted(out: &mut impl Write, attempt: &Problem, acceptance: &Acceptance) -> io::Result<()> {
    let times = &acceptance.times;
    let (style, verdict) = if times.is_slow() {
        (NOTICE, "Accepted, but slow:")
    } else {
        (GOOD, "Accepted:")
    };
    writeln!(
        out,
        "\n{style}{verdict}{style:#} your slowest run takes {}, the reference's {}",
        milliseconds(times.attempt),
        milliseconds(times.reference)
    )?;
    match &acceptance.slowness {
        Some(found) => slowness(out, attempt, found, &acceptance.settings),
        None => Ok(()),
    }
}

/// How to hand in an accepted attempt.
pub fn submitting(
    out: &mut impl Write,
    attempt: &Problem,
    acceptance: &Acceptance,
) -> io::Result<()> {
    if let Some(refusal) = &acceptance.refusal {
        warning(format!("the judge would not compile it: {refusal}"));
    }
    let source = shell::quote(&shown(&attempt.source));
    writeln!(
        out,
        "To submit it: {STRONG}{BONSAI} bundle {source}{STRONG:#}"
    )
}

/// What follows from an event, if the round is over. With no `progress` it was over before.
pub fn schedule(
    out: &mut impl Write,
    reference: &Problem,
    progress: Option<Progress>,
    today: Date,
) -> io::Result<()> {
    if progress.is_some_and(|progress| !progress.is_between_rounds()) {
        return Ok(());
    }
    if let Some((grade, due)) = progress.and_then(|it| it.grade().zip(it.due())) {
        let reason = match grade {
            Grade::GaveUp => "You gave up",
            Grade::Failed => "A check failed on the way",
            Grade::Hinted => "You took a hint",
            Grade::Slow => "It was slow",
            Grade::Clean => "That was a clean round",
        };
        let wait = count(due.days_since(today) as usize, "day");
        writeln!(out, "{reason}, so it comes back in {wait}, on {due}.")?;
    } else {
        writeln!(out, "That round is over, so the schedule stays as it is.")?;
    }
    let path = shown(&reference.source);
    writeln!(out, "The reference solution is {STRONG}{path}{STRONG:#}")
}
