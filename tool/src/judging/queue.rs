//! Judging many cases at once, with the verdicts that each would get alone.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{RwLock, mpsc};
use std::thread;

use anyhow::Result;

use super::{Outcome, Settings, Verdict, judge_case};
use crate::run::{self, Exit, Program};
use crate::workspace::cases::Case;

/// One program on one case.
#[derive(Clone, Copy, Debug)]
pub struct Task<'a> {
    pub program: &'a Program,
    pub case: &'a Case,
    pub settings: &'a Settings,
}

/// As many jobs as there are cores.
pub fn default_jobs() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Judges a program on each case, `jobs` at a time. The outcomes are in the cases' order.
pub fn judge(
    program: &Program,
    cases: &[Case],
    settings: &Settings,
    jobs: usize,
) -> Result<Vec<Outcome>> {
    let tasks: Vec<Task> = cases
        .iter()
        .map(|case| Task {
            program,
            case,
            settings,
        })
        .collect();
    judge_tasks(&tasks, jobs, |outcomes| outcomes.collect())
}

/// Judges `jobs` tasks at a time, while `consume` takes their outcomes in order.
///
/// Once `consume` returns, no further task is started.
pub fn judge_tasks<T>(
    tasks: &[Task],
    jobs: usize,
    consume: impl FnOnce(&mut dyn Iterator<Item = Result<Outcome>>) -> T,
) -> T {
    let workers = jobs.clamp(1, run::MAX_RUNNING).min(tasks.len());
    if workers == 1 {
        return consume(&mut tasks.iter().map(Task::judge));
    }
    let next = AtomicUsize::new(0);
    let machine = Machine::default();
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for _ in 0..workers {
            let (sender, next, machine) = (sender.clone(), &next, &machine);
            scope.spawn(move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    if index >= tasks.len()
                        || sender.send((index, machine.judge(&tasks[index]))).is_err()
                    {
                        break;
                    }
                }
            });
        }
        drop(sender);
        let mut early = BTreeMap::new();
        consume(&mut (0..tasks.len()).map_while(move |index| {
            while !early.contains_key(&index) {
                let (finished, outcome) = receiver.recv().ok()?;
                early.insert(finished, outcome);
            }
            early.remove(&index)
        }))
    })
}

impl Task<'_> {
    fn judge(&self) -> Result<Outcome> {
        judge_case(self.program, self.case, self.settings)
    }
}

/// The machine, which cases share for a first run and have to themselves for a second.
#[derive(Default)]
struct Machine {
    /// The programs that have been too slow even alone.
    slow: RwLock<HashSet<PathBuf>>,
}

impl Machine {
    fn judge(&self, task: &Task) -> Result<Outcome> {
        let shared = self.slow.read().expect("no holder panics");
        let outcome = task.judge()?;
        drop(shared);
        if outcome.verdict != Verdict::TimeLimitExceeded || outcome.evidence.deadlocked {
            return Ok(outcome);
        }
        let near_miss =
            outcome.exit != Exit::TimedOut || outcome.usage.cpu <= task.settings.time_limit;
        // Neighbours also raise CPU time, through shared caches. So a clear miss is doubted too,
        // but only until one is confirmed: an endless loop should not cost every limit twice.
        let is_slow = |slow: &HashSet<PathBuf>| slow.contains(&task.program.path);
        if !near_miss && is_slow(&self.slow.read().expect("no holder panics")) {
            return Ok(outcome);
        }
        let mut alone = self.slow.write().expect("no holder panics");
        if !near_miss && is_slow(&alone) {
            return Ok(outcome);
        }
        let outcome = task.judge()?;
        if outcome.verdict == Verdict::TimeLimitExceeded {
            alone.insert(task.program.path.clone());
        }
        Ok(outcome)
    }
}
