//! How many of the slow solutions the search times out, and that it spares their fast twins.

use std::fs::{self, File};
use std::io::read_to_string;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail, ensure};
use bonsai::input::model::text;
use bonsai::judging::{Verdict, judge_files};
use bonsai::profile::{Slowest, hot_lines, search};
use bonsai::run::run as run_program;
use bonsai::stress::Inputs;
use bonsai::workspace::Workspace;
use tempfile::NamedTempFile;

use crate::measure::compiled;
use crate::slow::{self, Entry, Subject};
use crate::table::{self, Column};

pub const SEED: u64 = 1;
const TIME: Duration = Duration::from_secs(30);
/// For solutions that should not fail, whose search takes all the time that it is given.
pub const SHORT_TIME: Duration = Duration::from_secs(10);
/// A later find does not count.
const IN_TIME: Duration = Duration::from_secs(60);
/// The half that was written after the search, with no look at its code.
const LATER: [&str; 10] = [
    "bellman_ford",
    "brackets",
    "divisor_pairs",
    "nth_char",
    "palindromes",
    "search_tree",
    "seen_names",
    "set_merging",
    "union_find",
    "zero_memo",
];

/// Whether `ONLY` is unset, or has the name among its own, with commas between.
pub fn is_chosen(name: &str) -> bool {
    let names = std::env::var("ONLY").ok();
    names.is_none_or(|names| names.split(',').any(|it| it == name))
}

fn chosen() -> Result<Vec<Entry>> {
    let mut entries = slow::entries()?;
    entries.retain(|entry| is_chosen(&entry.name));
    Ok(entries)
}

pub fn run(workspace: &Workspace) -> Result<()> {
    let (later, first): (Vec<_>, Vec<_>) =
        (chosen()?.into_iter()).partition(|entry| LATER.contains(&entry.name.as_str()));
    for (half, entries) in [("after", later), ("with", first)] {
        if !entries.is_empty() {
            println!("Written {half} the search:\n");
            score(workspace, &entries)?;
        }
    }
    Ok(())
}

fn score(workspace: &Workspace, entries: &[Entry]) -> Result<()> {
    let (mut rows, mut found, mut blamed) = (Vec::new(), 0, 0);
    for entry in entries {
        let problem = entry.problem("slow");
        let subject = Subject::build(workspace, &problem)?;
        vouch(workspace, entry, &subject)?;
        let start = Instant::now();
        let (slowest, mut row) = searched(entry, &subject, TIME)?;
        if slowest.outcome.verdict == Verdict::TimeLimitExceeded && start.elapsed() <= IN_TIME {
            let lines = hot_lines(workspace, &problem, &subject.settings, &slowest.text)?;
            let hottest = lines.unwrap_or_default().first().map_or(0, |it| it.line);
            let is_right = entry.hot_lines()?.contains(&hottest);
            row[1] += if is_right {
                ", right line"
            } else {
                ", wrong line"
            };
            (found, blamed) = (found + 1, blamed + usize::from(is_right));
        }
        eprintln!("{}", row.join("  "));
        rows.push(row);
    }
    let count = rows.len();
    print(rows);
    println!(
        "\n{found} of {count} were timed out within {IN_TIME:?}, and {blamed} on the right line.\n"
    );
    Ok(())
}

pub fn run_twins(workspace: &Workspace) -> Result<()> {
    let (mut rows, mut accused) = (Vec::new(), 0);
    for entry in chosen()? {
        let subject = Subject::build(workspace, &entry.problem("fast"))?;
        let (slowest, row) = searched(&entry, &subject, SHORT_TIME)?;
        eprintln!("{}", row.join("  "));
        accused += usize::from(slowest.outcome.verdict.is_failure());
        rows.push(row);
    }
    let count = rows.len();
    print(rows);
    println!("\n{accused} of {count} fast twins were said to fail.");
    ensure!(accused == 0, "the search accuses a fast twin");
    Ok(())
}

fn searched(entry: &Entry, subject: &Subject, time: Duration) -> Result<(Slowest, [String; 6])> {
    let start = Instant::now();
    let slowest = search(subject.search(SEED, time), |_| ())?;
    let share = (slowest.outcome.usage.time()).div_duration_f64(subject.settings.time_limit);
    let row = [
        entry.name.clone(),
        slowest.outcome.verdict.code().to_owned(),
        format!("{:.0}%", share * 100.0),
        format!("{:.1} s", start.elapsed().as_secs_f64()),
        slowest.tried.to_string(),
        slowest.description.clone(),
    ];
    Ok((slowest, row))
}

fn print(rows: Vec<[String; 6]>) {
    let [name, verdict, input] = ["Solution", "Verdict", "Slowest input"].map(Column::Left);
    let [share, time, tried] = ["Of the limit", "Search", "Inputs"].map(Column::Right);
    table::print([name, verdict, share, time, tried, input], rows);
}

/// Makes sure that the entry has a hot line, and a known input that is legal and times it out.
fn vouch(workspace: &Workspace, entry: &Entry, subject: &Subject) -> Result<()> {
    let name = &entry.name;
    ensure!(!entry.hot_lines()?.is_empty(), "{name} has no `// hot`");
    let maker = compiled(workspace, &entry.folder.join("known.rs"))?;
    let known =
        read_to_string(run_program(&maker, None::<File>, &subject.settings.quota())?.stdout)?;
    let Inputs::Limits(limits) = &subject.inputs else {
        bail!("{name} has a generator in place of limits");
    };
    let values =
        text::parse(limits.format(), &known).map_err(|error| anyhow!("{name}: {error}"))?;
    limits.check(&values)?;
    let file = NamedTempFile::new()?;
    fs::write(&file, known)?;
    let verdict = judge_files(&subject.ordinary, file.path(), None, &subject.settings)?.verdict;
    ensure!(
        verdict == Verdict::TimeLimitExceeded,
        "{name} gets {} on its known input",
        verdict.code()
    );
    Ok(())
}
