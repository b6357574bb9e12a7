//! Which inputs are worth building on: each that holds the record of any one measure.
//!
//! A loop that will dominate at full size may be a small part of the total at a small one, so the
//! total alone would lose it.

use super::Reading;

/// Below these, a run's time and memory are mostly those of starting it.
const LEAST_MILLISECONDS: f64 = 8.0;
const LEAST_KB: f64 = 8192.0;
/// Time and memory vary from run to run, so only a gain of this factor is one.
const NOISE: f64 = 1.4;

#[derive(Clone, Copy)]
pub enum Measure {
    Steps,
    Time,
    Depth,
    Memory,
}

/// For each [`Measure`], and then each counter: the record and who holds it.
#[derive(Default)]
pub struct Records(Vec<(u64, usize)>);

impl Records {
    /// Whether `holder` broke any record. In a tie, the earlier one keeps it.
    pub fn offer(&mut self, holder: usize, reading: &Reading) -> bool {
        let level = |ratio: f64| ratio.log(NOISE).max(0.0) as u64;
        let measures = [
            reading.steps,
            level(reading.usage.cpu.as_secs_f64() * 1e3 / LEAST_MILLISECONDS),
            reading.depth,
            level(reading.usage.memory_kb as f64 / LEAST_KB),
        ];
        let scores = measures.iter().chain(&reading.counters);
        self.0.resize(scores.clone().count(), (0, holder));
        let mut is_record = false;
        for (record, &score) in self.0.iter_mut().zip(scores) {
            if score > record.0 {
                (*record, is_record) = ((score, holder), true);
            }
        }
        is_record
    }

    pub fn holder(&self, measure: Measure) -> Option<usize> {
        self.0.get(measure as usize).map(|record| record.1)
    }

    /// Each holder once: those of the measures, then those of the highest counters.
    pub fn holders(&self) -> Vec<usize> {
        let mut records = self.0.clone();
        if let Some(counters) = records.get_mut(Measure::Memory as usize + 1..) {
            counters.sort_by_key(|record| std::cmp::Reverse(record.0));
        }
        let mut holders = Vec::new();
        for (_, holder) in records {
            if !holders.contains(&holder) {
                holders.push(holder);
            }
        }
        holders
    }
}
