//! The N-Queens counter: against the rungs below it, against itself and against a peer.

mod programs;

use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use bonsai::workspace::Workspace;

use self::programs::{Examples, counting, known, printing, processor, race};
use crate::measure::{best_of, milliseconds};
use crate::table::{self, Column::Left, Column::Right};

const ROUNDS: usize = 3;
const PEER_HINT: &str = "PEER='command' names one that counts N=18 on one thread";

/// The name that `examples/ladder` knows, and the title.
const RUNGS: [(&str, &str); 6] = [
    ("textbook", "the promising test"),
    ("bitmasks", "bitmasks"),
    ("mirror", "the mirror"),
    ("forward", "forward checking"),
    ("symmetry", "8-fold symmetry"),
    ("simd", "SIMD"),
];

/// Each kernel, and how many times as fast it should be as the plain search, and as the peer.
const KERNELS: [(&str, Option<f64>, Option<f64>); 4] = [
    ("avx512", Some(250.0), Some(10.0)),
    ("avx2", Some(100.0), Some(3.2)),
    ("neon", None, None),
    ("portable", Some(5.0), Some(0.5)),
];

pub fn run(workspace: &Workspace) -> Result<()> {
    let peer = peer()?;
    let examples = Examples::build(workspace)?;
    println!("{}\n", processor());
    ladder(&examples)?;
    println!();
    kernels(&examples)?;
    println!();
    match peer {
        Some(peer) => against_peer(&examples, &peer)?,
        None => println!("No peer: {PEER_HINT}."),
    }
    println!();
    threads(&examples)?;
    println!();
    shards(&examples)
}

/// The race with the peer, alone.
pub fn run_peer(workspace: &Workspace) -> Result<()> {
    let peer = peer()?.with_context(|| format!("no peer: {PEER_HINT}"))?;
    let examples = Examples::build(workspace)?;
    println!("{}\n", processor());
    against_peer(&examples, &peer)
}

/// The boards that are too large for the tests.
pub fn run_long(workspace: &Workspace) -> Result<()> {
    let examples = Examples::build(workspace)?;
    println!("{}\n", processor());
    let mut rows = Vec::new();
    for n in 17..=20 {
        let time = examples.time(n, &format!("queens {n}"))?;
        rows.push([n.to_string(), grouped(known(n)), milliseconds(time)]);
    }
    table::print(["N", "Count, as known", "All cores"].map(Right), rows);
    Ok(())
}

/// The words of the command in `PEER`.
fn peer() -> Result<Option<Vec<String>>> {
    let line = std::env::var("PEER").unwrap_or_default();
    let words = shlex::split(&line).context("PEER has an unclosed quote")?;
    Ok((!words.is_empty()).then_some(words))
}

fn ladder(examples: &Examples) -> Result<()> {
    const N: usize = 14;
    let figure = |arguments: String| {
        let (printed, _) = counting(N, &mut examples.command(&format!("ladder {arguments}")))?;
        let last = printed.split_whitespace().last().map(str::to_owned);
        last.context("the ladder printed nothing")
    };
    let times = race(ROUNDS, &RUNGS, |(rung, _)| {
        let seconds = figure(format!("{rung} {N}"))?.parse()?;
        Ok(Duration::from_secs_f64(seconds))
    })?;
    let mut rows = Vec::new();
    for (&(rung, title), &time) in RUNGS.iter().zip(&times) {
        let nodes = match rung {
            "simd" => "as its twin above".to_owned(),
            _ => grouped(figure(format!("{rung} {N} --nodes"))?.parse()?),
        };
        rows.push([
            title.into(),
            nodes,
            milliseconds(time),
            ratio(times[0], time),
        ]);
    }
    let [nodes, time, speed] = ["Nodes", "Time", "Speed"].map(Right);
    table::print([Left("Rung, at N=14"), nodes, time, speed], rows);
    Ok(())
}

