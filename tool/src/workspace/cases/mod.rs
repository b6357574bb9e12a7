//! Finding test cases, and reading them as a judge would store them.

mod layout;
mod save;
mod text;
pub mod validate;
mod worded;

use std::path::PathBuf;

pub use self::layout::discover;
pub(crate) use self::layout::discover_where;
pub(crate) use self::layout::is_special_folder;
pub use self::save::save;
pub use self::text::{normalise, open};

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
        self.cases.into_iter().min_by_key(|case| {
            let name = case.name.to_lowercase();
            !name.contains("sample") && !name.contains("example")
        })
    }
}
