//! From a saved edit to a verdict, against the build that no judge can avoid.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use bonsai::base::files;
use bonsai::workspace::Workspace;
use tempfile::TempDir;

use crate::measure::{milliseconds, wall_time};
use crate::scratch;
use crate::table::{self, Column};

const RUNS: usize = 9;
/// A short solution with quick cases, where the tool's own share is largest.
const ORIGINAL: &str = "boj_2606";
const ID: &str = "cf_1000_a";
const SEASON: usize = 3000;
const WAYS: [&str; 4] = [
    "`cargo build`",
    "`bonsai test cf_1000_a`",
    "`bonsai test a`",
    "`bonsai watch`",
];

pub fn run(original: &Workspace) -> Result<()> {
    let mut desks = [Desk::new(original, 1)?, Desk::new(original, SEASON)?];
    let mut best = [[Duration::MAX; 2]; WAYS.len()];
    // Taking turns exposes all of them to the same load.
    for _ in 0..RUNS {
        for (way, best) in best.iter_mut().enumerate() {
            for (desk, best) in desks.iter_mut().zip(best) {
                *best = desk.time(way)?.min(*best);
            }
        }
    }
    let ratio = |a: Duration, b| format!("{:.2}", a.div_duration_f64(b));
    let rows = WAYS.iter().zip(best).map(|(way, [one, season])| {
        [
            way.to_string(),
            milliseconds(one),
            ratio(one, best[0][0]),
            milliseconds(season),
            ratio(season, one),
        ]
    });
    let columns = [
        Column::Left("After a save"),
        Column::Right("1 problem"),
        Column::Right("To Cargo"),
        Column::Right("3,000 problems"),
        Column::Right("To 1 problem"),
    ];
    table::print(columns, rows);
    Ok(())
}

/// A workspace with its problems in folders of six, in which one solution is edited.
struct Desk {
    folder: TempDir,
    target_dir: PathBuf,
    source: String,
    edits: usize,
}

impl Desk {
    fn new(original: &Workspace, problems: usize) -> Result<Self> {
        let mut desk = Self {
            folder: tempfile::tempdir()?,
            target_dir: original.target_dir().join(format!("bench-edit/{problems}")),
            source: files::read_text(&original.problem(ORIGINAL).source)?,
            edits: 0,
        };
        let root = desk.folder.path();
        scratch::workspace(original, root, &[ORIGINAL])?;
        let built = desk.target_dir.join("release/deps");
        fs::create_dir_all(&built)?;
        for number in 0..problems {
            let (contest, letter) = (1000 + number / 6, char::from(b"abcdef"[number % 6]));
            fs::create_dir_all(root.join(format!("testcases/cf/{contest}/{letter}")))?;
            fs::create_dir_all(root.join(format!("problems/cf/{contest}")))?;
            fs::write(
                root.join(format!("problems/cf/{contest}/{letter}.rs")),
                &desk.source,
            )?;
            // Empty files stand for what building each of the others has left.
            for ending in ["", ".d"].iter().filter(|_| number > 0) {
                fs::write(
                    built.join(format!("cf_{contest}_{letter}-0123456789abcdef{ending}")),
                    "",
                )?;
            }
        }
        let cases = root.join("testcases/cf/1000/a");
        fs::remove_dir(&cases)?;
        fs::rename(root.join("testcases").join(ORIGINAL), cases)?;
        desk.time(1)?;
        Ok(desk)
    }

    fn save(&mut self) -> std::io::Result<()> {
        self.edits += 1;
        let text = format!("{}// edit {}\n", self.source, self.edits);
        fs::write(self.folder.path().join("problems/cf/1000/a.rs"), text)
    }

    /// From a save until one of the [`WAYS`] has finished.
    fn time(&mut self, way: usize) -> Result<Duration> {
        let bonsai = env!("CARGO_BIN_EXE_bonsai");
        let (program, arguments): (_, &[_]) = match way {
            0 => (env!("CARGO"), &["build", "--release", "--bin", ID]),
            1 => (bonsai, &["test", ID]),
            2 => (bonsai, &["test", "a"]),
            _ => (bonsai, &["watch"]),
        };
        let mut command = Command::new(program);
        command
            .args(arguments)
            .current_dir(self.folder.path())
            .env("CARGO_TARGET_DIR", &self.target_dir)
            // The same Cargo as the baseline's, with no rustup in between.
            .env("CARGO", env!("CARGO"));
        if arguments == ["watch"] {
            return watched(&mut command, &mut || self.save());
        }
        self.save()?;
        wall_time(&mut command)
    }
}

/// The time from a save until an idle `bonsai watch` has finished judging it.
fn watched(
    watch: &mut Command,
    save: &mut impl FnMut() -> std::io::Result<()>,
) -> Result<Duration> {
    let (reader, writer) = std::io::pipe()?;
    let mut process = watch.stdout(writer.try_clone()?).stderr(writer).spawn()?;
    // The command holds the pipe open until it is given other streams.
    watch.stdout(Stdio::null()).stderr(Stdio::null());
    let mut lines = BufReader::new(reader).lines().map_while(Result::ok);
    let mut round = || {
        let shown: Vec<String> = lines
            .by_ref()
            .take_while(|line| !line.starts_with("Watching"))
            .collect();
        ensure!(
            shown.iter().any(|line| line.contains("AC")),
            "{}",
            shown.join("\n")
        );
        Ok(())
    };
    let time = round().and_then(|()| {
        thread::sleep(Duration::from_millis(100));
        save()?;
        let start = Instant::now();
        round().map(|()| start.elapsed())
    });
    process.kill()?;
    process.wait()?;
    time
}
