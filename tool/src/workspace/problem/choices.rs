//! The settings of `problem.toml` that take one of a few words.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Which differences in layout count when outputs are compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Every byte counts.
    Exact,
    /// The kind of line end, spaces at the ends of lines and blank lines at the end do not count.
    #[default]
    Lines,
    /// Any run of white space is as good as any other.
    Tokens,
    /// As `Tokens`, and numbers match within the tolerance.
    Float,
}

/// How a checker or an interactor is called, and what its exit status means.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Protocol {
    #[default]
    Testlib,
    Kattis,
}

impl Protocol {
    pub(super) fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

impl fmt::Display for Protocol {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}

/// A program that has a say in the verdict.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Referee {
    Checker,
    Interactor,
}

impl fmt::Display for Referee {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}
