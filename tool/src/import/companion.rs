//! What the Competitive Companion browser extension sends: one JSON object for each problem.

use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;

use super::{Incoming, IncomingCase, rules};
use crate::base::files;
use crate::workspace::problem::Referee;

const NO_PAYLOAD: &str = "this is not a problem as Competitive Companion sends it";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "one problem, as a JSON object")]
struct Payload {
    name: Option<String>,
    group: Option<String>,
    url: Option<String>,
    interactive: Option<bool>,
    memory_limit: Option<f64>,
    time_limit: Option<f64>,
    tests: Option<Vec<Test>>,
    input: Option<Stream>,
    output: Option<Stream>,
}

#[derive(Deserialize)]
struct Test {
    input: String,
    output: Option<String>,
}

#[derive(Deserialize)]
struct Stream {
    #[serde(rename = "type")]
    kind: Option<String>,
    #[serde(rename = "fileName")]
    file: Option<String>,
    pattern: Option<String>,
}

/// Reads one payload. Unknown keys are allowed, and a known one may be null or missing.
pub fn read(bytes: &[u8]) -> Result<Incoming> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let payload: Payload = parse(&text).context(NO_PAYLOAD)?;
    // One of these alone is in many other JSON files.
    let marks = [
        payload.name.is_some(),
        payload.url.is_some(),
        payload.tests.is_some(),
    ];
    let tests = payload.tests.unwrap_or_default();
    ensure!(
        !tests.is_empty() || marks.into_iter().filter(|&mark| mark).count() > 1,
        "{NO_PAYLOAD}: it needs `tests`, or a `name` and a `url`"
    );
    let given = |text: String| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
    let mut warnings = Vec::new();

    for (stream, role) in [(payload.input, "input"), (payload.output, "output")] {
        let Some(stream) = stream else { continue };
        let file = (stream.file.and_then(given)).or(stream.pattern.and_then(given));
        if (stream.kind).map_or(file.is_some(), |kind| !kind.starts_with("std")) {
            let file = file.map_or("a file".into(), |name| format!("the file `{name}`"));
            warnings.push(format!(
                "the judge uses {file} for {role}, and bonsai uses standard {role}; change that before you submit"
            ));
        }
    }

    let interactive = payload.interactive == Some(true);
    if interactive {
        warnings.push(
            "this problem is interactive, so a sample is a transcript and cannot be run; judging it needs an `interactor` in problem.toml"
                .to_owned(),
        );
    }
    let (mut cases, mut transcripts) = (Vec::new(), Vec::new());
    for (number, test) in (1..).zip(tests) {
        if interactive {
            transcripts.push((test.input, test.output.unwrap_or_default()));
            continue;
        }
        let name = format!("sample{number}");
        if let Some(html) = html_in(&test.input).or_else(|| html_in(test.output.as_ref()?)) {
            warnings.push(format!(
                "{name} has `{html}`, which may be HTML left over; compare it with the page"
            ));
        }
        cases.push(IncomingCase {
            name,
            input: test.input.into(),
            expected: test.output.map(Into::into),
        });
    }

    let mut incoming = Incoming {
        title: payload.name.and_then(given),
        url: payload.url.and_then(given),
        group: payload.group.and_then(given),
        interactive,
        cases,
        transcripts,
        warnings,
        ..Incoming::default()
    };
    (incoming.spec.needs).extend(interactive.then_some(Referee::Interactor));
    rules::limit_to(&mut incoming, payload.time_limit, payload.memory_limit);
    Ok(incoming)
}

/// Reads JSON. An error names what copying left in the text, if that is the cause.
fn parse(text: &str) -> Result<Payload> {
    serde_json::from_str(text).map_err(|error| {
        let fault = || {
            let line = text.lines().nth(error.line().checked_sub(1)?)?;
            let rest = line.get(error.column().saturating_sub(1)..)?;
            files::pasted_fault(line, rest, "JSON")
        };
        match fault().filter(|_| error.is_syntax()) {
            Some(fault) => anyhow!("line {}: {fault}", error.line()),
            None => error.into(),
        }
    })
}

/// The first common tag or entity in `text`.
fn html_in(text: &str) -> Option<&str> {
    const TAGS: &str = "a b br code div em font i p pre span strong sub sup tt var";
    const ENTITIES: &str = "amp apos gt lt nbsp quot";
    let among = |names: &str, name: &str| names.split(' ').any(|n| n.eq_ignore_ascii_case(name));
    text.match_indices(['<', '&']).find_map(|(start, opener)| {
        let rest = &text[start + 1..];
        let inner = rest.strip_prefix(['/', '#']).unwrap_or(rest);
        let (name, after) = inner.split_at(inner.find(|c: char| !c.is_ascii_alphanumeric())?);
        let is_html = if opener == "<" {
            let ends = [">", "/>", " />", " class=", " style=", " href="];
            among(TAGS, name) && ends.iter().any(|end| after.starts_with(end))
        } else {
            let is_code = rest.starts_with('#') && !name.is_empty();
            after.starts_with(';') && (is_code || among(ENTITIES, name))
        };
        is_html.then(|| text[start..=text.len() - after.len()].trim_end())
    })
}
