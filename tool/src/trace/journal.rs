//! The file that a traced run records into. `src/observe/journal.rs` is the writing side.
//!
//! It is made of 64-bit words in the machine's order. Four of them are the header. Each record
//! then has a tag, a word with the lengths of its numbers and its text, and those two.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::iter;

use tempfile::TempPath;

const VARIABLE: &str = "BONSAI_TRACE";
const WORD: usize = 8;
const HEADER_WORDS: usize = 4;

/// The file's size. Only the part that is written takes up memory.
const BASE_BYTES: u64 = 256 << 20;
const BYTES_PER_NODE: u64 = 2 << 10;

/// What the nodes of the tree are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The marks `search` and `branch`.
    Marks = 0,
    /// The calls of instrumented functions.
    Calls = 1,
}

/// A journal that a program has yet to fill. Dropping it deletes the file.
pub struct Blank(TempPath);

impl Blank {
    pub fn new(subject: Subject, max_nodes: usize) -> io::Result<Self> {
        let mut file = tempfile::NamedTempFile::with_prefix("bonsai-trace-")?;
        let header = [HEADER_WORDS as u64, 0, max_nodes as u64, subject as u64];
        file.write_all(header.map(u64::to_ne_bytes).as_flattened())?;
        file.as_file().set_len(Self::bytes(max_nodes))?;
        Ok(Self(file.into_temp_path()))
    }

    /// The most that a program can record.
    pub fn bytes(max_nodes: usize) -> u64 {
        BASE_BYTES + BYTES_PER_NODE * max_nodes as u64
    }

    /// The environment variable that has a program record here.
    pub fn variable(&self) -> (OsString, OsString) {
        (VARIABLE.into(), self.0.as_os_str().to_owned())
    }

    /// What the program recorded, once it has ended.
    pub fn read(self) -> io::Result<Journal> {
        let mut file = File::open(&self.0)?;
        let mut header = [[0; WORD]; HEADER_WORDS];
        file.read_exact(header.as_flattened_mut())?;
        let [used, is_full, ..] = header.map(u64::from_ne_bytes);
        let words = used.min(file.metadata()?.len() / WORD as u64) as usize;
        let mut words = vec![[0; WORD]; words.saturating_sub(HEADER_WORDS)];
        file.read_exact(words.as_flattened_mut())?;
        Ok(Journal {
            words,
            is_full: is_full != 0,
        })
    }
}

/// Everything that one run recorded.
pub struct Journal {
    words: Vec<[u8; WORD]>,
    /// Whether the program was ended for lack of room.
    pub is_full: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    pub tag: &'a str,
    pub text: &'a str,
    numbers: &'a [[u8; WORD]],
}

impl Record<'_> {
    /// Its numbers, as they stood when the program ended.
    pub fn numbers(&self) -> impl Iterator<Item = u64> {
        self.numbers.iter().copied().map(u64::from_ne_bytes)
    }

    /// Its first `N` numbers, with 0 for any that it lacks.
    pub fn first<const N: usize>(&self) -> [u64; N] {
        let mut numbers = self.numbers();
        std::array::from_fn(|_| numbers.next().unwrap_or(0))
    }
}

impl Journal {
    pub fn tagged(&self, tag: &str) -> impl Iterator<Item = Record<'_>> {
        self.records().filter(move |record| record.tag == tag)
    }

    /// The records, in the order they were made.
    pub fn records(&self) -> impl Iterator<Item = Record<'_>> {
        let mut rest = &self.words[..];
        iter::from_fn(move || {
            let [tag, lengths] = rest.split_off(..2)? else {
                return None;
            };
            let lengths = u64::from_ne_bytes(*lengths);
            let (count, bytes) = ((lengths >> 32) as usize, lengths as u32 as usize);
            let numbers = rest.split_off(..count)?;
            let text = rest.split_off(..bytes.div_ceil(WORD))?;
            Some(Record {
                tag: str::from_utf8(tag).ok()?.trim_end_matches('\0'),
                text: str::from_utf8(&text.as_flattened()[..bytes]).ok()?,
                numbers,
            })
        })
    }
}
