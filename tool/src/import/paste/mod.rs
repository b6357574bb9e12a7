//! From a pasted statement to a problem: its samples, its settings and its reading code.

mod home;
mod settings;
mod solution;
mod source;

use anyhow::Result;

pub use self::home::home;
pub use self::settings::Description;
pub(super) use self::settings::described;
pub use self::source::fetch;
use super::statement::Statement;
use super::{Incoming, IncomingCase, Stored, rules, store, template};
use crate::base::files;
use crate::input::to_rust::Reading;
use crate::workspace::Workspace;
use crate::workspace::problem::{Referee, Spec};

/// What [`paste`] did.
#[derive(Debug)]
pub struct Pasted {
    pub stored: Stored,
    /// The problem's settings as they now stand.
    pub spec: Spec,
    /// The reading code, if it was not put into the solution.
    pub code: Option<String>,
}

/// Adds to the problem `id` what it lacks of `statement`. A solution that was edited stays as it is.
pub fn paste(workspace: &Workspace, statement: &Statement, id: &str) -> Result<Pasted> {
    let problem = workspace.problem(id);
    let mut incoming = incoming(statement);
    let judges = workspace.judges()?;
    if judges.by_prefix(id).is_none() {
        let own =
            (statement.page.judge.as_ref()).and_then(|it| judges.by_prefix(&format!("{it}_")));
        incoming.spec.judge = own.map(|judge| judge.name.clone());
    }
    if home::has_other_samples(&problem, statement) {
        incoming.warn("its own samples are none of this statement's; if that was another problem's, delete the new cases");
    }
    let old = problem.spec().unwrap_or_default();
    incoming.url = old.url.clone().or(incoming.url);
    let reading = (statement.format.as_ref()).map(|format| Reading::new(format, &statement.limits));
    let blank = template::solution(workspace, id, &incoming)?;
    let filled = reading.as_ref().and_then(|it| solution::filled(&blank, it));
    let wanted = filled.clone().unwrap_or(blank);
    let own = problem
        .source
        .exists()
        .then(|| files::read_text(&problem.source))
        .transpose()?;
    let is_untouched = match &own {
        Some(own) => template::is_untouched(workspace, id, &old, own)?,
        None => true,
    };
    incoming.solution = own.is_none().then(|| wanted.clone());
    let mut stored = store(workspace, incoming, Some(id))?;
    // The user may have saved in the meantime.
    let is_replaced = is_untouched && own.as_ref().is_some_and(|own| *own != wanted);
    if is_replaced && Some(files::read_text(&problem.source)?) == own {
        files::write_atomic(&problem.source, &wanted)?;
        stored
            .updated
            .insert(0, workspace.relative(&problem.source).to_owned());
    }
    let has_code = filled.is_some() && (is_untouched || own == filled);
    Ok(Pasted {
        stored,
        spec: problem.spec()?,
        code: reading.filter(|_| !has_code).map(|it| solution::alone(&it)),
    })
}

fn incoming(statement: &Statement) -> Incoming {
    let Statement { page, judging, .. } = statement;
    let mut incoming = Incoming {
        title: page.title.clone(),
        url: page.url.clone(),
        interactive: judging.is_interactive,
        spec: Spec {
            tolerance: judging.tolerance,
            ignore_case: judging.ignore_case.then_some(true),
            several_answers: judging.several_answers.then_some(true),
            needs: Vec::from_iter(judging.is_interactive.then_some(Referee::Interactor)),
            ..Spec::default()
        },
        description: Some(Description {
            format: statement.format.clone(),
            limits: statement.limits.clone(),
            unread: statement.unread.clone(),
        }),
        ..Incoming::default()
    };
    let [time, memory] = [page.time_limit_ms, page.memory_limit_mb].map(|it| it.map(f64::from));
    rules::limit_to(&mut incoming, time, memory);
    for (number, sample) in (1..).zip(page.samples.clone()) {
        match judging.is_interactive {
            true => incoming.transcripts.push((sample.input, sample.output)),
            false => incoming.cases.push(IncomingCase {
                name: format!("sample{number}"),
                input: sample.input.into(),
                expected: Some(sample.output.into()),
            }),
        }
    }
    incoming
}
