//! The rungs from the textbook's N-Queens search to `queens::count`, one idea to a file.
//! `docs/queens.md` climbs them.
//!
//! `ladder RUNG N` prints the number of solutions and the seconds that the search took.
//! `ladder RUNG N --nodes` prints the solutions and the nodes: the empty board, and every queen
//! tried. Each rung calls `node` for those, which costs nothing when it does nothing.

mod bitmasks;
mod forward;
mod symmetry;
mod textbook;

use std::process::ExitCode;
use std::time::Instant;

use algo::queens::{self, MAX_N};

fn scalar(rung: &str, n: usize, node: &mut impl FnMut()) -> Option<u64> {
    Some(match rung {
        "textbook" => textbook::count(n, &mut Vec::new(), node),
        "bitmasks" => bitmasks::count(n, node),
        "mirror" => bitmasks::count_mirrored(n, node),
        "forward" => forward::count(n, node),
        "symmetry" => symmetry::count(n, &mut Vec::new(), node),
        _ => return None,
    })
}

fn climb(arguments: &[String]) -> Option<String> {
    let [rung, n, flags @ ..] = arguments else {
        return None;
    };
    let n = n.parse().ok().filter(|n| (1..=MAX_N).contains(n))?;
    if flags == ["--nodes"] {
        let mut nodes = 1_u64;
        let solutions = scalar(rung, n, &mut || nodes += 1)?;
        return Some(format!("{solutions} {nodes}"));
    }
    let start = Instant::now();
    let solutions = match (rung.as_str(), flags) {
        ("simd", []) => queens::count(n),
        (_, []) => scalar(rung, n, &mut || ())?,
        _ => return None,
    };
    Some(format!("{solutions} {:.6}", start.elapsed().as_secs_f64()))
}

fn main() -> ExitCode {
    let arguments = std::env::args_os().skip(1);
    let arguments: Vec<String> = arguments.map(|a| a.to_string_lossy().into()).collect();
    let Some(line) = climb(&arguments) else {
        eprintln!("Usage: ladder textbook|bitmasks|mirror|forward|symmetry N [--nodes]");
        eprintln!("       ladder simd N");
        eprintln!("N is from 1 to {MAX_N}.");
        return ExitCode::from(2);
    };
    println!("{line}");
    ExitCode::SUCCESS
}
