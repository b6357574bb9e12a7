//! Sharing one count among threads and machines.

use std::sync::Mutex;
use std::thread;

use super::job::Job;
use super::kernel::{Kernel, Memory};
use super::{check, symmetry};

/// The most shards that a count can be cut into.
pub const MAX_SHARDS: usize = 10_000;
/// A shard gets at least this many jobs, so that large and small ones even out.
const JOBS_PER_SHARD: usize = 500;

/// A count with a choice of kernel, threads and shard.
///
/// ```
/// use algo::queens::Counter;
///
/// let shard = |index| Counter::new(10).threads(2).shard(index, 3).run(|_progress| ());
/// assert_eq!(shard(1) + shard(2) + shard(3), 724);
/// ```
#[derive(Clone, Copy)]
#[must_use = "nothing is counted until `run`"]
pub struct Counter {
    n: usize,
    kernel: Kernel,
    threads: usize,
    /// Counted from 0.
    shard: usize,
    shards: usize,
}

/// How many of a count's jobs are finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub done: usize,
    pub total: usize,
}

impl Counter {
    /// The whole count for `n` queens, with the best kernel on one thread.
    ///
    /// # Panics
    ///
    /// If `n` exceeds [`MAX_N`](super::MAX_N).
    #[track_caller]
    pub fn new(n: usize) -> Self {
        check(n);
        Self {
            n,
            kernel: Kernel::best(),
            threads: 1,
            shard: 0,
            shards: 1,
        }
    }

    pub fn kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Uses this many threads, the caller's included.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Counts only part `index` of `shards`, which add up to the whole on any mix of machines.
    ///
    /// # Panics
    ///
    /// Unless 1 ≤ `index` ≤ `shards` ≤ [`MAX_SHARDS`].
    #[track_caller]
    pub fn shard(self, index: usize, shards: usize) -> Self {
        assert!(
            (1..=shards).contains(&index) && shards <= MAX_SHARDS,
            "shards count from 1, up to at most {MAX_SHARDS}, so there is no {index}/{shards}"
        );
        Self {
            shard: index - 1,
            shards,
            ..self
        }
    }

    /// Counts, and calls `report` after each job.
    pub fn run(self, report: impl FnMut(Progress) + Send) -> u64 {
        let jobs = self.jobs();
        let total = jobs.len();
        let (queue, finished) = (Mutex::new(jobs.iter()), Mutex::new((0, report)));
        let next = || queue.lock().unwrap().next();
        let work = || {
            let (mut memory, mut found) = (Memory::default(), 0);
            while let Some(job) = next() {
                found += self.kernel.count(job, &mut memory);
                let (done, report) = &mut *finished.lock().unwrap();
                *done += 1;
                report(Progress { done: *done, total });
            }
            found
        };
        thread::scope(|scope| {
            let others: Vec<_> = (1..self.threads.min(total))
                .map(|_| scope.spawn(work))
                .collect();
            work()
                + others
                    .into_iter()
                    .map(|other| other.join().unwrap())
                    .sum::<u64>()
        })
    }

    /// This shard's jobs. The boards they cover depend only on `n` and the shard's two numbers.
    fn jobs(self) -> Vec<Job> {
        let whole = symmetry::jobs(self.n);
        // Below this size a job is too brief to be worth splitting. Working alone, only the
        // progress bar needs small jobs.
        let alone = self.shards == 1 && self.threads <= 1;
        let brief = if alone { 19 } else { 15 };
        let mut splits = 0;
        loop {
            let (mut seen, mut own) = (0, Vec::new());
            for job in &whole {
                split(job, splits, &mut |part| {
                    // Neighbours are alike in size, so each run of them goes to all shards. Its
                    // first shard varies, or one might always get the central squares.
                    if (seen as u64 + scramble(seen / self.shards)) % self.shards as u64
                        == self.shard as u64
                    {
                        own.push((scramble(own.len()), part.clone()));
                    }
                    seen += 1;
                });
            }
            if seen >= JOBS_PER_SHARD * self.shards || self.n < splits + brief {
                // In a mixed order, the share of jobs done tells the share of time.
                own.sort_by_key(|&(order, _)| order);
                return own.into_iter().map(|(_, job)| job).collect();
            }
            splits += 1;
        }
    }
}

fn split(job: &Job, times: usize, visit: &mut impl FnMut(&Job)) {
    match times {
        0 => visit(job),
        _ => job
            .split()
            .iter()
            .for_each(|part| split(part, times - 1, visit)),
    }
}

/// Fibonacci hashing: consecutive numbers land far apart.
fn scramble(number: usize) -> u64 {
    (number as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32
}
