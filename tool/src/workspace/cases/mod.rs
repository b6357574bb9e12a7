//! Finding test cases, and reading them as a judge would store them.

mod layout;
mod save;
mod text;
pub mod validate;
mod worded;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

pub use self::layout::discover;
pub(crate) use self::layout::discover_where;
pub(crate) use self::layout::is_special_folder;
pub use self::save::save;
pub use self::text::{normalise, open};
use crate::base::{files, names};

/// One input, and the output expected for it if that is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// Without an extension, and after its groups if it has any: `secret/large/01`.
    pub name: String,
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
}

/// What a folder of cases holds.
#[derive(Clone, Debug, Default)]
pub struct Discovered {
    /// In natural order.
    pub cases: Vec<Case>,
    /// Expected outputs that have no input.
    pub strays: Vec<PathBuf>,
}

impl Discovered {
    /// The first case that is named as a sample, or else the first of all.
    pub fn first_sample(self) -> Option<Case> {
        self.cases.into_iter().min_by_key(|case| !case.is_sample())
    }
}

impl Case {
    pub fn is_sample(&self) -> bool {
        let name = self.name.to_lowercase();
        name.contains("sample") || name.contains("example")
    }
}

/// The case that the user means by its name or by the path of its input, among those of the
/// problem `id` in `folder`.
pub fn named<'a>(cases: &'a [Case], name: &str, id: &str, folder: &Path) -> Result<&'a Case> {
    let stem = name.strip_suffix(".in").unwrap_or(name);
    let by_path = || {
        let path = Path::new(name).canonicalize().ok()?;
        (cases.iter()).find(|case| case.input.canonicalize().is_ok_and(|own| own == path))
    };
    let exact = cases.iter().find(|case| case.name == stem);
    let in_any_case = || cases.iter().find(|it| it.name.eq_ignore_ascii_case(stem));
    if let Some(case) = exact.or_else(in_any_case).or_else(by_path) {
        return Ok(case);
    }
    match names::nearest(stem, cases.iter().map(|case| case.name.as_str())) {
        Some(nearest) => bail!("{id} has no case `{name}`; did you mean `{nearest}`?"),
        None => bail!(
            "{id} has no case `{name}`; its cases are in {}",
            folder.display()
        ),
    }
}

/// The inputs of the [`samples`], which show how the judge lays one out.
pub fn sample_texts(cases: &[Case]) -> Vec<String> {
    samples(cases)
        .flat_map(|case| files::read_text(&case.input))
        .collect()
}

/// The samples, or else all that were neither typed in nor generated here. Large ones are left out.
pub fn samples(cases: &[Case]) -> impl Iterator<Item = &Case> {
    const MOST: usize = 20;
    const LARGEST_BYTES: u64 = 64 << 10;
    let has_samples = cases.iter().any(Case::is_sample);
    let is_official = move |case: &&Case| match has_samples {
        true => case.is_sample(),
        false => !case.name.starts_with("custom") && !case.name.starts_with("stress"),
    };
    let is_small = |case: &&Case| {
        case.input
            .metadata()
            .is_ok_and(|it| it.len() <= LARGEST_BYTES)
    };
    cases.iter().filter(is_official).filter(is_small).take(MOST)
}
