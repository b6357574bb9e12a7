//! What `bonsai paste` took from a statement, and what it did not understand.

use std::io::{self, Write};

use bonsai::import::paste::Pasted;
use bonsai::import::statement::Statement;
use bonsai::judging::Settings;
use bonsai::workspace::problem::Mode;
use serde_json::{Map, Value, json};

use super::number::milliseconds;
use super::text::printable;
use super::{FAINT, GOOD, NOTICE, STRONG, count, import};

/// With `json`, the words go to standard error, and one line of JSON to standard output.
pub fn write(
    statement: &Statement,
    pasted: &Pasted,
    settings: &Settings,
    json: bool,
) -> io::Result<()> {
    let out: &mut dyn Write = match json {
        true => &mut anstream::stderr(),
        false => &mut anstream::stdout(),
    };
    import::write_stored(&mut &mut *out, &pasted.stored)?;
    write_findings(out, statement, pasted, settings)?;
    if !json {
        import::next_step(&pasted.stored);
        return Ok(());
    }
    let format = statement.format.as_ref().and(pasted.spec.format.as_ref());
    let limits: Map<String, Value> = pasted.spec.input.0.iter().cloned().collect();
    let line = json!({
        "problem": pasted.stored.id,
        "title": statement.page.title,
        "samples": statement.page.samples.len(),
        "format": format,
        "limits": limits,
        "unread": statement.unread,
        "compare": settings.comparison.mode,
        "tolerance": pasted.spec.tolerance,
        "ignore_case": settings.comparison.ignore_case,
        "several_answers": pasted.spec.several_answers == Some(true),
        "interactive": pasted.spec.is_interactive(),
        "time_limit_ms": pasted.spec.time_limit_ms,
        "memory_limit_mb": pasted.spec.memory_limit_mb,
        "code": pasted.code,
    });
    writeln!(io::stdout(), "{line}")
}

fn write_findings(
    out: &mut dyn Write,
    statement: &Statement,
    pasted: &Pasted,
    settings: &Settings,
) -> io::Result<()> {
    let comparison = settings.comparison;
    let mut facts = vec![
        count(statement.page.samples.len(), "sample"),
        milliseconds(settings.time_limit),
        format!("{} MiB", settings.memory_limit_bytes >> 20),
    ];
    facts.extend(
        (comparison.mode == Mode::Float).then(|| format!("error up to {:e}", comparison.tolerance)),
    );
    facts.extend(
        statement
            .judging
            .ignore_case
            .then(|| "any letter case".to_owned()),
    );
    facts.extend(
        settings
            .has_several_answers
            .then(|| "several answers are right".to_owned()),
    );
    facts.extend(
        pasted
            .spec
            .is_interactive()
            .then(|| "interactive".to_owned()),
    );
    let title = statement.page.title.as_ref().unwrap_or(&pasted.stored.id);
    writeln!(
        out,
        "\n{STRONG}{}{STRONG:#}: {}\n",
        printable(title),
        facts.join(", ")
    )?;
    if let Some(format) = &statement.format {
        for line in format.to_string().lines() {
            writeln!(out, "    {}", printable(line))?;
        }
        writeln!(out)?;
        for (key, limit) in &statement.limits.0 {
            writeln!(
                out,
                "    {key} {FAINT}={FAINT:#} {}",
                printable(&bare(limit))
            )?;
        }
        writeln!(out)?;
    }
    for remark in &statement.unread {
        writeln!(out, "{NOTICE}Unread:{NOTICE:#} {}", printable(remark))?;
    }
    if statement.unread.is_empty() && statement.format.is_some() {
        writeln!(out, "{GOOD}Every constraint was read.{GOOD:#}")?;
    }
    if let Some(code) = &pasted.code {
        writeln!(
            out,
            "\nThe solution is left as it is. This reads the input:\n\n{code}"
        )?;
    }
    Ok(())
}

/// A limit with no quotes or braces.
fn bare(limit: &Value) -> String {
    match limit {
        Value::String(text) => text.clone(),
        Value::Array(values) => Vec::from_iter(values.iter().map(bare)).join(" "),
        Value::Object(keys) => {
            let mut keys: Vec<_> = keys.iter().collect();
            keys.sort_by_key(|(key, _)| *key != "each");
            let each = keys.into_iter().map(|(key, value)| match key.as_str() {
                "each" | "is" => bare(value),
                _ => format!("{key} {}", bare(value)),
            });
            Vec::from_iter(each).join(", ")
        }
        other => other.to_string(),
    }
}
