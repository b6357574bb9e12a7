//! Bounds the work for one bundle. Work is counted, not timed, so that a solution gets the same
//! result on every machine, however busy.

use std::cell::Cell;
use std::fmt;

use anyhow::Result;

use super::crates::CrateId;

/// A unit is about a microsecond of the unoptimised tool, or of rustc. The rest of the 30 seconds
/// that a bundle may take is left for the proof.
const LIMIT: usize = 20_000_000;

/// What is counted, with its cost.
#[derive(Clone, Copy)]
pub enum Work {
    /// A token that is loaded, made by a macro, scanned or printed.
    Token = 3,
    /// A look at one item, or for one name in one module.
    Lookup = 2,
    /// A byte that rustc checks.
    Checked = 8,
    /// A start of rustc.
    Start = 100_000,
}

/// The error when nothing is left.
#[derive(Debug)]
pub struct Spent;

impl fmt::Display for Spent {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("the bundler's budget is spent")
    }
}

impl std::error::Error for Spent {}

pub struct Budget {
    total: Cell<usize>,
    by_crate: Vec<Cell<usize>>,
}

impl Budget {
    pub fn new(crates: usize) -> Budget {
        Budget {
            total: Cell::new(0),
            by_crate: vec![Cell::new(0); crates],
        }
    }

    pub fn spend(&self, krate: CrateId, work: Work, count: usize) {
        for sum in [&self.total, &self.by_crate[krate]] {
            sum.set(
                sum.get()
                    .saturating_add(count.saturating_mul(work as usize)),
            );
        }
    }

    pub fn is_spent(&self) -> bool {
        self.total.get() > LIMIT
    }

    /// Fails with [`Spent`] if it is.
    pub fn check(&self) -> Result<()> {
        match self.is_spent() {
            true => Err(Spent.into()),
            false => Ok(()),
        }
    }

    /// The crate that took the most.
    pub fn dearest(&self) -> CrateId {
        let crates = 0..self.by_crate.len();
        crates
            .max_by_key(|&id| self.by_crate[id].get())
            .unwrap_or(0)
    }
}