fn kernels(examples: &Examples) -> Result<()> {
    let plain = "ladder mirror 16".to_owned();
    let mut entries = vec![("mirrored bitmasks".to_owned(), plain, None)];
    for (name, target, _) in KERNELS {
        if examples.has_kernel(name)? {
            let line = format!("queens 16 --threads 1 --kernel {name}");
            entries.push((format!("`{name}`"), line, target));
        } else {
            println!("This processor lacks the kernel `{name}`.\n");
        }
    }
    let times = race(ROUNDS, &entries, |(_, line, _)| {
        // The kernels are brief enough for one interruption to matter.
        let runs = if line.starts_with("queens") { 3 } else { 1 };
        best_of(runs, || examples.time(16, line))
    })?;
    let rows = entries.iter().zip(&times);
    let rows = rows.map(|((name, _, target), &time)| row(name, time, (times[0], time), *target));
    print_rows("N=16, one thread", "Speed", rows);
    Ok(())
}

fn against_peer(examples: &Examples, peer: &[String]) -> Result<()> {
    let mut entries = vec![(None, None)];
    for (name, _, target) in KERNELS {
        if examples.has_kernel(name)? {
            entries.push((Some(name), target));
        }
    }
    let times = race(ROUNDS, &entries, |(kernel, _)| match kernel {
        Some(name) => examples.time(18, &format!("queens 18 --threads 1 --kernel {name}")),
        None => counting(18, Command::new(&peer[0]).args(&peer[1..]))
            .map(|(_, time)| time)
            .with_context(|| format!("cannot time the peer `{}`", peer[0])),
    })?;
    let rows = entries
        .iter()
        .zip(&times)
        .map(|(&(kernel, target), &time)| {
            let name = kernel.map_or("the peer".into(), |name| format!("`{name}`"));
            row(&name, time, (times[0], time), target)
        });
    print_rows("N=18, one thread", "Speed", rows);
    Ok(())
}

fn threads(examples: &Examples) -> Result<()> {
    let times = race(ROUNDS, &[1, 2], |threads| {
        examples.time(18, &format!("queens 18 --threads {threads}"))
    })?;
    let (one, two) = (times[0], times[1]);
    let rows = [
        row("one thread", one, (one, one), None),
        row("two threads", two, (one, two), Some(1.8)),
    ];
    print_rows("N=18", "Speed", rows);
    Ok(())
}

fn shards(examples: &Examples) -> Result<()> {
    let mut rows = Vec::new();
    for (n, shards) in [(17, 8), (18, 8), (18, 32)] {
        let shard = |index: &u32| {
            let line = format!("queens {n} --threads 1 --shard {index}/{shards}");
            printing(&mut examples.command(&line))
        };
        let indices: Vec<u32> = (1..=shards).collect();
        let mut sum = 0;
        for index in &indices {
            sum += shard(index)?.0.trim().parse::<u64>()?;
        }
        ensure!(sum == known(n), "{shards} shards of N={n} add up to {sum}");
        let times = race(ROUNDS, &indices, |index| Ok(shard(index)?.1))?;
        let slowest = times.iter().copied().max().unwrap_or_default();
        let mean = times.iter().sum::<Duration>() / shards;
        rows.push([
            n.to_string(),
            shards.to_string(),
            milliseconds(mean),
            milliseconds(slowest),
            ratio(slowest, mean),
        ]);
    }
    let headings = ["N", "Shards", "Mean", "Slowest", "Slowest over mean"];
    table::print(headings.map(Right), rows);
    Ok(())
}

/// A time, a ratio of two times, and the least that the ratio should be.
fn row(name: &str, time: Duration, of: (Duration, Duration), target: Option<f64>) -> [String; 4] {
    let target = match target {
        Some(least) if of.0.div_duration_f64(of.1) < least => format!("{least}, missed"),
        Some(least) => least.to_string(),
        None => String::new(),
    };
    [name.into(), milliseconds(time), ratio(of.0, of.1), target]
}

fn print_rows(
    title: &'static str,
    ratio: &'static str,
    rows: impl IntoIterator<Item = [String; 4]>,
) {
    table::print(
        [Left(title), Right("Time"), Right(ratio), Right("Target")],
        rows,
    );
}

fn ratio(slow: Duration, fast: Duration) -> String {
    format!("{:.2}", slow.div_duration_f64(fast))
}

/// With commas between the thousands.
fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}
