//! The input that a solution is traced on.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};

use crate::base::files;
use crate::base::fingerprint::Fingerprint;
use crate::workspace::cases;
use crate::workspace::problem::Problem;

/// The name of an input that was piped or typed.
pub const STANDARD_INPUT: &str = "standard input";

/// Where an input comes from.
#[derive(Clone, Copy, Debug)]
pub enum Source<'a> {
    /// The first sample, or else the first case.
    FirstSample,
    Case(&'a str),
    /// A file, or `-` for standard input.
    File(&'a Path),
}

/// An input in the normal form of a case, for any number of runs.
pub struct Feed {
    /// The case's name, or the file's path.
    pub name: String,
    text: Vec<u8>,
}

impl Feed {
    pub fn read(problem: &Problem, source: Source) -> Result<Self> {
        let (name, path) = match source {
            Source::File(path) if path == Path::new("-") => {
                let mut bytes = Vec::new();
                io::stdin()
                    .read_to_end(&mut bytes)
                    .context("cannot read standard input")?;
                return Ok(Self::new(STANDARD_INPUT.to_owned(), &bytes));
            }
            Source::File(path) => (path.display().to_string(), path.to_owned()),
            Source::Case(name) => named_case(problem, name).map(|case| (case.name, case.input))?,
            Source::FirstSample => first_sample(problem).map(|case| (case.name, case.input))?,
        };
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self::new(name, &bytes))
    }

    fn new(name: String, bytes: &[u8]) -> Self {
        let text = cases::normalise(bytes);
        Self { name, text }
    }

    pub fn text(&self) -> &[u8] {
        &self.text
    }

    pub fn digest(&self) -> Fingerprint {
        Fingerprint::of(&self.text)
    }

    /// A file for one run to read.
    pub fn open(&self) -> Result<File> {
        files::unnamed(&self.text)
    }
}

fn first_sample(problem: &Problem) -> Result<cases::Case> {
    let first = cases::discover(&problem.cases_dir)?.first_sample();
    first.with_context(|| {
        format!(
            "{} has no cases; give an input with --input FILE, or type one with --input -",
            problem.id
        )
    })
}

fn named_case(problem: &Problem, name: &str) -> Result<cases::Case> {
    let cases = cases::discover(&problem.cases_dir)?.cases;
    cases::named(&cases, name, &problem.id, &problem.cases_dir).cloned()
}
