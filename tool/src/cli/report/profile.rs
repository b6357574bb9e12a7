//! What `bonsai profile` shows, part by part for a person, or as one line of JSON.

use std::io::{self, Write};
use std::path::{MAIN_SEPARATOR, Path};

use bonsai::base::shell::{self, BONSAI};
use bonsai::judging::diagnosis::CLOSE;
use bonsai::judging::{Outcome, Settings, Verdict};
use bonsai::profile::{Growth, HotLine, Law, Progress};
use bonsai::run::Exit;
use bonsai::workspace::Workspace;
use bonsai::workspace::caveats::Caveats;
use bonsai::workspace::problem::Problem;
use serde_json::{Value, json};

use super::case::{self, badge};
use super::number::{grouped_count, milliseconds};
use super::text::{printable, start_of};
use super::{BAD, FAINT, GOOD, NOTICE, STRONG, caveats, compiler_errors, growth, shown, warning};

/// How many hot lines are shown, and how many columns of each.
const LINES: usize = 5;
const COLUMNS: usize = 64;

/// Where the input comes from.
pub enum Origin<'a> {
    Case(&'a str),
    File(&'a str),
    Search {
        description: &'a str,
        seed: u64,
        caveats: &'a Caveats,
    },
}

pub struct Output<'a> {
    workspace: &'a Workspace,
    problem: &'a Problem,
    settings: &'a Settings,
    /// The line so far, under `--json`.
    json: Option<Value>,
}

impl<'a> Output<'a> {
    pub fn new(
        workspace: &'a Workspace,
        problem: &'a Problem,
        settings: &'a Settings,
        json: bool,
    ) -> Self {
        let empty = json!({"problem": problem.id, "input": null, "growth": null, "hot": []});
        Self {
            workspace,
            problem,
            settings,
            json: json.then_some(empty),
        }
    }

    pub fn not_compiled(mut self, errors: &[String]) -> io::Result<()> {
        let (out, verdict) = (&mut anstream::stdout(), Verdict::CompileError);
        if self.add(json!({"verdict": verdict.code(), "message": errors.concat()})) {
            return writeln!(out, "{}", self.json.unwrap_or_default());
        }
        writeln!(
            out,
            "{} {}  does not compile",
            badge(verdict),
            self.problem.id
        )?;
        compiler_errors(out, errors)
    }

    /// Gives the seed first, so that even an interrupted search can be repeated.
    pub fn announce(&self, seed: u64, is_counted: bool) -> io::Result<()> {
        if !is_counted {
            warning("the copy with counters does not compile, so the search goes by time alone");
        }
        writeln!(
            io::stderr(),
            "Profiling {} with --seed {seed}",
            self.problem.id
        )
    }

    pub fn verdict(&mut self, origin: &Origin, outcome: &Outcome, path: &Path) -> io::Result<()> {
        let (usage, settings) = (outcome.usage, self.settings);
        let [time, memory] = self.shares(outcome);
        if self.add(json!({
            "verdict": outcome.verdict.code(),
            "input": self.relative(path),
            "wall_ms": usage.wall.as_micros() as f64 / 1000.0,
            "cpu_ms": usage.cpu.as_micros() as f64 / 1000.0,
            "memory_kb": usage.memory_kb,
            "time_share": rounded(time),
            "memory_share": rounded(memory),
        })) {
            return Ok(());
        }
        let (out, id) = (&mut anstream::stdout(), &self.problem.id);
        let (Origin::Case(name)
        | Origin::File(name)
        | Origin::Search {
            description: name, ..
        }) = origin;
        let (badge, reason) = match outcome.verdict {
            Verdict::Unchecked => (format!("{GOOD}ok {GOOD:#}"), None),
            verdict @ Verdict::TimeLimitExceeded => (badge(verdict), None),
            verdict => (badge(verdict), case::reason(outcome, settings)),
        };
        writeln!(out, "{badge} {STRONG}{id}{STRONG:#} on {}", printable(name))?;
        if let Some(reason) = reason {
            writeln!(out, "  {reason}")?;
        }
        let mut row = |label: &str, used: String, share: f64, limit: String, stop: Exit| {
            let style = if share >= CLOSE { NOTICE } else { FAINT };
            let (percent, stopped) = (share * 100.0, ", and stopped there");
            let stopped = if outcome.exit == stop { stopped } else { "" };
            writeln!(
                out,
                "  {label:6} {used:>8}  {style}{percent:3.0}% of {limit}{stopped}{style:#}"
            )
        };
        let limit = milliseconds(settings.time_limit);
        row(
            "time",
            milliseconds(usage.time()),
            time,
            limit,
            Exit::TimedOut,
        )?;
        let used = format!("{} MiB", usage.memory_kb.div_ceil(1024));
        let limit = format!("{} MiB", settings.memory_limit_bytes >> 20);
        row("memory", used, memory, limit, Exit::TooMuchMemory)?;
        if outcome.verdict == Verdict::RuntimeError {
            case::write_stderr(out, outcome)?;
        }
        Ok(())
    }

