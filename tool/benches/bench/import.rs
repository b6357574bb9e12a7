//! Importing a cargo-compete workspace, against one with a quarter of its problems.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use bonsai::run::{Program, Quota};
use bonsai::workspace::Workspace;

use crate::measure::{cpu_time, milliseconds};
use crate::table::{self, Column};

const RUNS: usize = 3;
const CONTESTS: [usize; 2] = [100, 400];
const TASKS: [char; 7] = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];
const QUOTA: Quota = Quota {
    cpu: Duration::from_secs(600),
    wall: Duration::from_secs(1200),
    memory_bytes: 2 << 30,
    output_bytes: 64 << 20,
    stack_bytes: 8 << 20,
};

pub fn run(_: &Workspace) -> Result<()> {
    let sources = [tempfile::tempdir()?, tempfile::tempdir()?];
    for (source, contests) in sources.iter().zip(CONTESTS) {
        (0..contests).try_for_each(|number| write_contest(source.path(), number))?;
    }
    // Taking turns exposes both sizes to the same load.
    let mut best = [[Duration::MAX; 2]; 2];
    for _ in 0..RUNS {
        for (size, source) in sources.iter().enumerate() {
            let folder = tempfile::tempdir()?;
            let root = folder.path();
            let manifest = root.join("Cargo.toml");
            fs::write(&manifest, "[package]\nname = \"algo\"\n")?;
            fs::create_dir(root.join("problems"))?;
            let import = Program {
                args: vec!["import".into(), source.path().into()],
                folder: Some(root.into()),
                ..Program::new(env!("CARGO_BIN_EXE_bonsai"))
            };
            for times in &mut best {
                times[size] = times[size].min(cpu_time(&import, &manifest, &QUOTA)?);
                let listed = fs::read_to_string(&manifest)?.matches("[[bin]]").count();
                ensure!(
                    listed == CONTESTS[size] * TASKS.len(),
                    "the import made {listed} problems"
                );
            }
        }
    }
    let rows = ["first", "again"].into_iter().zip(best);
    table::print(
        [
            Column::Left("Import"),
            Column::Right("700 problems"),
            Column::Right("2,800 problems"),
            Column::Right("Ratio"),
        ],
        rows.map(|(name, [small, large])| {
            let ratio = format!("{:.2}", large.div_duration_f64(small));
            [name.into(), milliseconds(small), milliseconds(large), ratio]
        }),
    );
    Ok(())
}

/// A package in which each task has a solution and three samples.
fn write_contest(root: &Path, number: usize) -> Result<()> {
    let contest = format!("abc{number:03}");
    let folder = root.join(&contest);
    fs::create_dir_all(folder.join("src/bin"))?;
    fs::create_dir(folder.join("testcases"))?;
    let mut manifest =
        format!("[package]\nname = \"{contest}\"\n\n[package.metadata.cargo-compete.bin]\n");
    let mut bins = String::new();
    for task in TASKS {
        let url = format!("https://atcoder.jp/contests/{contest}/tasks/{contest}_{task}");
        manifest += &format!("{contest}-{task} = {{ alias = \"{task}\", problem = \"{url}\" }}\n");
        bins += &format!("\n[[bin]]\nname = \"{contest}-{task}\"\npath = \"src/bin/{task}.rs\"\n");
        let mut suite = "type: Batch\ntimelimit: 2s\nmatch: Lines\ncases:\n".to_owned();
        for sample in 1..=3 {
            suite += &format!(
                "  - in: |\n      {number} {task}\n      {sample}\n    out: |\n      {sample}\n"
            );
        }
        fs::write(folder.join(format!("testcases/{task}.yml")), suite)?;
        fs::write(folder.join(format!("src/bin/{task}.rs")), "fn main() {}\n")?;
    }
    Ok(fs::write(folder.join("Cargo.toml"), manifest + &bins)?)
}
