//! The release programs that these benchmarks time. No timing counts unless its answer is right.

use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use bonsai::workspace::Workspace;

use crate::measure::wall_time;

/// OEIS A000170, for the boards used here.
pub fn known(n: usize) -> u64 {
    const FROM_14: [u64; 7] = [
        365_596,
        2_279_184,
        14_772_512,
        95_815_104,
        666_090_624,
        4_968_057_848,
        39_029_188_884,
    ];
    FROM_14[n - 14]
}

/// The folder of the built examples.
pub struct Examples(PathBuf);

impl Examples {
    pub fn build(workspace: &Workspace) -> Result<Self> {
        let mut cargo = bonsai::build::cargo(workspace);
        wall_time(cargo.args(["build", "--release", "--example=queens", "--example=ladder"]))?;
        Ok(Self(workspace.target_dir().join("release/examples")))
    }

    /// `line` is an example's name and its arguments.
    pub fn command(&self, line: &str) -> Command {
        let words: Vec<_> = line.split(' ').collect();
        let mut command = Command::new(self.0.join(words[0]));
        command.args(&words[1..]);
        command
    }

    /// The wall time of a whole count.
    pub fn time(&self, n: usize, line: &str) -> Result<Duration> {
        Ok(counting(n, &mut self.command(line))?.1)
    }

    pub fn has_kernel(&self, name: &str) -> Result<bool> {
        let mut command = self.command(&format!("queens 1 --kernel {name}"));
        Ok(command.output()?.status.success())
    }
}

/// What a command prints, and its wall time.
pub fn printing(command: &mut Command) -> Result<(String, Duration)> {
    let start = Instant::now();
    let output = command.output()?;
    let time = start.elapsed();
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|b| String::from_utf8_lossy(b));
    ensure!(output.status.success(), "{command:?} failed:\n{stderr}");
    Ok((stdout.into_owned(), time))
}

/// Like [`printing`], for a command that must print the count for `n` among its numbers.
pub fn counting(n: usize, command: &mut Command) -> Result<(String, Duration)> {
    let (printed, time) = printing(command)?;
    let (count, ungrouped) = (known(n).to_string(), printed.replace([',', '\''], ""));
    let mut numbers = ungrouped.split(|c: char| !c.is_ascii_digit());
    ensure!(
        numbers.any(|number| number == count),
        "{command:?} should print {count}, the count for N={n}, but printed:\n{printed}"
    );
    Ok((printed, time))
}

/// The least time of each contender. They take turns, so that a slow spell hits them alike.
pub fn race<T>(
    rounds: usize,
    contenders: &[T],
    time: impl Fn(&T) -> Result<Duration>,
) -> Result<Vec<Duration>> {
    let mut best = vec![Duration::MAX; contenders.len()];
    for _ in 0..rounds {
        for (best, contender) in best.iter_mut().zip(contenders) {
            *best = time(contender)?.min(*best);
        }
    }
    Ok(best)
}

/// The processor as Linux names it. Virtual machines often hide the model, but not its numbers.
pub fn processor() -> String {
    let info = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let field = |name| {
        let mut fields = info.lines().filter_map(|line| line.split_once(':'));
        let field = fields.find(|(key, _)| key.trim() == name);
        field.map_or("unknown", |(_, value)| value.trim())
    };
    let [name, family, model] = ["model name", "cpu family", "model"].map(field);
    format!("Processor: {name} (family {family}, model {model})")
}
