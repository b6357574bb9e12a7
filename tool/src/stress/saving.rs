//! Keeping a find as a case.

use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::Find;
use crate::workspace::cases::{self, Case};

/// The case that holds a find.
#[derive(Clone, Debug)]
pub enum Saved {
    /// The path of its input.
    New(PathBuf),
    /// It has the same input, so nothing was written.
    Already(Case),
}

/// Saves `find` in a folder of cases under the next free `stressN`, unless a case has its input.
///
/// A case with no expected output does not stand in for a find that has an answer.
pub fn save(folder: &Path, find: &Find) -> Result<Saved> {
    for case in cases::discover(folder)?.cases {
        if (case.expected.is_some() || find.answer.is_none()) && holds(&case.input, &find.input)? {
            return Ok(Saved::Already(case));
        }
    }
    cases::save(folder, "stress", &find.input, find.answer.as_deref()).map(Saved::New)
}

fn holds(path: &Path, text: &[u8]) -> Result<bool> {
    let mut start = Vec::new();
    let file = BufReader::new(cases::open(path)?);
    file.take(text.len() as u64 + 1).read_to_end(&mut start)?;
    Ok(start == text)
}
