//! Records the state that a call finds and leaves. Equal values are written down once.
//!
//! | Tag | Numbers | Text |
//! |---|---|---|
//! | `value` | its id, and whether its type has bytes | its name, `END`, and its `Debug` text |
//! | `found` | the call, its caller or 0, and for each part a value's id and its place | label |
//! | `left` | the call, and the same for each part that could have changed | |

use std::collections::hash_map::DefaultHasher;
use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::observe::journal;
use super::text::Writer;
use super::{Part, Parts, END};

/// The longest text of a value, which holds 100 × 100 characters.
const VALUE_BYTES: usize = 64 << 10;
/// Recording ends when this much has been formatted, or this much written down.
const MAX_FORMATTED: u64 = 64 << 20;
const MAX_STORED: u64 = 4 << 20;
/// How many of the latest frozen parts are searched for one that a caller has recorded.
const FROZEN_SEARCHED: usize = 32;

static FORMATTED: AtomicU64 = AtomicU64::new(0);
static STORED: AtomicU64 = AtomicU64::new(0);

#[derive(Default)]
pub struct States {
    /// By the hash of a name and a text.
    ids: HashMap<u64, u64>,
    writers: HashMap<&'static str, Writer>,
    /// The name, place and id of the open calls' parts that cannot change.
    pub frozen: Vec<(&'static str, u64, u64)>,
}

impl States {
    pub fn have_room() -> bool {
        FORMATTED.load(Relaxed) < MAX_FORMATTED && STORED.load(Relaxed) < MAX_STORED
    }

    pub fn found(&mut self, call: u64, caller: u64, label: &str, parts: Parts) {
        let mut numbers = vec![call, caller];
        parts(&mut |part| numbers.extend(self.record(&part).into_iter().flatten()));
        journal::append("found", &numbers, label);
    }

    pub fn left(&mut self, call: u64, parts: Parts) {
        let mut numbers = vec![call];
        parts(&mut |part| {
            if !part.is_frozen {
                numbers.extend(self.record(&part).into_iter().flatten());
            }
        });
        journal::append("left", &numbers, "");
    }

    /// The id of the part's value and its place, if it is `Debug`.
    fn record(&mut self, part: &Part) -> Option<[u64; 2]> {
        static VALUES: AtomicU64 = AtomicU64::new(0);
        part.value?;
        let place = hash(&part.place);
        let mut callers = self.frozen.iter().rev().take(FROZEN_SEARCHED);
        let known =
            callers.find(|known| part.is_frozen && (known.0, known.1) == (part.name, place));
        if let Some(&(_, _, id)) = known {
            return Some([id, place]);
        }
        let writer = (self.writers.entry(part.name)).or_insert_with(|| Writer::new(VALUE_BYTES));
        writer.write(part.value);
        let text = writer.whole();
        FORMATTED.fetch_add(text.len() as u64, Relaxed);
        let id = *self.ids.entry(hash(&(part.name, text))).or_insert_with(|| {
            let id = VALUES.fetch_add(1, Relaxed);
            let text = format!("{}{END}{text}", part.name);
            STORED.fetch_add(text.len() as u64, Relaxed);
            journal::append("value", &[id, part.kind.contains("u8").into()], &text);
            id
        });
        if part.is_frozen {
            self.frozen.push((part.name, place, id));
        }
        Some([id, place])
    }
}

fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
