//! Lets the real search run for a moment, and counts its nodes.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::{lock, report, ALERT, CHECKED};

const ALLOWED: Duration = Duration::from_millis(700);

/// One call of `search`.
#[derive(Clone, Copy)]
struct Search {
    number: u64,
    nodes: u64,
    time: Duration,
}

struct Timing {
    first_began: Instant,
    /// When the running search began, moved on by the time spent on reports.
    began: Instant,
    checked_before: u64,
    number: u64,
    running: bool,
    largest: Option<Search>,
}

static TIMING: Mutex<Option<Timing>> = Mutex::new(None);

pub fn time<T>(number: u64, mut root: impl FnMut() -> T) -> T {
    let (now, checked_before) = (Instant::now(), CHECKED.fetch_add(1, Relaxed));
    let earlier = lock(&TIMING).take();
    *lock(&TIMING) = Some(Timing {
        first_began: earlier.as_ref().map_or(now, |timing| timing.first_began),
        began: now,
        checked_before,
        number,
        running: true,
        largest: earlier.and_then(|timing| timing.largest),
    });
    look_at_clock();
    let result = root();
    look(false);
    result
}

pub fn look_at_clock() {
    look(true);
}

/// Brings the report up to date, and ends the program when its time is up.
fn look(running: bool) {
    let (now, checked) = (Instant::now(), CHECKED.load(Relaxed));
    let mut timing = lock(&TIMING);
    let Some(timing) = timing.as_mut().filter(|timing| timing.running) else {
        return;
    };
    let current = Search {
        number: timing.number,
        nodes: checked.saturating_sub(timing.checked_before),
        time: now - timing.began,
    };
    let stopped = running && now - timing.first_began > ALLOWED;
    let chosen = match timing.largest {
        Some(largest) if largest.nodes > current.nodes => largest,
        _ => current,
    };
    report(&format!(
        "all_nodes = {checked}\nsearches = {}\nsearch = {}\nnodes = {}\nseconds = {:?}\n\
         running = {running}\nstopped = {stopped}\n",
        current.number,
        chosen.number,
        chosen.nodes,
        chosen.time.as_secs_f64(),
    ));
    if stopped {
        std::process::exit(0);
    }
    timing.running = running;
    timing.largest = Some(chosen);
    timing.began += now.elapsed();
    let next = checked + current.nodes / 8 + 16;
    ALERT.store(if running { next } else { u64::MAX }, Relaxed);
}
