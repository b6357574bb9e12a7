//! What a `problem.toml` lacks for making inputs, guessed from the samples and offered to the user.

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Context, Error, Result};

use super::Workspace;
use super::cases::{self, Case, validate};
use super::problem::{self, Problem, Spec};
use crate::base::files;
use crate::input::from_samples::{self, GUESS_MARK};
use crate::input::model::format::Format;
use crate::input::model::limits::{Limits, Missing};
use crate::input::model::text;

/// The error when there are no limits to work from, but a guess could take their place.
#[derive(Debug)]
pub struct Offer {
    /// What is lacking, and where the block belongs.
    preface: String,
    /// Lines of TOML.
    block: String,
    pub path: PathBuf,
}

impl fmt::Display for Offer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}\n\n{}", self.preface, self.block.trim_end())
    }
}

impl std::error::Error for Offer {}

/// The problem's limits, for its `format` or the `input!`s of `reader`. The error may be an [`Offer`].
pub fn limits(workspace: &Workspace, problem: &Problem, reader: &Path) -> Result<Limits> {
    // A second solution may call its variables what it likes.
    let first = problem
        .tag()
        .map(|_| workspace.problem(problem.main_id()).source);
    let reader = first.as_deref().unwrap_or(reader);
    let (spec, cases) = (problem.spec()?, cases::discover(&problem.cases_dir)?.cases);
    let (reason, block) = match spec.input_format(reader, &cases) {
        Ok(format) => match spec.limits(&format) {
            Ok(limits) => return Ok(limits),
            Err(error) => {
                let missing: Missing = error.downcast()?;
                (missing.to_string(), limits_block(&format, &missing, &cases))
            }
        },
        // Limits that are there have names of their own, which a guess would not match.
        Err(error) if spec.format.is_some() || !spec.input.0.is_empty() => return Err(error),
        Err(error) => match whole_block(&cases) {
            Some(block) => (format!("{error:#}"), block),
            None => return Err(no_guess(&error, &cases)),
        },
    };
    let place = match spec.input.0.is_empty() {
        true => "at the end of",
        false => "under [input] in",
    };
    let path = (spec.path).unwrap_or_else(|| problem.cases_dir.join("problem.toml"));
    let preface = format!(
        "{reason}\nPut this {place} {}, as --guess does, or write a gen.rs beside it:",
        workspace.relative(&path).display()
    );
    Err(Offer {
        preface,
        block,
        path,
    }
    .into())
}

fn no_guess(error: &Error, cases: &[Case]) -> Error {
    let why = match cases::sample_texts(cases).is_empty() {
        true => "There is no sample to guess a `format` from.",
        false => "The samples do not single out a `format`, so none is guessed.",
    };
    anyhow::anyhow!("{error:#}\n{why}")
}

fn limits_block(format: &Format, missing: &Missing, cases: &[Case]) -> String {
    let inputs: Vec<_> = validate::within_budget(cases)
        .filter_map(|case| text::parse(format, &files::read_text(&case.input).ok()?).ok())
        .collect();
    from_samples::limits::block(format, &missing.variables, &inputs)
}

/// A `format` and its limits.
fn whole_block(cases: &[Case]) -> Option<String> {
    let samples = cases::sample_texts(cases);
    let samples: Vec<_> = samples.iter().map(String::as_str).collect();
    let sketch = from_samples::sketch(&samples)?;
    let kinds = from_samples::kinds(&sketch, &samples);
    let format = sketch.format(|name| kinds.get(name).cloned());
    let missing = Spec::default().limits(&format).err()?.downcast().ok()?;
    Some(format!(
        "{GUESS_MARK}: check it against the statement, and delete this line.\nformat = {}\n\n{}",
        toml_edit::Value::from(sketch.to_string()),
        limits_block(&format, &missing, cases)
    ))
}

impl Offer {
    /// Adds the block to `problem.toml`, which keeps all that it has.
    pub fn accept(&self) -> Result<()> {
        let name = files::shown(&self.path);
        let old = match self.path.exists() {
            true => fs::read_to_string(&self.path)
                .with_context(|| format!("cannot read {name} as UTF-8; add the guess by hand"))?,
            false => String::new(),
        };
        let new = problem::extended(&old, &self.block, "")?;
        files::parse_toml::<Spec>(&new, &name).context("cannot add the guess; add it by hand")?;
        files::write_atomic(&self.path, new)
    }
}
