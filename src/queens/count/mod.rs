//! Counting placements: depth-first backtracking, on many boards at once.
//!
//! | File | Job |
//! |---|---|
//! | `symmetry` | fills the central cross, one way for every eight that are alike |
//! | `job` | a group of boards with the same rows left, and how to split it |
//! | `share` | deals jobs to shards and threads |
//! | `layout` | turns a job into masks, and orders its rows |
//! | `kernel` | chooses the code for this processor |
//! | `portable` | the search for any processor, in plain Rust |
//! | `schedule` | the search for vectors: keeps a stack of boards for each depth, and chooses which to work on |
//! | `expand` | its step: place a queen on every board, prune, keep the rest |
//! | `avx512`, `avx2`, `neon`, `shuffles` | that step's few operations, for each processor |

// Other processors have no use for the search for vectors.
#![cfg_attr(
    not(any(target_arch = "x86_64", target_arch = "aarch64")),
    allow(unused)
)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(all(target_arch = "x86_64", feature = "avx512"))]
#[clippy::msrv = "1.89"]
mod avx512;
mod expand;
mod job;
mod kernel;
mod layout;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
mod schedule;
mod share;
mod shuffles;
mod symmetry;

pub use kernel::Kernel;
pub use share::{Counter, Progress, MAX_SHARDS};

/// The largest board that [`count`] accepts, and the largest whose count anyone has computed.
pub const MAX_N: usize = 27;

/// The number of placements of `n` queens, found by search on one thread.
///
/// The time grows about sevenfold with each step of `n`; the memory stays within a few megabytes.
/// [`Counter`] uses more threads or machines.
///
/// # Panics
///
/// If `n` exceeds [`MAX_N`].
///
/// ```
/// assert_eq!(algo::queens::count(8), 92);
/// ```
#[inline]
#[track_caller]
pub fn count(n: usize) -> u64 {
    check(n);
    let (kernel, mut memory) = (Kernel::best(), kernel::Memory::default());
    let jobs = symmetry::jobs(n);
    jobs.iter().map(|job| kernel.count(job, &mut memory)).sum()
}

#[track_caller]
fn check(n: usize) {
    assert!(n <= MAX_N, "queens::count takes n up to {MAX_N}, not {n}");
}
