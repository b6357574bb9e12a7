//! The file that a traced run records into. `tool/src/trace/journal.rs` makes and reads it.
//!
//! It is mapped into memory, so whatever was recorded survives an exit, a crash or a kill.
//! A record is a tag, some numbers and a text. Its numbers can be changed later, and so serve as
//! counters that cost no more than a variable.

use std::fs::File;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::{env, process};

/// The variable that names the file. Without it, nothing is recorded.
const VARIABLE: &str = "BONSAI_TRACE";

// The words of the header.
const USED_WORDS: usize = 0;
const IS_FULL: usize = 1;
const MAX_NODES: usize = 2;
const SUBJECT: usize = 3;

/// What the nodes of the tree are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The marks `search` and `branch`.
    Marks,
    /// The calls of one function.
    Calls,
}

/// A number in a record. Only one thread at a time may change it.
#[repr(transparent)]
pub struct Number(AtomicU64);

impl Number {
    pub fn get(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }

    pub fn set(&self, value: u64) {
        self.0.store(value, Ordering::Relaxed);
    }

    pub fn add(&self, more: u64) {
        self.set(self.get() + more);
    }
}

/// The whole file; empty when the program runs without the tool.
fn words() -> &'static [Number] {
    static WORDS: OnceLock<&[Number]> = OnceLock::new();
    WORDS.get_or_init(|| {
        let Some(path) = env::var_os(VARIABLE) else {
            return &[];
        };
        let file = File::options().read(true).write(true).open(&path);
        file.and_then(|file| super::mapping::map(&file))
            .unwrap_or_else(|error| panic!("cannot record into {path:?}: {error}"))
    })
}

/// What the tool asked for, or `None` if nothing is being recorded.
pub fn subject() -> Option<Subject> {
    Some(match words().get(SUBJECT)?.get() {
        0 => Subject::Marks,
        _ => Subject::Calls,
    })
}

/// How many nodes the tool will draw at most; 0 if nothing is being recorded.
pub fn max_nodes() -> u64 {
    words().get(MAX_NODES).map_or(0, Number::get)
}

/// Adds a record, and returns its numbers. When the file is full, the program ends.
///
/// # Panics
///
/// If nothing is being recorded, or `tag` is longer than eight bytes.
pub fn append(tag: &str, numbers: &[u64], text: &str) -> &'static [Number] {
    static TURN: Mutex<()> = Mutex::new(());
    let word = |bytes: &[u8]| {
        let mut padded = [0; 8];
        padded[..bytes.len()].copy_from_slice(bytes);
        u64::from_ne_bytes(padded)
    };
    let head = [
        word(tag.as_bytes()),
        (numbers.len() as u64) << 32 | text.len() as u64,
    ];
    let tail = text.as_bytes().chunks(8).map(word);

    let words = words();
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let start = words[USED_WORDS].get() as usize;
    let end = start + head.len() + numbers.len() + tail.len();
    let Some(record) = words.get(start..end) else {
        words[IS_FULL].set(1);
        process::exit(1);
    };
    for (place, value) in record
        .iter()
        .zip(head.iter().chain(numbers).copied().chain(tail))
    {
        place.set(value);
    }
    // Last of all, so that the reader never meets half a record.
    words[USED_WORDS].0.store(end as u64, Ordering::Release);
    &record[head.len()..][..numbers.len()]
}
