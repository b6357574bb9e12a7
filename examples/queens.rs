//! Counts N-Queens placements on all cores: `cargo run --release --example queens -- 18`.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use algo::queens::{Counter, Kernel, Progress, MAX_N, MAX_SHARDS};

const USAGE: &str =
    "queens N [--threads T] [--kernel auto|avx512|avx2|neon|portable] [--shard I/K]";
/// A count that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(200);
/// Between these, a narrow terminal cuts a line short. One that wrapped could not be redrawn.
const NO_WRAP: &str = if cfg!(unix) { "\x1b[?7l" } else { "" };
const WRAP: &str = if cfg!(unix) { "\x1b[?7h" } else { "" };

fn main() -> ExitCode {
    let arguments = std::env::args_os().skip(1);
    let arguments: Vec<String> = arguments.map(|a| a.to_string_lossy().into()).collect();
    let answer = if arguments.iter().any(|a| a == "--help" || a == "-h") {
        Ok(help())
    } else {
        parse(&arguments).map(|counter| count(counter).to_string())
    };
    let print = |text| writeln!(io::stdout(), "{text}").map_err(|e| format!("cannot print: {e}"));
    match answer.and_then(print) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::from(2)
        }
    }
}

fn help() -> String {
    format!(
        "Counts the ways to place N queens on an N×N board, for N up to {MAX_N}.

Usage: {USAGE}

  --threads T    use T threads (default: all cores, here {})
  --kernel NAME  use this kernel (default: auto, the first of: {})
  --shard I/K    count only part I of K; parts 1 to K add up to the whole
  -h, --help     print this",
        cores(),
        kernel_names()
    )
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

fn kernel_names() -> String {
    let names: Vec<_> = Kernel::available().into_iter().map(Kernel::name).collect();
    names.join(", ")
}

fn parse(arguments: &[String]) -> Result<Counter, String> {
    let (mut n, mut threads, mut kernel, mut shard) = (None, cores(), Kernel::best(), (1, 1));
    let mut arguments = arguments.iter().map(String::as_str);
    while let Some(argument) = arguments.next() {
        let (name, attached) = match argument.split_once('=') {
            Some((name, value)) => (name, Some(value)),
            None => (argument, None),
        };
        let mut value = || {
            let value = attached.or_else(|| arguments.next());
            value.ok_or(format!("{name} needs a value\nUsage: {USAGE}"))
        };
        match name {
            "--threads" => threads = parse_threads(value()?)?,
            "--kernel" => kernel = parse_kernel(value()?)?,
            "--shard" => shard = parse_shard(value()?)?,
            _ if n.is_none() && !is_option(name) => n = Some(parse_n(argument)?),
            _ => return Err(format!("unexpected `{argument}`\nUsage: {USAGE}")),
        }
    }
    let counter = Counter::new(n.ok_or(format!("N is missing\nUsage: {USAGE}"))?);
    Ok(counter
        .threads(threads)
        .kernel(kernel)
        .shard(shard.0, shard.1))
}

/// A negative number is a wrong N, not an option.
fn is_option(argument: &str) -> bool {
    argument.starts_with('-') && argument.parse::<i64>().is_err()
}

fn parse_n(text: &str) -> Result<usize, String> {
    let n = text.parse().ok().filter(|&n| n <= MAX_N);
    n.ok_or(format!(
        "N must be a number from 0 to {MAX_N}, not `{text}`"
    ))
}

fn parse_threads(text: &str) -> Result<usize, String> {
    let threads = text.parse().ok().filter(|&threads| threads > 0);
    threads.ok_or(format!("--threads takes a number from 1 up, not `{text}`"))
}

fn parse_kernel(name: &str) -> Result<Kernel, String> {
    let mut kernels = Kernel::available().into_iter();
    let kernel = kernels.find(|kernel| name == "auto" || name == kernel.name());
    kernel.ok_or_else(|| {
        let fault = match name {
            "avx512" | "avx2" | "neon" => "this processor or build lacks the kernel",
            _ => "no kernel is named",
        };
        format!("{fault} `{name}`; choose from: auto, {}", kernel_names())
    })
}

fn parse_shard(text: &str) -> Result<(usize, usize), String> {
    let numbers = |(i, k): (&str, &str)| i.parse().ok().zip(k.parse().ok());
    let shard = text.split_once('/').and_then(numbers);
    let shard = shard.filter(|&(i, k)| (1..=k).contains(&i) && k <= MAX_SHARDS);
    shard.ok_or(format!(
        "--shard takes I/K with 1 ≤ I ≤ K ≤ {MAX_SHARDS}, such as 3/8, not `{text}`"
    ))
}

/// Runs the count, with a bar if someone is watching.
fn count(counter: Counter) -> u64 {
    if !io::stderr().is_terminal() {
        return counter.run(|_| ());
    }
    // One job can take minutes, so the bar has a thread of its own to keep its clock going.
    let latest = &Mutex::new(None);
    let (running, stopped) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let (start, mut wait, mut width) = (Instant::now(), PATIENCE, 0);
            while stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                let line = bar(*latest.lock().unwrap(), start.elapsed());
                // A cut line shows its last character at the edge, so that is always a space.
                (wait, width) = (REDRAW, width.max(line.len() + 1));
                redraw(&line, width);
            }
            if width > 0 {
                redraw("", width);
            }
        });
        let _running = running;
        counter.run(|progress| *latest.lock().unwrap() = Some(progress))
    })
}

/// Covers `width` columns with `line`, in one write, so that Ctrl-C cannot leave wrapping off.
fn redraw(line: &str, width: usize) {
    let end = if line.is_empty() { "\r" } else { "" };
    let text = format!("\r{NO_WRAP}{line:width$}{WRAP}{end}");
    let _ = io::stderr().write_all(text.as_bytes());
}

fn bar(progress: Option<Progress>, elapsed: Duration) -> String {
    let (share, left) = match progress {
        Some(Progress { done, total }) => {
            let share = done as f64 / total as f64;
            let left = elapsed.as_secs_f64() * (1.0 - share) / share;
            (share, format!("about {} left", span(left.ceil() as u64)))
        }
        None => (0.0, "no estimate yet".into()),
    };
    let (filled, percent) = ("=".repeat((share * 20.0) as usize), (share * 100.0) as u32);
    let gone = span(elapsed.as_secs());
    format!("{percent:3}% [{filled:20}] {left}, {gone} gone")
}

/// A time in its two largest units.
fn span(seconds: u64) -> String {
    let (minutes, hours, days) = (seconds / 60, seconds / 3600, seconds / 86_400);
    match (days, hours, minutes) {
        (0, 0, 0) => format!("{seconds}s"),
        (0, 0, _) => format!("{minutes}m {:02}s", seconds % 60),
        (0, _, _) => format!("{hours}h {:02}m", minutes % 60),
        _ => format!("{days}d {:02}h", hours % 24),
    }
}
