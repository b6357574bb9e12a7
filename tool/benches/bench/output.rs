//! Judging a large output whose last line is wrong, against `cmp` on the same bytes.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use bonsai::run::{self, Exit, Program, Quota, Run, Usage};
use bonsai::workspace::Workspace;

use crate::measure::milliseconds;
use crate::starts::online_judge_tools;
use crate::table::{self, Column};

/// Of ten bytes each.
const LINES: u64 = 10_000_000;
const RIGHT: &str = "right-end";
const WRONG: &str = "wrong-end";
const RUNS: usize = 7;

const LIMITS: Quota = Quota {
    cpu: Duration::from_secs(60),
    wall: Duration::from_secs(60),
    memory_bytes: 2 << 30,
    output_bytes: 1 << 30,
    stack_bytes: 8 << 20,
};

pub fn run(_: &Workspace) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let root = folder.path();
    // The input is empty, and the "solution" prints the file `printed`.
    fs::write(root.join("1.in"), "")?;
    write_lines(&root.join("1.out"), RIGHT)?;
    write_lines(&root.join("printed"), WRONG)?;
    let command = |program: &str, arguments: &[&str]| {
        let mut command = Command::new(program);
        command.args(arguments);
        command
    };
    let cmp = command("cmp", &["1.out", "printed"]);
    let arguments = ["test", "--cases", ".", "--cmd", "cat printed"];
    let mut bonsai = command(env!("CARGO_BIN_EXE_bonsai"), &arguments);

    let (shown, report) = find_difference(&bonsai, root)?;
    for line in [RIGHT, WRONG] {
        ensure!(
            report.contains(&format!("{LINES} │ {line}")),
            "the last line is not shown:\n{report}"
        );
    }

    bonsai.arg("--json");
    let (mut baseline, mut judged) = (Vec::new(), Vec::new());
    for _ in 0..RUNS {
        let (usage, _) = find_difference(&cmp, root)?;
        baseline.push(Timing {
            usage,
            writing: Duration::ZERO,
        });
        let (mut usage, report) = find_difference(&bonsai, root)?;
        let case: serde_json::Value = serde_json::from_str(&report)?;
        ensure!(case["verdict"] == "WA", "{report}");
        let wall_ms = case["wall_ms"].as_f64().context("no wall_ms")?;
        usage.memory_kb = usage.memory_kb.max(shown.memory_kb);
        judged.push(Timing {
            usage,
            writing: Duration::from_secs_f64(wall_ms / 1e3),
        });
    }
    let best = |timings: Vec<Timing>| timings.into_iter().min_by_key(Timing::judging).unwrap();
    let (baseline, judged) = (best(baseline), best(judged));
    let mut rows = vec![("`cmp`", baseline), ("`bonsai test`", judged)];
    match online_judge_tools(root)? {
        Some(mut oj) => {
            oj.args(["--directory", ".", "--command", "cat printed"]);
            let Run {
                exit,
                usage,
                stdout,
                ..
            } = run_in(&oj, root)?;
            let name = if matches!(exit, Exit::TimedOut | Exit::TooMuchMemory) {
                "`oj test`, stopped unfinished"
            } else {
                ensure!(
                    io::read_to_string(stdout)?.contains("WA"),
                    "oj gave no verdict, and {exit}"
                );
                "`oj test`"
            };
            rows.push((name, Timing { usage, ..judged }));
        }
        None => println!("online-judge-tools is left out: it needs Linux and `oj` on PATH.\n"),
    }

    let rows = rows.into_iter().map(|(name, timing)| {
        [
            name.to_owned(),
            milliseconds(timing.usage.wall),
            milliseconds(timing.judging()),
            format!(
                "{:.2}",
                timing.judging().div_duration_f64(baseline.judging())
            ),
            format!("{:.1} MB", timing.usage.memory_kb as f64 * 1024.0 / 1e6),
        ]
    });
    let [whole, judging, ratio, memory] =
        ["Whole command", "Judging", "Ratio", "Peak memory"].map(Column::Right);
    table::print(
        [Column::Left("100 MB"), whole, judging, ratio, memory],
        rows,
    );
    Ok(())
}

#[derive(Clone, Copy)]
struct Timing {
    usage: Usage,
    /// How long the judged program took to print its output, which `cmp` finds ready on disk.
    writing: Duration,
}

impl Timing {
    fn judging(&self) -> Duration {
        self.usage.wall.saturating_sub(self.writing)
    }
}

fn write_lines(path: &Path, last: &str) -> io::Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    for line in 1..LINES {
        writeln!(file, "{}", 100_000_000 + line * 7_654_321 % 900_000_000)?;
    }
    writeln!(file, "{last}")?;
    // Otherwise the disk is still being written to during the first timings.
    file.into_inner()?.sync_all()
}

/// Runs a command that must end with status 1, and returns its standard output.
fn find_difference(command: &Command, folder: &Path) -> Result<(Usage, String)> {
    let run = run_in(command, folder)?;
    ensure!(
        run.exit == Exit::Code(1),
        "{command:?} {}\n{}",
        run.exit,
        io::read_to_string(run.stderr)?
    );
    Ok((run.usage, io::read_to_string(run.stdout)?))
}

fn run_in(command: &Command, folder: &Path) -> Result<Run> {
    let variables = command
        .get_envs()
        .filter_map(|(name, value)| Some((name.into(), value?.into())));
    let program = Program {
        args: command.get_args().map(Into::into).collect(),
        env: variables.collect(),
        folder: Some(folder.into()),
        ..Program::new(command.get_program())
    };
    run::run(&program, None, &LIMITS)
}
