//! What the marks do in the build that `bonsai estimate` makes, with the `estimate` feature.
//!
//! The command runs that build twice: once to [time](timing) the real search for a moment, and
//! once to [probe](probes) its tree. Each run leaves a few lines of TOML in a file.

mod probes;
mod timing;

use std::fs::File;
use std::io::{Seek, Write};
use std::str::FromStr;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

// A timed search has to run at its usual speed. So a mark mostly adds to a counter, without a lock.
static CHECKED: AtomicU64 = AtomicU64::new(0);
/// The value of `CHECKED` from which a branch needs attention.
static ALERT: AtomicU64 = AtomicU64::new(u64::MAX);
static SOLVED: AtomicBool = AtomicBool::new(false);
static PROBING: AtomicBool = AtomicBool::new(false);
static SEARCHING: AtomicBool = AtomicBool::new(false);
static SEARCHES: AtomicU64 = AtomicU64::new(0);

pub fn search<T>(mut root: impl FnMut() -> T) -> T {
    static PROBED: OnceLock<Option<u64>> = OnceLock::new();
    if SEARCHING.swap(true, Relaxed) {
        return root();
    }
    let number = SEARCHES.fetch_add(1, Relaxed) + 1;
    let result = match *PROBED.get_or_init(|| setting("SEARCH")) {
        None => timing::time(number, root),
        Some(probed) if number < probed => root(),
        Some(probed) if number == probed => probes::estimate(root),
        Some(_) => probes::another_search(),
    };
    SEARCHING.store(false, Relaxed);
    result
}

/// Whether the search is to enter this node.
#[inline(always)]
pub fn branch(promising: bool) -> bool {
    let checked = CHECKED.load(Relaxed) + 1;
    CHECKED.store(checked, Relaxed);
    if checked < ALERT.load(Relaxed) {
        promising
    } else {
        attend(promising)
    }
}

#[cold]
fn attend(promising: bool) -> bool {
    if PROBING.load(Relaxed) {
        return probes::branch(promising);
    }
    timing::look_at_clock();
    promising
}

#[cfg(not(feature = "trace"))]
impl Drop for crate::backtrack::Node {
    #[inline(always)]
    fn drop(&mut self) {
        if PROBING.load(Relaxed) {
            probes::leave();
        }
    }
}

#[inline(always)]
pub fn solution() {
    if !SOLVED.load(Relaxed) {
        attend_to_solution();
    }
}

#[cold]
fn attend_to_solution() {
    if PROBING.load(Relaxed) {
        return probes::solution();
    }
    // The program may be about to exit.
    SOLVED.store(true, Relaxed);
    timing::look_at_clock();
}

fn setting<T: FromStr>(name: &str) -> Option<T> {
    let text = std::env::var(format!("BONSAI_ESTIMATE_{name}")).ok()?;
    text.parse().ok()
}

/// Replaces the report, in one write of a fixed length, since the program may end at any moment.
fn report(text: &str) {
    static FILE: OnceLock<Option<File>> = OnceLock::new();
    let create = || File::create(std::env::var_os("BONSAI_ESTIMATE_REPORT")?).ok();
    if let Some(mut file) = FILE.get_or_init(create).as_ref() {
        let written = file.rewind();
        written
            .and_then(|()| file.write_all(format!("{text:512}").as_bytes()))
            .expect("the estimate's report can be written");
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
