//! Counting the calls with equal arguments, in a table of bounded size.

use std::collections::HashMap;

use super::observe::journal::{self, Number};

/// When the table has this many entries, the rarer half is forgotten.
const ENTRIES: usize = 400_000;
/// Arguments are written down once they are among this many of the most repeated.
const LEADERS: usize = 10;

#[derive(Default)]
struct Entry {
    calls: u64,
    record: Option<&'static Number>,
}

pub struct Repeats {
    /// By the hash of the arguments.
    table: HashMap<u64, Entry>,
    leaders: Vec<&'static Number>,
    repeated: &'static Number,
    uncompared: &'static Number,
    thinned: &'static Number,
}

impl Repeats {
    pub fn new() -> Self {
        let totals = journal::append("calls", &[0; 3], "");
        Self {
            table: HashMap::new(),
            leaders: Vec::new(),
            repeated: &totals[0],
            uncompared: &totals[1],
            thinned: &totals[2],
        }
    }

    /// Counts a call. It has no `key` if its arguments cannot be compared.
    pub fn count(&mut self, key: Option<u64>, label: &str) {
        let Some(key) = key else {
            return self.uncompared.add(1);
        };
        if self.table.len() == ENTRIES {
            self.thin();
        }
        let entry = self.table.entry(key).or_default();
        entry.calls += 1;
        if entry.calls == 1 {
            return;
        }
        self.repeated.add(1);
        if let Some(record) = entry.record {
            return record.set(entry.calls);
        }
        if self.leaders.len() == LEADERS {
            self.leaders.sort_unstable_by_key(|calls| calls.get());
            if self.leaders[0].get() >= entry.calls {
                return;
            }
            self.leaders.remove(0);
        }
        entry.record = journal::append("repeat", &[entry.calls], label).first();
        self.leaders.extend(entry.record);
    }

    fn thin(&mut self) {
        let mut counts: Vec<u64> = self.table.values().map(|entry| entry.calls).collect();
        let median = *counts.select_nth_unstable(ENTRIES / 2).1;
        let last_leader = self.leaders.iter().map(|calls| calls.get()).min();
        self.table.retain(|_, entry| {
            entry.calls > median || entry.record.is_some() && Some(entry.calls) >= last_leader
        });
        self.thinned.add(1);
    }
}
