//! Predicts the size and the time of a marked search. The method is in
//! `docs/development/recorder.md`.

use std::io::Read;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Feed, model};
use crate::base::files;
use crate::build::{self, Flavor};
use crate::run::{self, Exit, Program, Quota, Run};
use crate::workspace::Workspace;
use crate::workspace::problem::Problem;

/// How long each run may take, reading the input and preparing the search included.
pub const PATIENCE: Duration = Duration::from_secs(6);

/// The time for a number of probes that was asked for.
const MOST_PROBING: Duration = Duration::from_secs(4);
/// How long the ordinary build may run, to settle an estimate that is near the time limit.
const MOST_CHECKING: Duration = Duration::from_secs(3);
/// The seconds that counting adds to a node: as a rule, and at most.
const COUNTING: [f64; 2] = [1e-9, 4e-9];

/// How to probe.
#[derive(Clone, Copy, Debug)]
pub struct Probing {
    pub seed: u64,
    /// The most probes to make.
    pub probes: u64,
    /// No probe begins after this long.
    pub time: Duration,
}

impl Probing {
    /// A number of probes that was asked for gets more time than the usual one.
    pub fn new(seed: u64, probes: Option<u64>) -> Self {
        let usual = (20_000, Duration::from_millis(1500));
        let (probes, time) = probes.map_or(usual, |probes| (probes, MOST_PROBING));
        Self { seed, probes, time }
    }
}

/// The size and the CPU time of a search's whole tree, each with a range.
#[derive(Clone, Debug, Serialize)]
pub struct Estimate {
    pub nodes: f64,
    pub nodes_low: f64,
    pub nodes_high: f64,
    pub seconds: f64,
    pub seconds_low: f64,
    pub seconds_high: f64,
    pub probes: u64,
    /// What the probes alone say.
    pub probed_nodes: f64,
    /// Whether the search skips part of the tree, by stopping early or by a bound, if that is known.
    pub upper_bound: Option<bool>,
    /// The real run, if it ended while it was timed.
    pub actual: Option<Actual>,
    pub caveats: Vec<Caveat>,
}

/// How a search stands to a time limit.
pub enum Prospect {
    Within,
    Unsure,
    Over,
    /// The search may skip enough of its tree to be within.
    WholeTreeOver,
}

impl Estimate {
    pub fn prospect(&self, limit_seconds: f64) -> Prospect {
        let may_be_short =
            |it: &Caveat| matches!(it, Caveat::Unrepeatable | Caveat::SeveralSearches);
        match self.actual {
            Some(actual) if actual.seconds <= limit_seconds => Prospect::Within,
            Some(_) => Prospect::Over,
            None if self.seconds_high <= limit_seconds
                && !self.caveats.iter().any(may_be_short) =>
            {
                Prospect::Within
            }
            None if self.seconds_low <= limit_seconds => Prospect::Unsure,
            None if self.upper_bound == Some(false) => Prospect::Over,
            None => Prospect::WholeTreeOver,
        }
    }
}

