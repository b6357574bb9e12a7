//! What one counted run may take, so that a search spends its time on many.

use std::time::Duration;

use anyhow::Result;

use super::{Meter, Reading};
use crate::run::Exit;

/// A run that takes more is worth a verdict at once. If it passes, the allowance was too small.
pub struct Allowance {
    steps: u64,
    cpu: Duration,
    time_limit: Duration,
}

impl Allowance {
    pub fn new(time_limit: Duration) -> Self {
        Self {
            steps: 40_000_000,
            cpu: time_limit / 4,
            time_limit,
        }
    }

    /// After a run that took all that is allowed, the next may take several times as much.
    pub fn count(&mut self, meter: &Meter, text: &[u8]) -> Result<Reading> {
        let reading = meter.count_within(text, self.steps, self.cpu)?;
        if reading.over_budget {
            self.steps = self.steps.saturating_mul(4);
        } else if reading.exit == Exit::TimedOut {
            self.cpu = self.time_limit.min(2 * self.cpu);
        }
        Ok(reading)
    }
}

pub fn was_stopped(reading: &Reading) -> bool {
    let limits = [Exit::TimedOut, Exit::TooMuchMemory, Exit::TooMuchOutput];
    reading.over_budget || limits.contains(&reading.exit)
}