    pub fn growth(&mut self, growth: &Growth) -> io::Result<()> {
        let base = match growth.law {
            Law::Exponential(base) => Some(rounded(base)),
            Law::Power(_) => None,
        };
        if self.add(json!({
            "growth": growth.exponent().map(rounded),
            "exponential": base,
            "size": {"name": growth.name, "value": growth.size},
            "predicted_seconds": rounded(growth.seconds),
        })) {
            return Ok(());
        }
        let out = &mut anstream::stdout();
        writeln!(out)?;
        growth::write(out, growth, self.settings.time_limit)
    }

    pub fn hot_lines(&mut self, lines: Option<&[HotLine]>) -> io::Result<()> {
        let Some(lines) = lines else {
            warning("the copy that tells its lines does not compile, so no hot lines are shown");
            return Ok(());
        };
        let file = self.relative(&self.problem.source);
        let entry = |it: &HotLine| {
            let trap =
                (it.trap).map(|it| json!({"name": it.name, "cause": it.cause, "cure": it.cure}));
            json!({"file": file, "line": it.line, "share": rounded(it.share), "trap": trap})
        };
        if self.add(json!({"hot": Value::from_iter(lines.iter().map(entry))})) {
            return Ok(());
        }
        let out = &mut anstream::stdout();
        if lines.is_empty() {
            return writeln!(out, "\nThe run is too short to have hot lines.");
        }
        let path = shown(&self.problem.source);
        writeln!(out, "\n{STRONG}Hot lines{STRONG:#} of {path}")?;
        for line in lines.iter().take(LINES) {
            let (percent, number) = (line.share * 100.0, line.line);
            let text = start_of(&printable(&line.text.replace('\t', " ")), COLUMNS);
            writeln!(out, "  {percent:3.0}% {FAINT}{number:4} │{FAINT:#} {text}")?;
            if let Some(trap) = line.trap {
                writeln!(
                    out,
                    "{:14}{NOTICE}{}{NOTICE:#}\n{:14}{}",
                    "", trap.cause, "", trap.cure
                )?;
            }
        }
        Ok(())
    }

    pub fn finish(mut self, origin: &Origin, outcome: &Outcome, path: &Path) -> io::Result<()> {
        let out = &mut anstream::stdout();
        if let Some(line) = &mut self.json {
            if let Origin::Search {
                description,
                seed,
                caveats,
            } = origin
            {
                line["description"] = json!(description);
                line["seed"] = json!(seed);
                caveats::add(line, caveats);
            }
            return writeln!(out, "{line}");
        }
        writeln!(out)?;
        let is_close = self.shares(outcome).iter().any(|&share| share >= CLOSE);
        let has_failed = outcome.verdict.is_failure();
        if let (Origin::Search { caveats, .. }, true) = (origin, has_failed || is_close) {
            caveats::write(out, caveats)?;
        }
        let (style, headline) = match (outcome.verdict, origin) {
            (Verdict::TimeLimitExceeded, _) => (BAD, "Too slow"),
            _ if has_failed => (BAD, "Failed"),
            _ if is_close => (NOTICE, "Close to a limit, which may not do on the judge"),
            (_, Origin::Search { .. }) => (GOOD, "Nothing slower found"),
            _ => (GOOD, "Within the limits"),
        };
        write!(out, "{style}{headline}.{style:#}")?;
        if !has_failed {
            write!(out, " The answer was not checked.")?;
        }
        if let Origin::Case(_) = origin {
            return writeln!(out);
        }
        let keep = shell::fed(&format!("{BONSAI} case {}", self.problem.id), &shown(path));
        writeln!(out, " To keep this input as a case:\n  {keep}")
    }

    /// Of the time limit, and of the memory limit.
    fn shares(&self, Outcome { usage, .. }: &Outcome) -> [f64; 2] {
        [
            usage.time().div_duration_f64(self.settings.time_limit),
            (usage.memory_kb * 1024) as f64 / self.settings.memory_limit_bytes as f64,
        ]
    }

    fn relative(&self, path: &Path) -> String {
        (self.workspace.relative(path).to_string_lossy()).replace(MAIN_SEPARATOR, "/")
    }

    /// Adds `fields` to the JSON line, and says whether there is one.
    fn add(&mut self, fields: Value) -> bool {
        if let (Some(Value::Object(line)), Value::Object(fields)) = (&mut self.json, fields) {
            line.extend(fields);
        }
        self.json.is_some()
    }
}

/// For the line of progress.
pub fn news(progress: Progress) -> String {
    let tried = grouped_count(progress.tried, "input");
    let Some(slowest) = progress.slowest else {
        return format!("Searching: {tried}");
    };
    let time = milliseconds(slowest.outcome.usage.time());
    format!(
        "Searching: {tried}; the slowest takes {time}: {}",
        printable(&slowest.description)
    )
}

fn rounded(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0
}