impl From<Estimate> for model::EstimateSummary {
    fn from(estimate: Estimate) -> Self {
        Self {
            nodes: estimate.nodes,
            nodes_low: estimate.nodes_low,
            nodes_high: estimate.nodes_high,
            seconds: estimate.seconds,
            seconds_low: estimate.seconds_low,
            seconds_high: estimate.seconds_high,
            probes: estimate.probes,
            upper_bound: estimate.upper_bound != Some(false),
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Actual {
    /// Unknown if only the ordinary build got to the end.
    pub nodes: Option<u64>,
    pub seconds: f64,
}

/// A reason to trust an estimate less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Caveat {
    /// A few probes outweigh the rest, or there were only a few.
    Uneven,
    /// Probes were cut off at a googol of nodes.
    Vast,
    /// The search keeps something from one run to the next.
    Unrepeatable,
    /// The program has other searches, of which only those that ran are counted.
    SeveralSearches,
}

/// Why there is no estimate.
#[derive(Clone, Debug)]
pub enum NoEstimate {
    DoesNotCompile(Vec<String>),
    /// The program ended well without calling `search`.
    NoSearch,
    /// The program failed, before its search or during it.
    Failed {
        exit: Exit,
        stderr: String,
    },
    /// The search did not end, and neither did one probe.
    NoProbe {
        nodes: u64,
    },
}

/// What a moment of the real search showed.
#[derive(Deserialize)]
struct Timing {
    all_nodes: u64,
    searches: u64,
    /// The number of the largest search, which `nodes` and `seconds` describe.
    search: u64,
    nodes: u64,
    /// By the clock.
    seconds: f64,
    stopped: bool,
}

/// What the probes showed.
#[derive(Default, Deserialize)]
struct Findings {
    probes: u64,
    mean: f64,
    spread: f64,
    vast: bool,
    solved: bool,
    cuts: bool,
    audited_all: bool,
    unrepeatable: bool,
    survived: bool,
    more_searches: bool,
}

/// Builds the solution, and estimates its run on `input`.
pub fn estimate(
    workspace: &Workspace,
    problem: &Problem,
    input: &Feed,
    judged: &Quota,
    probing: Probing,
) -> Result<Result<Estimate, NoEstimate>> {
    let observed = &match build::file(workspace, &problem.source, Flavor::Estimate)? {
        Ok(program) => program.path,
        Err(errors) => return Ok(Err(NoEstimate::DoesNotCompile(errors))),
    };
    let quota = Quota {
        cpu: PATIENCE,
        wall: PATIENCE,
        memory_bytes: judged.memory_bytes.max(2 << 30),
        output_bytes: judged.output_bytes.max(1 << 30),
        // A mark that calls out needs a larger frame.
        stack_bytes: 4 * judged.stack_bytes,
    };
    let (mut timed, timing) = observe::<Timing>(observed, input, &quota, &[])?;
    if timed.exit != Exit::Code(0) {
        let mut stderr = Vec::new();
        (&mut timed.stderr).take(2000).read_to_end(&mut stderr)?;
        let (exit, stderr) = (timed.exit, String::from_utf8_lossy(&stderr).into_owned());
        return Ok(Err(NoEstimate::Failed { exit, stderr }));
    }
    let Some(timing) = timing else {
        return Ok(Err(NoEstimate::NoSearch));
    };

    let probe = |escape: bool| -> Result<Findings> {
        let settings = [
            ("SEARCH", timing.search.to_string()),
            ("SEED", probing.seed.to_string()),
            ("PROBES", probing.probes.to_string()),
            ("MILLISECONDS", probing.time.as_millis().to_string()),
            ("ESCAPE", escape.to_string()),
        ];
        let (run, findings) = observe::<Findings>(observed, input, &quota, &settings)?;
        let mut findings = findings.unwrap_or_default();
        findings.survived |= !matches!(run.exit, Exit::Code(_));
        findings.cuts |= escape;
        Ok(findings)
    };
    let mut findings = probe(false)?;
    if !findings.survived {
        findings = probe(true)?;
    }

    if timing.stopped && findings.probes == 0 {
        let nodes = timing.all_nodes;
        return Ok(Err(NoEstimate::NoProbe { nodes }));
    }

    let ordinary = |cpu| match build::file(workspace, &problem.source, Flavor::Plain)? {
        Ok(program) => run::run(&program, input.open()?, &Quota { cpu, ..quota }),
        Err(errors) => bail!("{}", errors.concat()),
    };
    // On a busy machine the clock runs faster than CPU time, so it gives only the search's share.
    let share = (timing.seconds / timed.usage.wall.as_secs_f64()).min(1.0);
    let paced = if timing.stopped {
        timed
    } else {
        ordinary(PATIENCE)?
    };
    let cpu = paced.usage.cpu.as_secs_f64();
    let mut estimate = conclude(&timing, &findings, cpu, cpu * share);

    let reach = judged.cpu.min(MOST_CHECKING);
    if timing.stopped && estimate.seconds_low < reach.as_secs_f64() {
        estimate.correct(&ordinary(reach)?);
    }
    Ok(Ok(estimate))
}

impl Estimate {
    /// Takes in a run of the ordinary build, which may have been stopped.
    fn correct(&mut self, run: &Run) {
        let (cpu, ended) = (run.usage.cpu.as_secs_f64(), run.exit == Exit::Code(0));
        let is_whole_tree = ended && self.upper_bound != Some(true);
        for seconds in [
            &mut self.seconds,
            &mut self.seconds_low,
            &mut self.seconds_high,
        ] {
            *seconds = if is_whole_tree { cpu } else { seconds.max(cpu) };
        }
        self.actual = ended.then_some(Actual {
            nodes: None,
            seconds: cpu,
        });
    }
}

fn observe<T: DeserializeOwned>(
    executable: &Path,
    input: &Feed,
    quota: &Quota,
    settings: &[(&str, String)],
) -> Result<(Run, Option<T>)> {
    let folder = tempfile::tempdir()?;
    let report = folder.path().join("report.toml");
    let mut program = Program::compiled(executable);
    let variable = |name| format!("BONSAI_ESTIMATE_{name}").into();
    program.env.push((variable("REPORT"), (&report).into()));
    for (name, value) in settings {
        program.env.push((variable(name), value.into()));
    }
    Ok((
        run::run(&program, input.open()?, quota)?,
        files::read_toml(&report)?,
    ))
}

/// `cpu` is the time of the run that `timing` describes, and `searching` that of its largest search.
fn conclude(timing: &Timing, findings: &Findings, cpu: f64, searching: f64) -> Estimate {
    let (counted, probes) = (timing.nodes.max(1) as f64, findings.probes as f64);
    let mean = findings.mean.max(1.0);
    // The relative standard error. Sizes are skewed, so the range is a factor, not a difference.
    let error = (findings.spread.sqrt() / mean).max(1.0) / probes.max(1.0);
    let factor = (2.0 * error).exp();

    let ended = !timing.stopped;
    let upper_bound = if findings.cuts || ended && counted < 0.9 * mean / factor.powi(2) {
        Some(true)
    } else {
        (ended || findings.audited_all || findings.solved).then_some(false)
    };
    let exact = ended && upper_bound == Some(false);
    let [low, middle, high] = match exact {
        true => [counted; 3],
        false => [mean / factor, mean, mean * factor].map(|nodes| nodes.max(counted).round()),
    };
    let others = timing.all_nodes.saturating_sub(timing.nodes) as f64;
    // The nodes that were timed may cost more or less than the rest, the more so if they were few.
    let pace = if exact {
        1.0
    } else if searching < 0.02 {
        4.0
    } else {
        1.3
    };
    let cost = searching / counted;
    let [usual, most] = if ended { [0.0; 2] } else { COUNTING };
    let seconds = |nodes: f64, cost: f64| cpu - searching + nodes * cost;

    let several = !exact && (timing.searches > 1 || findings.more_searches && !ended);
    let caveats = [
        (!exact && error > 0.2, Caveat::Uneven),
        (!exact && findings.vast, Caveat::Vast),
        (!exact && findings.unrepeatable, Caveat::Unrepeatable),
        (several, Caveat::SeveralSearches),
    ];
    Estimate {
        nodes: others + middle,
        nodes_low: others + low,
        nodes_high: others + high,
        seconds: seconds(middle, (cost - usual).max(cost / 1.5)),
        seconds_low: seconds(low, (cost - most).max(cost / 2.0) / pace),
        seconds_high: seconds(high, cost * pace),
        probes: findings.probes,
        probed_nodes: findings.mean.round(),
        upper_bound,
        actual: ended.then_some(Actual {
            nodes: Some(timing.all_nodes),
            seconds: cpu,
        }),
        caveats: (caveats.into_iter())
            .filter_map(|(holds, caveat)| holds.then_some(caveat))
            .collect(),
    }
}
