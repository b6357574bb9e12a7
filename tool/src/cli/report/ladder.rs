//! What `bonsai list` shows, for a person or as JSON.

use std::io::{self, Write};

use anstyle::Style;
use bonsai::base::shell::BONSAI;
use bonsai::practice::ladder::{self, RUNGS, Step};
use bonsai::practice::{Date, Grade, Readiness};
use serde_json::json;

use super::text::fit;
use super::{FAINT, GOOD, NOTICE, STRONG};

/// With the difficulty and the progress, these columns make 80.
const NAME_WIDTH: usize = 41;
const TOPICS_WIDTH: usize = 19;
/// A longer id takes its room from the title.
const ID_WIDTH: usize = 16;

pub fn write(out: &mut impl Write, steps: &[Step], today: Date) -> io::Result<()> {
    if steps.is_empty() {
        return writeln!(out, "There is no problem yet; `{BONSAI} new ID` makes one.");
    }
    let (name, topics) = (fit("problem", NAME_WIDTH), fit("topics", TOPICS_WIDTH));
    writeln!(out, "{FAINT}  {name} {topics} level next{FAINT:#}")?;
    for group in steps.chunk_by(|a, b| a.rung == b.rung) {
        if let Some(rung) = group[0].rung {
            let is_solved =
                |step: &&Step| step.progress.grade().is_some_and(|it| it != Grade::GaveUp);
            let (solved, all) = (group.iter().filter(is_solved).count(), group.len());
            let (number, name) = (rung + 1, RUNGS[rung]);
            writeln!(
                out,
                "{STRONG}{number}. {name}{STRONG:#}  {FAINT}{solved} of {all} solved{FAINT:#}"
            )?;
        } else {
            writeln!(out, "{STRONG}Other problems{STRONG:#}")?;
        }
        for step in group {
            writeln!(out, "{}", row(step, today))?;
        }
        writeln!(out)?;
    }
    match ladder::next(steps, today) {
        Some(step) => writeln!(out, "Next, with `{BONSAI} practice`: {}", step.problem.id),
        None => super::practice::nothing_due(out, steps),
    }
}

fn row(step: &Step, today: Date) -> String {
    let (id, spec) = (&step.problem.id, &step.spec);
    let title = spec.title.as_deref().unwrap_or_default();
    let name = format!("{id:ID_WIDTH$} {title}");
    let topics = spec.tags[usize::from(step.rung.is_some())..].join(", ");
    let level = "*".repeat(spec.difficulty.unwrap_or(0).into());
    let (style, progress) = match step.progress.state(today) {
        Readiness::Waiting(date) => (GOOD, date.to_string()),
        Readiness::New => (Style::new(), "new".to_owned()),
        state => (NOTICE, state_name(state).to_owned()),
    };
    format!(
        "  {} {FAINT}{}{FAINT:#} {level:5} {style}{progress}{style:#}",
        fit(name.trim_end(), NAME_WIDTH),
        fit(&topics, TOPICS_WIDTH)
    )
}

fn state_name(state: Readiness) -> &'static str {
    match state {
        Readiness::New => "new",
        Readiness::Started => "started",
        Readiness::Due(_) => "due",
        Readiness::Waiting(_) => "waiting",
    }
}

pub fn write_json(out: &mut impl Write, steps: &[Step], today: Date) -> io::Result<()> {
    for step in steps {
        let (spec, progress) = (&step.spec, &step.progress);
        let line = json!({
            "problem": step.problem.id,
            "title": spec.title,
            "rung": step.rung.map(|rung| RUNGS[rung]),
            "tags": spec.tags,
            "difficulty": spec.difficulty,
            "state": state_name(progress.state(today)),
            "due": progress.due().map(|date| date.to_string()),
            "rounds": progress.rounds(),
            "last": progress.grade().map(Grade::name),
        });
        writeln!(out, "{line}")?;
    }
    Ok(())
}
